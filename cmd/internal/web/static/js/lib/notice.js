// Tells the user what happened: in a passing notice, or in a view's verdict.

import { isAbandoned } from "./api.js";
import { create, icon, part } from "./dom.js";
import { sentence } from "./words.js";

/** @typedef {"good" | "bad" | "warn" | "info" | "busy"} Tone */

/** How long work may take before a verdict says that it is running. */
export const PATIENCE_MS = 200;

const NOTICE_MS = 4000;
let timer = 0;

/** @param {unknown} error */
export const describeError = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * Shows a notice. Bad news stays until it is dismissed.
 * @param {string} text
 * @param {Tone} tone
 */
export function notify(text, tone = "good") {
  const close = create("button", { className: "quiet square", ariaLabel: "Dismiss", onclick: dismiss }, icon("close"));
  part("notice").replaceChildren(create("div", { className: `notice ${tone}` }, icon(tone), create("p", {}, text), close));
  clearTimeout(timer);
  if (tone !== "bad") timer = setTimeout(dismiss, NOTICE_MS);
}

export function dismiss() {
  part("notice").replaceChildren();
}

/** @param {unknown} error */
export function complain(error) {
  if (!isAbandoned(error)) notify(describeError(error), "bad");
}

/**
 * Fills the headline of a view's panel, which screen readers announce.
 * @param {string} id
 * @param {Tone} tone
 * @param {string} title
 * @param {string} detail
 */
export function showVerdict(id, tone, title, detail) {
  const verdict = part(id);
  if (verdict.classList.contains(tone) && verdict.textContent === title + detail) return;
  // The icon stays if it can, or a spinner would start over at each step.
  if (!verdict.classList.contains(tone)) verdict.replaceChildren(icon(tone));
  verdict.className = `verdict ${tone}`;
  while (verdict.children.length > 1) verdict.lastChild?.remove();
  verdict.append(create("h2", {}, title), create("p", {}, detail));
}
