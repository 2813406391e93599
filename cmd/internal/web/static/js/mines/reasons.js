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
  /** @param {number} index */
  const light = (index) => {
    const reason = reasons[index];
    // The mines that a step takes as known are shown with it.
    field.proof = reason && { ...reason, known: reason.uses.flatMap((earlier) => reasons[earlier]?.certain ?? []) };
    grid.redraw();
  };
  light(chosen);
  showEntries(part("mines-reasons"), entries, chosen, (index) => {
    const cell = reasons[index]?.safe[0] ?? reasons[index]?.certain[0];
    light(index);
    if (cell) grid.showCell(cell);
  });
}
