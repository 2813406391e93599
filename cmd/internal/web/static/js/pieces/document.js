// The work of the Pieces view: a puzzle, and which of its solutions is on show.

import { catalog } from "../lib/engine.js";
import { Store } from "../lib/store.js";
import { computed } from "../lib/ui.js";
import { same } from "../lib/values.js";
import { BLANKS } from "./examples.js";
import { boxOf } from "./lattice.js";
import { fromFile, placeOf } from "./puzzle.js";

/**
 * @typedef {{index: number, revealed?: number}} Shown A solution, or only so many of its pieces.
 *
 * @typedef {object} Doc
 * @property {Puzzle} puzzle
 * @property {Shown} [shown]
 * @property {string} [note] what the reader of the file had to say
 * @property {{file: Upload, problems: string[], problem: number}} [source] a file of several puzzles
 */

/** @type {Store<Doc>} */
export const store = new Store(/** @type {Doc} */ ({ puzzle: fromFile({}) }));

/** The puzzle alone, for what need not follow the steps through its solutions. */
export const puzzle = computed(() => store.doc.puzzle);

/**
 * Returns an action that changes the puzzle. Its solutions are then no longer those on show.
 * @param {(old: Puzzle) => Puzzle} change
 * @returns {(doc: Doc) => Doc}
 */
export const changePuzzle = (change) => (doc) => {
  const changed = change(doc.puzzle);
  return same(changed, doc.puzzle) ? doc : { ...doc, puzzle: changed, shown: undefined };
};

/**
 * Returns the document of a link. It checks only what the page needs in order to draw: a puzzle
 * that the engine refuses is still the user's work.
 * @param {any} saved
 * @param {number} version
 * @returns {Doc}
 */
export function revive(saved, version) {
  /** @type {Doc} */
  const doc = version === 1 ? fromVersion1(saved) : saved;
  if (!Array.isArray(doc.puzzle.board)) throw new Error("the link holds no puzzle");
  const revived = fromFile(doc.puzzle);
  const { grid, board, labels, placed, pieces } = revived;
  const onBoard = [...board, ...labels.map(placeOf), ...placed.flatMap(({ cells }) => cells.map(placeOf))];
  const isSound = [
    Object.hasOwn(BLANKS, grid),
    [onBoard, ...pieces.map(({ cells }) => cells)].every(isDrawable),
    pieces.every(({ name }) => typeof name === "string"),
    !doc.shown || Number.isInteger(doc.shown.index),
    !doc.source || Array.isArray(doc.source.problems),
  ];
  if (isSound.includes(false)) throw new Error("the link holds no puzzle");
  return { ...doc, puzzle: revived };
}

/**
 * Reports whether cells are few and close enough together for the page.
 * @param {Place[]} places
 */
export const isDrawable = (places) => places.flat().every(Number.isInteger) && fits(boxOf(places).size);

/** @param {Place} size */
export function fits([width = 1, height = 1, depth = 1]) {
  const { max_side: longest, max_box: largest } = catalog.pieces;
  return Math.max(width, height, depth) <= longest && width * height * depth <= largest;
}

/**
 * Version 1 kept the goal and the labels beside the puzzle.
 * @param {{puzzle: Puzzle, goal: string, distinct: boolean, labels: Label[], shown?: Shown}} saved
 * @returns {Doc}
 */
function fromVersion1({ puzzle: old, goal, distinct, labels, shown }) {
  const gaps = goal === "gaps";
  const hasMany = gaps || goal === "cover";
  return { puzzle: { ...old, labels, goal: gaps ? "cover" : goal, gaps, distinct: distinct && hasMany }, shown };
}
