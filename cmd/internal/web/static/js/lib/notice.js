// Tells the user what happened, in a notice at the foot of the page. Any edit
// dismisses it, so a notice about an edit is given after that edit.

import { ApiError, isCancellation, isTransient, reachable } from "./engine.js";
import { effect, signal } from "./ui.js";
import { phraseText, sentence } from "./words.js";

/** @import { Wording } from "./words.js" */

const NOTICE_MS = 6000;

export const notice = signal(/** @type {{text: string, tone: Tone, transient: boolean} | undefined} */ (undefined));
let timer = 0;

/**
 * @param {unknown} error
 * @param {Wording} [wording] names the settings that the engine mentions
 */
export function describeError(error, wording) {
  if (error instanceof ApiError && error.phrase) return sentence(phraseText(error.phrase, wording));
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * Shows a notice. Bad news stays until the next edit, or until it is dismissed.
 * @param {string} text
 * @param {Tone} tone
 */
export function notify(text, tone = "good", transient = false) {
  notice.value = { text, tone, transient };
  clearTimeout(timer);
  if (tone !== "bad") timer = setTimeout(dismiss, NOTICE_MS);
}

export function dismiss() {
  notice.value = undefined;
}

/** @param {unknown} error */
export function showError(error) {
  if (!isCancellation(error)) notify(describeError(error), "bad", isTransient(error));
}

// News that the engine is out of reach goes once it answers again.
effect(() => {
  if (reachable.value && notice.peek()?.transient) dismiss();
});
