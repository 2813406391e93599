// The page's rendering and state libraries, and a few helpers for them: Preact, its
// signals, and htm for templates with no build step. A component draws itself again
// when a signal that it read changes. Text in a template is never read as markup.

import htm from "../third-party/htm.js";
import { useEffect, useState } from "../third-party/hooks.js";
import { h } from "../third-party/preact.js";

export { render } from "../third-party/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../third-party/hooks.js";
export { batch, computed, effect, signal, untracked, useSignal } from "../third-party/signals.js";

export const html = htm.bind(h);

/** How long work may take before the page says that it is busy. */
export const BUSY_DELAY_MS = 200;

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

/**
 * Returns true once a condition has held for a while, so that quick work does not flash "busy".
 * @param {boolean} condition
 */
export function useDelayed(condition) {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    setHeld(false);
    const timer = setTimeout(() => setHeld(condition), BUSY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && held;
}

/** @type {<T>(target: Signal<T>) => (value: T) => void} */
export const setterOf = (target) => (value) => {
  target.value = value;
};

/**
 * Returns a function that schedules draw for the next frame: once, however often it is called.
 * @param {() => void} draw
 */
export function oncePerFrame(draw) {
  let scheduled = false;
  return () => {
    if (scheduled) return;
    scheduled = true;
    requestAnimationFrame(() => {
      scheduled = false;
      draw();
    });
  };
}
