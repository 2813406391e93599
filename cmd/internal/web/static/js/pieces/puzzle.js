// A puzzle as the page holds it, and its edits.
//
// A file may write one puzzle in many ways. The page keeps to one of them, with sorted lists of cells, so that a puzzle
// that is saved and opened again is the same document.

import { same } from "../lib/values.js";
import { boxOf, placesIn } from "./lattice.js";

/** @param {SolidCell} cell */
export const placeOf = ({ x, y, z }) => (z === undefined ? [x, y] : [x, y, z]);

/** @param {Place[]} places */
export const namesOf = (places) => new Set(places.map(String));

/**
 * Returns the places once each, in order of z, y and x.
 * @param {Place[]} places
 */
export function sorted(places) {
  const unique = new Map(places.map((place) => [String(place), place]));
  return [...unique.values()].sort(([ax = 0, ay = 0, az = 0], [bx = 0, by = 0, bz = 0]) => az - bz || ay - by || ax - bx);
}

/**
 * @param {Place[]} places
 * @param {Place[]} unwanted
 */
export function without(places, unwanted) {
  const names = namesOf(unwanted);
  return places.filter((place) => !names.has(String(place)));
}

/**
 * Changes the cells of each colour, and drops a colour that is left with none.
 * @param {Colors | undefined} colors
 * @param {(places: Place[]) => Place[]} change
 * @returns {Colors}
 */
function mapColors(colors, change) {
  const changed = Object.entries(colors ?? {}).map(([name, places]) => /** @type {const} */ ([name, sorted(change(places))]));
  return Object.fromEntries(changed.filter(([, places]) => places.length > 0));
}

/**
 * @param {Colors} colors
 * @param {string} color any name, even "constructor"
 */
export const placesOf = (colors, color) => (Object.hasOwn(colors, color) && colors[color]) || [];

/**
 * @param {Colors} colors
 * @param {Place[]} places
 * @param {string | undefined} color none takes their colours away
 */
export function colored(colors, places, color) {
  const others = mapColors(colors, (old) => without(old, places));
  return color === undefined ? others : mapColors({ ...others, [color]: [...placesOf(others, color), ...places] }, (all) => all);
}

/**
 * @param {string[]} rows
 * @param {string} char
 */
const placesWith = (rows, char) => rows.flatMap((row, y) => [...row].flatMap((found, x) => (found === char ? [[x, y]] : [])));

/**
 * Returns the fewest and the most copies of a piece.
 * @param {Copies} count
 * @returns {[number, number]}
 */
export function copiesOf(count) {
  if (count === "any") return [0, Infinity];
  if (typeof count === "number") return [count, count];
  return [count[0], count[1] === "any" ? Infinity : count[1]];
}

/**
 * Returns a piece in the page's form, moved to the origin.
 * @param {Lattice} lattice
 * @param {Partial<Piece> & {rows?: string[]}} piece
 * @returns {Piece}
 */
export function pieceFrom(lattice, { name = "", rows, cells = placesWith(rows ?? [], "#"), count = 1, colors, flip, turn, parts }) {
  const { low } = boxOf(cells);
  const shifts = lattice === "triangle" ? low.slice(0, 2) : low; // a triangle's z is the way that it points
  /** @param {Place[]} places */
  const shift = (places) => places.map((place) => place.map((value, axis) => value - (shifts[axis] ?? 0)));
  const [least, most] = copiesOf(count);
  return {
    name,
    cells: sorted(shift(cells)),
    count: [least, most === Infinity ? "any" : most],
    colors: mapColors(colors, shift),
    flip,
    turn,
    parts: parts || undefined,
  };
}

/**
 * Keys that the page has no control for, such as color_rules, are kept as they are.
 * @param {PuzzleFile} file
 * @returns {Puzzle}
 */
export function fromFile(file) {
  const { grid = "square", board = [], optional = [], pieces = [], placed = [], labels = [] } = file;
  const isDrawn = typeof board[0] === "string";
  return {
    ...{ flip: grid !== "cube", turn: true, goal: "cover", gaps: false, distinct: false },
    ...file,
    grid,
    board: sorted(isDrawn ? placesWith(/** @type {string[]} */ (board), ".") : /** @type {Place[]} */ (board)),
    optional: sorted(optional),
    colors: mapColors(file.colors, (places) => places),
    pieces: pieces.map((piece) => pieceFrom(grid, piece)),
    placed: placed.map(({ piece, cells }) => ({ piece, cells })),
    labels,
  };
}

/**
 * Draws a board of squares as rows if it can, since those are easier to read.
 * @param {Puzzle} puzzle
 * @returns {PuzzleFile}
 */
export function toFile(puzzle) {
  const { low: [left = 0, top = 0], size: [width = 1, height = 1] } = boxOf([...puzzle.board, ...puzzle.labels.map(placeOf)]);
  if (puzzle.grid !== "square" || left < 0 || top < 0 || left > width || top > height) return puzzle;
  const open = namesOf(puzzle.board);
  /** @param {number} y */
  const row = (y) => Array.from({ length: left + width }, (_, x) => (open.has(String([x, y])) ? "." : "#")).join("");
  return { ...puzzle, board: Array.from({ length: top + height }, (_, y) => row(y)) };
}

/**
 * Gives a puzzle another board. What lay on a cell that is gone goes with it, and all else stays.
 * @param {Puzzle} puzzle
 * @param {Place[]} board
 * @returns {Puzzle}
 */
export function withBoard(puzzle, board) {
  const names = namesOf(board);
  /** @param {Place} place */
  const stays = (place) => names.has(String(place));
  return {
    ...puzzle,
    board: sorted(board),
    optional: puzzle.optional.filter(stays),
    colors: mapColors(puzzle.colors, (places) => places.filter(stays)),
    placed: puzzle.placed.filter(({ cells }) => cells.map(placeOf).every(stays)),
  };
}

/**
 * Cuts the board to a box, and fills the part of it that is new.
 * @param {Puzzle} puzzle
 * @param {import("./lattice.js").Box} before
 * @param {Place} size
 */
export function resizedBoard(puzzle, before, size) {
  const box = placesIn(puzzle.grid, { low: before.low, size });
  const holes = without(placesIn(puzzle.grid, before), puzzle.board);
  const inBox = namesOf(box);
  return { ...withBoard(puzzle, without(box, holes)), labels: puzzle.labels.filter((label) => inBox.has(String(placeOf(label)))) };
}

/**
 * Replaces, adds or removes a piece. Its copies on the board stay there unless its cells have changed.
 * @param {Puzzle} puzzle
 * @param {number} index one past the last for a new piece
 * @param {Piece | undefined} piece
 * @returns {Puzzle}
 */
export function withPiece(puzzle, index, piece) {
  const old = puzzle.pieces[index];
  const copies = puzzle.placed.filter((placement) => placement.piece === old?.name);
  const kept = piece && same(piece.cells, old?.cells) ? copies.slice(0, copiesOf(piece.count)[1]) : [];
  return {
    ...puzzle,
    pieces: puzzle.pieces.toSpliced(index, 1, ...(piece ? [piece] : [])),
    placed: puzzle.placed
      .filter((placement) => !copies.includes(placement) || kept.includes(placement))
      .map((placement) => (kept.includes(placement) ? { ...placement, piece: piece?.name ?? "" } : placement)),
  };
}
