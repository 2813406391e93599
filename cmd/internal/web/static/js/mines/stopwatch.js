// Times the game that is being played. It is the wall clock less the moment at which the game began, and the
// browser tab keeps that moment, so a slow answer, an undo and a reload all leave it running.

import { readSession, writeSession } from "../lib/address.js";
import { attemptOf } from "./document.js";

const KEY = "mines-stopwatch";

/** @type {{attempt?: string, began?: number}} */
let timing = JSON.parse(readSession(KEY) || "{}");

/** @param {typeof timing} next */
function set(next) {
  timing = next;
  writeSession(KEY, JSON.stringify(timing));
}

/**
 * A game from a link or a file is not timed until its next move.
 * @param {SavedGame} game
 */
export const isTimed = (game) => timing.attempt === attemptOf(game);

/** @param {SavedGame} game goes on from the time that it holds */
export const startTiming = (game) => set({ attempt: attemptOf(game), began: Date.now() - game.milliseconds });

export const stopTiming = () => set({});

/**
 * Returns how long a game in progress has lasted, in milliseconds.
 * @param {SavedGame} game
 */
export const timeOf = (game) => Math.max(game.milliseconds, isTimed(game) ? Date.now() - (timing.began ?? 0) : 0);
