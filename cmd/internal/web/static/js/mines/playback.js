// The review of a game, and the point of it that is on show.

import { queryRoute } from "../lib/query.js";
import { batch, computed, effect, signal } from "../lib/ui.js";
import { clamp } from "../lib/values.js";
import { store } from "./document.js";

const UNTIMED_SECONDS = 0.5; // for each move of a game that kept no times

/** Returns the game under review, as the routes take it. */
export function reviewRequest() {
  const { replay, game } = store.doc;
  if (replay) return { file: replay };
  return game.board && { game };
}

export const reviewed = queryRoute("mines/review", () => (store.doc.mode === "review" ? reviewRequest() : undefined));

export const review = computed(() => (reviewed.value.fresh ? reviewed.value.answer : undefined));

/** When each move is made, and last of all when the game ends. */
export const times = computed(() => {
  const { playback, timed, seconds: duration = 0 } = review.value ?? {};
  const moves = playback?.moves ?? [];
  const made = moves.map(({ seconds }, index) => (timed ? seconds : index * UNTIMED_SECONDS));
  return [...made, Math.max(timed ? duration : 0, made.at(-1) ?? 0)];
});

/** The time on show while the replay plays or is dragged. At rest, the document has the move. */
const playhead = signal(/** @type {number | undefined} */ (undefined));
export const isPlaying = signal(false);
export const speed = signal("1"); // as its menu has it

/** The position on show is the one before this move, counted from 1. */
export const move = computed(() => {
  const end = times.value.length;
  const now = playhead.value;
  if (now !== undefined) return times.value.findIndex((time) => time > now) + 1 || end;
  const { moments = [], costliest: [worst = -1] = [] } = review.value ?? {};
  return clamp(store.doc.move || (moments[worst]?.move ?? end), 1, end);
});

export const shownTime = computed(() => playhead.value ?? times.value[move.value - 1] ?? 0);

/** @param {number} wanted */
export function goToMove(wanted) {
  batch(() => {
    isPlaying.value = false;
    playhead.value = undefined;
    store.amend((doc) => ({ ...doc, move: clamp(wanted, 1, times.value.length) }));
  });
}

/** @param {number} seconds */
export function dragTo(seconds) {
  isPlaying.value = false;
  playhead.value = seconds;
}

export function togglePlaying() {
  if (isPlaying.value) return goToMove(move.value);
  playhead.value = move.value === times.value.length ? 0 : shownTime.value;
  isPlaying.value = true;
}

effect(() => {
  if (!isPlaying.value) return undefined;
  let last = performance.now();
  let frame = requestAnimationFrame(function advance() {
    const now = performance.now();
    playhead.value = shownTime.value + ((now - last) / 1000) * Number(speed.value);
    last = now;
    frame = requestAnimationFrame(advance);
    if (shownTime.value >= (times.value.at(-1) ?? 0)) goToMove(times.value.length);
  });
  return () => cancelAnimationFrame(frame);
});

// Leaving a review stops its playback.
effect(() => {
  if (review.value) return;
  isPlaying.value = false;
  playhead.value = undefined;
});

/** The position on show, as rows of digits, "?" and "F". */
export const rows = computed(() => {
  const { hints = [], moves = [] } = review.value?.playback ?? {};
  const seen = hints.map((row) => [...row].fill("?"));
  for (const { action, cell, opened } of moves.slice(0, move.value - 1)) {
    const row = seen[cell.y] ?? [];
    if (action === "flag") row[cell.x] = row[cell.x] === "F" ? "?" : "F";
    for (const { x, y } of opened) seen[y]?.splice(x, 1, hints[y]?.[x] ?? "?");
  }
  return seen.map((row) => row.join(""));
});
