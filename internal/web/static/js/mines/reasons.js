// Lists reasons, and lights up on the field the one that is chosen.

import { part } from "../lib/dom.js";
import { showEntries } from "../lib/entries.js";
import { count, sentence } from "../lib/words.js";

/** @import { Grid } from "../grid/grid.js" */
/** @import { Field } from "./scene.js" */

/** @type {Record<string, string | undefined>} */
const KINDS = { flags: "Your flags", single: "One number", pair: "Two numbers", group: "Several numbers", total: "The mine total" };

/**
 * @param {Grid} grid
 * @param {Field} field
 * @param {Reason[]} reasons
 * @param {number} chosen
 */
export function showReasons(grid, field, reasons, chosen = -1) {
  const entries = reasons.map(({ kind, safe, certain, text }) => ({
    tone: "info",
    caption: KINDS[kind] ?? kind,
    aside: [safe.length && `${safe.length} safe`, certain.length && count(certain.length, "mine")].filter(Boolean).join(", "),
    text: sentence(text),
  }));
  field.proof = reasons[chosen];
  showEntries(part("mines-reasons"), entries, chosen, (index) => {
    const reason = reasons[index];
    const cell = reason?.safe[0] ?? reason?.certain[0];
    field.proof = reason;
    if (cell) grid.showCell(cell);
    grid.redraw();
  });
  grid.redraw();
}
