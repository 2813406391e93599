// Lists the steps of a proof, of which the chosen one is highlighted on the field.

import { html, signal } from "../lib/ui.js";
import { Entries } from "../lib/widgets.js";
import { count, sentence } from "../lib/words.js";
import { showStage } from "./minefield.js";

/** @type {Record<string, string | undefined>} */
const KINDS = { flags: "Your flags", single: "One number", pair: "Two numbers", group: "Several numbers", total: "The mine total" };

/** A choice holds only for the list in which it was made. */
const choice = signal({ reasons: /** @type {Reason[]} */ ([]), index: -1 });

/** @typedef {{reasons: Reason[], initial?: number}} Proof the initial step is highlighted until another is chosen */

/** @param {Proof} proof */
const chosenIn = ({ reasons, initial = -1 }) => (choice.value.reasons === reasons ? choice.value.index : initial);

/**
 * A suggestion's last step is the one that proves its cell.
 * @param {Suggestion | undefined} suggestion
 * @returns {Proof}
 */
export const proofOf = (suggestion) => ({ reasons: suggestion?.reasons ?? [], initial: (suggestion?.reasons.length ?? 0) - 1 });

/**
 * Returns the chosen step, with the mines that it takes as known.
 * @param {Proof} proof
 */
export function highlightedStep(proof) {
  const reason = proof.reasons[chosenIn(proof)];
  return reason && { ...reason, known: reason.uses.flatMap((earlier) => proof.reasons[earlier]?.certain ?? []) };
}

/** @param {Proof} proof */
export function Reasons(proof) {
  const { reasons } = proof;
  const entries = reasons.map(({ kind, safe, certain, text }) => ({
    tone: "info",
    caption: KINDS[kind] ?? kind,
    aside: [safe.length && `${safe.length} safe`, certain.length && count(certain.length, "mine")].filter(Boolean).join(", "),
    text: sentence(text),
  }));
  /** @param {number} index */
  const choose = (index) => {
    choice.value = { reasons, index };
    showStage(reasons[index]?.safe[0] ?? reasons[index]?.certain[0]);
  };
  return html`<${Entries} id="mines-reasons" label="Reasons" entries=${entries} chosen=${chosenIn(proof)} onChoose=${choose} />`;
}
