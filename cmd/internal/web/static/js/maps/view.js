// Maps: a level or a whole game is painted, pasted or dropped, and checked at every change.

import { GridView } from "../grid/grid-view.js";
import { Segments, Select } from "../lib/controls.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { History, Icon } from "../lib/widgets.js";
import { capitalize, count } from "../lib/words.js";
import { open, openFolder } from "./commands.js";
import { fileAt, isOnShow, movedStart, newDoc, parseCell, revive } from "./document.js";
import { FIRST_EXAMPLE } from "./examples.js";
import { Findings, Story, StoryBar, Warps } from "./findings.js";
import { Overview } from "./overview.js";
import { levelScene } from "./scene.js";
import { Files, Keys, RuleFields } from "./settings.js";
import {
  checked, chosen, destination, goTo, goToStep, grid, heldBounds, picture, project, repair, shownIndex, showOverview, step, steps, store,
} from "./state.js";
import { brush, brushes, pickBrush, tool } from "./tools.js";
import { MapsVerdict, Remedies } from "./verdict.js";
import { mapName } from "./wording.js";

/** @import { View } from "../lib/tab.js" */
/** @import { Doc } from "./document.js" */
/** @import { Picture } from "./picture.js" */

/** @type {View<Doc>} */
export const maps = { name: "maps", store, example: () => newDoc([FIRST_EXAMPLE]), revive, open, openFolder, key: handleKey, Page };

const hasSeveralMaps = () => (project.value?.maps.length ?? 0) > 1;

/** @param {string} key */
function handleKey(key) {
  if (key === "n" || key === "p") return goToStep(step.value + (key === "n" ? 1 : -1));
  if (key === "m" && hasSeveralMaps()) {
    showOverview();
    return true;
  }
  const numbered = brushes.value[Number(key) - 1];
  if (numbered) pickBrush(numbered.name);
  return numbered !== undefined;
}

function Page() {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [store.doc.files[0]?.path]); // to the verdict on what was opened
  const overview = store.doc.overview && project.value?.maps.length !== 1;
  return html`
    <h1 class="visually-hidden">Is this map sealed, and can the game be finished?</h1>
    <div class="stage">
      <div class="toolbar">
        <${MapPicker} overview=${overview} />
        ${!overview && html`<${Brushes} />`}
        <${History} view="maps" store=${store} />
      </div>
      <${StoryBar} />
      ${overview ? html`<${Overview} />` : html`<${Level} />`}
    </div>
    <div class="panel" ref=${panel}>
      <section><${MapsVerdict} /><${Remedies} /><${Findings} /><${Story} /></section>
      <${Warps} />
      <${Files} />
      <${RuleFields} />
      <${Keys} />
    </div>`;
}

/** @param {{overview: boolean}} props */
function MapPicker({ overview }) {
  const { maps: all = [], failures = [] } = project.value ?? {};
  if (all.length === 0 || all.length + failures.length < 2) return null;
  const shown = overview ? -1 : shownIndex.value;
  const options = all.map((map, index) => [String(index), `${mapName(map)}${map.errors > 0 ? ` (${count(map.errors, "error")})` : ""}`]);
  return html`
    <div class="cluster picker">
      <button id="maps-all" aria-pressed=${String(overview)} onClick=${showOverview}><${Icon} name="maps" />All maps</button>
      <${Select} id="maps-level" aria-label="Map" value=${String(shown)} options=${shown < 0 ? [["-1", "Choose a map…"], ...options] : options}
        onChange=${(/** @type {string} */ index) => goTo(Number(index), undefined)} />
    </div>`;
}

function Brushes() {
  const options = brushes.value.map(({ name }) => [
    name,
    html`${name === "look" ? html`<${Icon} name="dig" />` : html`<i class="swatch ${name}" />`}<span>${capitalize(name)}</span>`,
  ]);
  return html`<${Segments} id="maps-brushes" class="brushes" label="Brush" value=${brush.value?.name} options=${options} onChange=${pickBrush} />`;
}

function Level() {
  const shown = picture.value;
  const { path, level } = store.doc;
  const taken = destination.value;

  // Another level gets its own zoom, and opens where its first finding is.
  useLayoutEffect(() => {
    if (heldBounds.peek()) return; // a stroke has only renamed the file
    grid.fit();
    const first = chosen.peek();
    if (shown && first?.cell && first.map === shownIndex.peek()) grid.goTo(shown.place(first.cell), { quietly: true });
  }, [path, level, shown === undefined]);

  useLayoutEffect(() => {
    if (!shown || !taken || !isOnShow(store.doc, taken.map)) return;
    if (taken.cell) grid.showCell(shown.place(taken.cell));
    // The card that was chosen has gone, and the focus with it.
    if (document.activeElement === document.body) document.getElementById("maps-grid")?.focus({ preventScroll: true });
  }, [taken]);

  if (!shown && !checked.value.pending) return html`<p class="no-map note">There is no map to show yet.</p>`;
  const scene = shown && levelScene(shown, overlayOf(shown), heldBounds.value ?? shown.bounds);
  return html`<${GridView} grid=${grid} scene=${scene} tool=${tool.value} summary=${summarize(shown?.map)} />`;
}

/** @param {Picture} shown */
function overlayOf({ origin, map }) {
  const { doc } = store;
  /** @param {Cell} cell */
  const inPicture = ({ x, y }) => ({ x: x + origin.x, y: y + origin.y });
  const start = movedStart(doc);
  const taken = destination.value;
  const repaired = repair.value;
  return {
    project: project.value,
    index: shownIndex.value,
    chosen: chosen.value,
    from: steps.value[step.value - 1],
    to: steps.value[step.value],
    start: start && inPicture(start),
    targets: (doc.rules.reach ?? []).flatMap((name) => parseCell(name) ?? []).map(inPicture),
    ringed: taken?.ringed && taken.map === map ? taken.cell : undefined,
    newWalls: repaired && repaired.file === fileAt(doc, doc.path) ? repaired.walls : [],
  };
}

/** @param {GameMap | undefined} map */
function summarize(map) {
  if (!map) return "";
  return [map.name, map.format, `${map.width}×${map.height}`, count(map.walls, "wall")].filter(Boolean).join(" · ");
}
