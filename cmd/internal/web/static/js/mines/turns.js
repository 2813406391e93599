// Plays the game. Each thing that the player does is a turn, for which the engine returns the next saved game.

import { ask, catalog } from "../lib/engine.js";
import { showError } from "../lib/notice.js";
import { query } from "../lib/query.js";
import { batch, computed, effect, signal } from "../lib/ui.js";
import { same } from "../lib/values.js";
import { recordTime } from "./best-times.js";
import { attemptOf, FIRST_DOC, store } from "./document.js";
import { timeWaves } from "./scene.js";
import { isTimed, startTiming, stopTiming, timeOf } from "./stopwatch.js";

/** @import { Doc } from "./document.js" */

/** @typedef {Partial<Cell> & {action: string, milliseconds?: number}} Intent */
/** @typedef {Turn & {opensAt?: Map<string, number>}} ShownTurn */

/** The turns that the engine has yet to answer, in the order of the clicks. */
export const waiting = signal(/** @type {Intent[]} */ ([]));

const played = signal(/** @type {ShownTurn | undefined} */ (undefined));

/** Whether the last turn tells all that there is to show. After an undo or a link it does not. */
const isPlayedCurrent = computed(() => same(played.value?.game, store.doc.game) && (!store.doc.odds || played.value?.odds !== undefined));

/** Asks what the game looks like, when no turn has just told. */
export const viewed = query(
  () => (isPlayedCurrent.value ? undefined : { game: store.doc.game, turns: [{ action: store.doc.odds ? "odds" : "look" }] }),
  async (request, cancelled) => (await ask("mines/play", request, { signal: cancelled })).turns[0],
);

/** The game as the engine sees it. Until that answers, it may be an earlier state of the same attempt, or nothing. */
export const current = computed(() => {
  const { game } = store.doc;
  const { answered, fresh } = viewed.value;
  const answer = /** @type {ShownTurn | undefined} */ (viewed.value.answer);
  if (isPlayedCurrent.value) return played.value;
  if (fresh && same(answered?.game, game)) return answer;
  return [played.value, answer].find((turn) => turn && attemptOf(turn.game) === attemptOf(game));
});

function forgetWaiting() {
  waiting.value = [];
}

/** The first click starts the stopwatch, and so does the first since a link or a file was opened. */
function timeOfClick() {
  const { game } = store.doc;
  const turn = current.value;
  if (waiting.value.some(({ action }) => action === "retry")) return 0;
  const isFirst = game.events.length === 0 || (turn?.position.state === "playing" && !turn.running);
  if (!isTimed(game) || (isFirst && waiting.value.length === 0)) startTiming(game);
  return timeOf(game);
}

/**
 * Takes a turn, timed from now however long the engine takes. Turns that come faster than it answers go to it together.
 * @param {string} action
 * @param {Cell} [cell]
 */
export async function takeTurn(action, cell) {
  const milliseconds = cell ? timeOfClick() : 0;
  waiting.value = [...waiting.value, { action, ...cell, milliseconds }];
  /** @type {Intent[]} */ let sent = [];
  /** @type {Turn[]} */ let turns = [];
  try {
    // The request ends only with answers for the present game. Which of them are steps to undo is decided after it.
    await store.request(async ({ game, odds }, cancelled) => {
      cancelled.addEventListener("abort", forgetWaiting);
      sent = waiting.value.slice(0, catalog.mines.max_turns - 1);
      const request = { game, turns: odds ? [...sent, { action: "odds" }] : sent };
      if (sent.length > 0) turns = (await ask("mines/play", request, { signal: cancelled })).turns;
      return (doc) => doc;
    });
    batch(() => applyTurns(turns));
  } catch (error) {
    showError(error);
  }
  waiting.value = waiting.value.filter((intent) => !sent.includes(intent));
}

/** @param {Turn[]} turns */
function applyTurns(turns) {
  let before = current.value;
  for (const turn of turns) {
    const { game, changed } = turn;
    const isJustDealt = game.board && !store.doc.game.board; // the wait for a board is not the player's time
    if (changed && (isJustDealt || !isTimed(game))) startTiming(game);
    if (changed && turn.ranked) recordTime(turn.kind, game.milliseconds);
    const visuals = changed ? { opensAt: timeWaves(turn.position.waves) } : { opensAt: before?.opensAt, hint: before?.hint };
    played.value = { ...visuals, ...turn };
    if (changed) store.edit((doc) => ({ ...doc, game }));
    else store.amend((doc) => ({ ...doc, game }));
    before = played.value;
  }
}

/**
 * Puts another game in the place of this one, whose waiting turns are dropped.
 * @param {SavedGame} game
 */
export function beginGame(game) {
  store.cancel();
  store.edit((doc) => switchToGame(doc, game));
}

/**
 * Stops the stopwatch, and returns the document with another game in play.
 * @param {Doc} doc
 * @param {SavedGame} game
 * @returns {Doc}
 */
export function switchToGame(doc, game) {
  stopTiming();
  return { ...doc, mode: "play", game };
}

/** Returns a game that has been opened, and shows a hint for it. */
export async function example() {
  const { turns } = await ask("mines/play", { game: FIRST_DOC.game, turns: [{ action: "open", x: 7, y: 7 }, { action: "hint" }] });
  played.value = turns.at(-1);
  return { ...FIRST_DOC, game: played.value?.game ?? FIRST_DOC.game };
}

// Undo and Redo bring back a position, but a hint that was seen still counts, so the record of help is carried over.
let lastGame = FIRST_DOC.game;
effect(() => {
  const left = lastGame;
  const { game } = store.doc;
  const { cause } = store;
  lastGame = game;
  if ((cause !== "undo" && cause !== "redo") || attemptOf(left) !== attemptOf(game)) return;
  const help = {
    hints: Math.max(left.hints, game.hints),
    undos: Math.max(left.undos, game.undos) + (game.events.length < left.events.length && cause === "undo" ? 1 : 0),
    ...(left.odds && { odds: true }),
  };
  store.amend((doc) => ({ ...doc, game: { ...game, ...help } }));
});
