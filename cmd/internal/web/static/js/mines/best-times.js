// Keeps the best time of each kind of game in this browser. The engine names the kinds.

import { signal } from "../lib/ui.js";

const KEY = "gridkit-best-times";
const VERSION = 1;

/** Milliseconds, by kind. */
export const bestTimes = signal(readStored());

/** @returns {Record<string, number | undefined>} */
function readStored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}").milliseconds ?? {};
  } catch {
    return {}; // storage is switched off
  }
}

/**
 * @param {string} kind
 * @param {number} milliseconds
 */
export function recordTime(kind, milliseconds) {
  const known = { ...bestTimes.peek(), ...readStored() }; // another tab may have won since
  bestTimes.value = { ...known, [kind]: Math.min(milliseconds, known[kind] ?? Infinity) };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, milliseconds: bestTimes.peek() }));
  } catch {
    // Storage is full or switched off, so the time lasts as long as the page.
  }
}
