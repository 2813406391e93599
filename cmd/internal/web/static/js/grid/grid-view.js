// Puts a grid on the page, above its status bar.

import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { IconButton } from "../lib/widgets.js";

/** @import { Grid, Scene, Tool } from "./grid.js" */
/** @import { Children } from "../lib/ui.js" */

/** @param {{grid: Grid, scene: Scene | undefined, tool: Tool, summary?: Children}} props */
export function GridView({ grid, scene, tool, summary }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => grid.attach(/** @type {HTMLElement} */ (frame.current)), [grid]);
  useLayoutEffect(() => grid.show(scene, tool));
  return html`
    <div id="${grid.name}-frame" class="grid" ref=${frame} />
    <div class="statusbar">
      <span id="${grid.name}-summary">${summary}</span>
      <${Readout} grid=${grid} />
      <${ZoomButtons} name=${grid.name} onZoom=${grid.zoom.bind(grid)} onFit=${() => grid.fit()} />
    </div>`;
}

/** @param {{name: string, onZoom: (direction: 1 | -1) => void, onFit: () => void}} props */
export const ZoomButtons = ({ name, onZoom, onFit }) => html`
  <div class="cluster">
    <${IconButton} id="${name}-zoom-out" icon="minus" title="Zoom out" onClick=${() => onZoom(-1)} />
    <${IconButton} id="${name}-zoom-fit" icon="fit" title="Fit to the frame" onClick=${onFit} />
    <${IconButton} id="${name}-zoom-in" icon="plus" title="Zoom in" onClick=${() => onZoom(1)} />
  </div>`;

/** @param {{grid: Grid}} props */
const Readout = ({ grid }) =>
  html`<span id="${grid.name}-readout" class="readout" aria-live=${grid.announces.value ? "polite" : "off"}>${grid.readout.value}</span>`;
