// Runs the searches of the present puzzle, and works out what they put on the board.

import { isCancellation } from "../lib/engine.js";
import { BUSY_DELAY_MS, computed, effect, setterOf, signal, untracked } from "../lib/ui.js";
import { puzzle, store } from "./document.js";
import { Search } from "./search.js";

/** @import { Watch } from "../lib/engine.js" */
/** @import { Shown } from "./document.js" */

/** Each puzzle has its own, so an answer about an older one has nowhere to go. */
export const search = computed(() => new Search(puzzle.value));

/** A search that has lasted long enough to show. */
export const running = signal(/** @type {{activity: string, seconds: number, progress?: PackProgress} | undefined} */ (undefined));
export const failure = signal(/** @type {unknown} */ (undefined));

/** Whether the last search was ended by the engine's time limit. */
export const timedOut = signal(false);

let controller = new AbortController();

export const solution = computed(() => {
  const { shown } = store.doc;
  return shown && search.value.solutions.value[shown.index];
});

/** The pieces on the board: those placed in advance, and as many of the solution's as are revealed. */
export const placements = computed(() => {
  const { placed, goal } = puzzle.value;
  if (!solution.value) return goal === "fit" ? [] : placed;
  const given = solution.value.filter((placement) => placement.given);
  return [...given, ...hiddenIn(solution.value).slice(0, store.doc.shown?.revealed)];
});

/** @param {Placement[]} all */
export const hiddenIn = (all) => all.filter(({ given }) => !given);

function stopSearch() {
  controller.abort();
  running.value = undefined;
  failure.value = undefined;
  timedOut.value = false;
}

/** Ends the search, and keeps what it has found. */
export function cancel() {
  stopSearch();
  if (!solution.value) store.amend((doc) => ({ ...doc, shown: undefined }));
}

/**
 * Runs a search in place of any other. Returns whether it ended in an answer.
 * @param {string} activity
 * @param {(watch: Watch) => Promise<void>} work
 */
async function run(activity, work) {
  stopSearch();
  controller = new AbortController();
  const cancelled = controller.signal;
  const began = performance.now();
  const progress = signal(/** @type {PackProgress | undefined} */ (undefined));
  const ticking = setInterval(() => {
    if (!cancelled.aborted) running.value = { activity, seconds: (performance.now() - began) / 1000, progress: progress.value };
  }, BUSY_DELAY_MS);
  try {
    await work({ signal: cancelled, onProgress: setterOf(progress) });
  } catch (error) {
    if (!isCancellation(error)) failure.value = error;
    return false;
  } finally {
    clearInterval(ticking);
    if (!cancelled.aborted) running.value = undefined;
  }
  return !cancelled.aborted;
}

/** @param {Shown} wanted */
async function show(wanted) {
  const asked = search.value;
  // A cover is drawn as it improves.
  const shownAtOnce = asked.puzzle.goal === "best" && { shown: wanted };
  const finding = run("Searching", (watch) => asked.find(wanted.index, watch));
  store.amend((doc) => ({ ...doc, ...shownAtOnce }));
  if (!(await finding)) return;
  const found = asked.solutions.value[wanted.index];
  timedOut.value = !found && asked.last.value?.status === "stopped";
  if (!found) return;
  const isWhole = (wanted.revealed ?? Infinity) >= hiddenIn(found).length;
  store.amend((doc) => ({ ...doc, shown: isWhole ? { index: wanted.index } : wanted }));
}

export const solve = () => show({ index: store.doc.shown?.index ?? 0 });

export function reveal() {
  const { index = 0, revealed = 0 } = store.doc.shown ?? {};
  return show({ index, revealed: revealed + 1 });
}

/**
 * Shows as much of another solution as of this one.
 * @param {1 | -1} direction
 */
export function step(direction) {
  const { shown } = store.doc;
  if (shown && canStep(direction)) show({ ...shown, index: shown.index + direction });
}

/** @param {1 | -1} direction */
export function canStep(direction) {
  const { index = 0 } = store.doc.shown ?? {};
  return solution.value !== undefined && (direction < 0 ? index > 0 : String(index + 1) !== search.value.total.value);
}

export async function countSolutions() {
  const asked = search.value;
  if (await run("Counting", (watch) => asked.count(watch))) timedOut.value = asked.last.value?.status === "stopped";
}

// Another puzzle ends the search. A link or an undo may name a solution that has yet to be found.
let searched = search.peek();
effect(() => {
  const { shown } = store.doc;
  const isAnother = search.value !== searched;
  searched = search.value;
  untracked(() => {
    if (isAnother) stopSearch();
    if (shown && !solution.value && store.cause !== "amend") show(shown);
  });
});
