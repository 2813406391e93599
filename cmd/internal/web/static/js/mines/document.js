// The work of the Mines view: a game, a position to analyse, and a replay to review.

import { catalog } from "../lib/engine.js";
import { Store } from "../lib/store.js";

/**
 * @typedef {object} Study A position from elsewhere, as mines/analyze takes it.
 * @property {string[]} grid
 * @property {number | null} mines null until the user gives the total
 * @property {string} neighbors
 * @property {boolean} wrap
 * @property {boolean} trust_flags
 *
 * @typedef {object} Doc
 * @property {"play" | "analyse" | "review"} mode
 * @property {SavedGame} game
 * @property {Study} [study]
 * @property {Upload} [replay] without one, the review is of the game
 * @property {number} move the review shows the position before this one; 0 leaves the choice to it
 * @property {boolean} odds whether they are shown
 */

const SAVE_VERSION = 2;
export const STANDARD_RULES = { neighbors: "8", wrap: false };

/**
 * Returns a game whose board is dealt at the first click.
 * @param {MinesSpec & Deal} settings
 * @returns {SavedGame}
 */
export function newGame({ width, height, mines, neighbors, wrap, rule, difficulty }) {
  return {
    version: SAVE_VERSION,
    width, height, mines, neighbors, wrap,
    rule: rule === "given" ? "no-guess" : rule,
    ...(difficulty && { difficulty }),
    seed: String(crypto.getRandomValues(new Uint32Array(1))[0]),
    events: [],
    cursor: { x: width >> 1, y: height >> 1 },
    milliseconds: 0,
    hints: 0,
    undos: 0,
  };
}

/** @type {Doc} */
export const FIRST_DOC = {
  mode: "play",
  game: { ...newGame({ width: 16, height: 16, mines: 40, ...STANDARD_RULES, rule: "no-guess" }), seed: "3" },
  move: 0,
  odds: false,
};

export const store = new Store(FIRST_DOC);

/**
 * Returns a position's rows, cut to a size or filled out with covered cells.
 * @type {(rows: string[], width: number, height: number) => string[]}
 */
export const resizedRows = (rows, width, height) =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? "").slice(0, width).padEnd(width, "?"));

/**
 * Names one attempt at one board, which stays the same from move to move.
 * @param {SavedGame} game
 */
export const attemptOf = ({ seed, board, retry }) => `${seed ?? board} ${retry ?? false}`;

/**
 * Reads a value of the Deal menu, which is a rule or else the difficulty of a board with no guess.
 * @param {string} value
 * @returns {Deal}
 */
export function parseDeal(value) {
  const isRule = ["no-guess", "opening", "safe", "given"].includes(value);
  return isRule ? { rule: value, difficulty: undefined } : { rule: "no-guess", difficulty: value };
}

/**
 * Returns the document of a link. It checks only what the page needs in order to draw: a board
 * that the engine refuses is still the user's work, and the verdict says what is wrong with it.
 * @param {any} saved
 * @param {number} version
 * @returns {Doc}
 */
export function revive(saved, version) {
  /** @type {Doc} */
  const doc = version === 1 ? fromVersion1(saved) : saved;
  const { mode, game, study, move } = doc;
  /** @param {number} side */
  const fits = (side) => Number.isInteger(side) && side >= 1 && side <= catalog.mines.max_side;
  /** @param {string[]} rows */
  const isGrid = (rows) => fits(rows.length) && rows.every((row) => typeof row === "string" && fits(row.length));
  const isSound = [
    ["play", "analyse", "review"].includes(mode) && Number.isInteger(move),
    fits(game.width) && fits(game.height) && Number.isInteger(game.mines) && Array.isArray(game.events),
    study ? isGrid(study.grid) : mode !== "analyse",
  ];
  if (isSound.includes(false)) throw new Error("the link holds no game");
  return doc;
}

/**
 * The moves of version 1 have no times.
 * @param {{game: {spec: MinesSpec, deal: string, board?: string[], fromFile?: boolean, moves: (Cell & {action: string})[], seconds: number},
 *   study?: Study, analysing: boolean, odds: boolean}} saved
 * @returns {Doc}
 */
function fromVersion1({ game: { spec, deal, board, fromFile, moves, seconds }, study, analysing, odds }) {
  const game = {
    ...newGame({ ...spec, ...parseDeal(deal) }),
    ...(fromFile && { rule: "given", difficulty: undefined }),
    ...(board && { board, seed: undefined }), // the seed was not kept
    events: moves.map(({ action, x, y }) => `0.000 ${action} ${x},${y}`),
    untimed: moves.length > 0,
    milliseconds: Math.round(seconds * 1000),
  };
  return { mode: analysing && study ? "analyse" : "play", game, study, move: 0, odds };
}
