// The geometry of pieces, and how many of each there may be.

import { boundsOf, cellsOf } from "../grid/layout.js";
import { cellName } from "../lib/words.js";

const PIECE_COLORS = 21; // as in palette.css
const GAP = 0.04; // of a cell, around a piece
const RADIUS = 0.13;

/** @param {number} index of a piece in its puzzle */
export const pieceColor = (index) => `piece-${index % PIECE_COLORS}`;

/**
 * Lists the cells of a drawing that hold this character.
 * @param {string[]} rows
 * @param {string} char
 */
export const cellsWith = (rows, char) => [...cellsOf(boundsOf(rows))].filter(({ x, y }) => rows[y]?.[x] === char);

/**
 * Returns the fewest and the most copies of a piece.
 * @param {Piece} piece
 * @returns {[number, number]}
 */
export function copiesOf({ count }) {
  if (count === "any") return [0, Infinity];
  if (typeof count === "number") return [count, count];
  return [count[0], count[1] === "any" ? Infinity : count[1]];
}

/**
 * Returns an SVG path that fills cells as one rounded piece, with a cell as its
 * unit: a rounded square for each cell, and a bridge over each gap inside.
 * @param {Cell[]} cells
 */
export function outline(cells) {
  const names = new Set(cells.map(cellName));
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => names.has(cellName({ x, y }));
  /** @type {(x: number, y: number, width: number, height: number) => string} */
  const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
  /** @type {(dx: number, dy: number) => string} */
  const corner = (dx, dy) => `a${RADIUS} ${RADIUS} 0 0 1 ${dx * RADIUS} ${dy * RADIUS}`;
  const side = 1 - 2 * GAP;
  const straight = side - 2 * RADIUS;
  const square = `h${straight}${corner(1, 1)}v${straight}${corner(-1, 1)}h${-straight}${corner(-1, -1)}v${-straight}${corner(1, -1)}z`;

  return cells.flatMap(({ x, y }) => [
    `M${x + GAP + RADIUS} ${y + GAP}${square}`,
    has(x + 1, y) ? box(x + 0.5, y + GAP, 1, side) : "",
    has(x, y + 1) ? box(x + GAP, y + 0.5, side, 1) : "",
    has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1) ? box(x + 0.5, y + 0.5, 1, 1) : "",
  ]).join("");
}
