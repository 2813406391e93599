// The page's rendering and state libraries: Preact, its signals, and htm for
// templates with no build step. A component draws itself again when a signal that
// it read changes. Text in a template is always text, never markup.

import htm from "../third-party/htm.js";
import { h } from "../third-party/preact.js";

export { render } from "../third-party/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef } from "../third-party/hooks.js";
export { batch, computed, effect, signal, untracked, useSignal } from "../third-party/signals.js";

export const html = htm.bind(h);

/** @typedef {import("../third-party/preact.js").ComponentChildren} Children */

/**
 * @template T
 * @typedef {import("../third-party/signals.js").Signal<T>} Signal
 */

/**
 * Moves the keyboard's focus, once the page has been drawn as it now stands.
 * @param {string} id
 */
export function focusOn(id) {
  requestAnimationFrame(() => document.getElementById(id)?.focus({ preventScroll: true }));
}
