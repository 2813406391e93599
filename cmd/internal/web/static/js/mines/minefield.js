// The grid on which a game, a position and a replay are all shown.

import { GridView } from "../grid/grid-view.js";
import { Grid } from "../grid/grid.js";
import { boundsOf } from "../grid/layout.js";
import { queryRoute } from "../lib/query.js";
import { scrollToShow } from "../lib/theme.js";
import { html, signal, useEffect } from "../lib/ui.js";
import { count } from "../lib/words.js";
import { store } from "./document.js";
import { fieldScene } from "./scene.js";

/** @import { Tool } from "../grid/grid.js" */
/** @import { Field } from "./scene.js" */

const OBVIOUS_NEIGHBORS = ["8", "4", "hex"];

export const grid = new Grid("mines", {
  /** A cell to click must be large enough for a finger, but a replay is better seen whole. */
  get min() {
    return store.doc.mode === "review" ? 9 : 20;
  },
  max: 52,
});

// Which cells a number counts, where the eye cannot tell: knights' moves, other offsets, and edges that wrap.
const unusualBoard = signal(/** @type {object | undefined} */ (undefined));
const neighborLists = queryRoute("mines/neighbors", () => unusualBoard.value);

/** @param {{field: Omit<Field, "hex">, rules: {mines: number | null, neighbors: string, wrap: boolean}, tool: Tool, note?: string}} props */
export function Minefield({ field, rules: { mines, neighbors, wrap }, tool, note }) {
  const { width, height } = boundsOf(field.rows);
  useEffect(() => {
    unusualBoard.value = wrap || !OBVIOUS_NEIGHBORS.includes(neighbors) ? { width, height, neighbors, wrap } : undefined;
  }, [width, height, neighbors, wrap]);
  const { answer, fresh } = neighborLists.value;
  const scene = fieldScene({ ...field, hex: neighbors === "hex", reach: fresh ? answer?.neighbors : undefined });
  const summary = [`${width}×${height}`, mines !== null && count(mines, "mine"), wrap && "edges wrap", note].filter(Boolean).join(" · ");
  return html`<${GridView} grid=${grid} scene=${scene} tool=${tool} summary=${summary} />`;
}

/**
 * Brings the grid into sight with its toolbar. On a narrow screen the panel lies below them.
 * @param {Cell | null} [cell] for the keyboard's cursor
 */
export function showStage(cell) {
  if (cell) grid.goTo(cell);
  scrollToShow(document.querySelector("#mines-view .stage"));
}
