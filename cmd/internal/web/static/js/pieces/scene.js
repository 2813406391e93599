// Draws a board with pieces on it.

import { boundsOf, cellsOf } from "../grid/layout.js";
import { inkOn } from "../lib/theme.js";
import { cellName } from "../lib/words.js";
import { outline, pieceColor } from "./shapes.js";

/** @import { Scene } from "../grid/grid.js" */

const LONGEST_LETTER = 3; // a longer name is not written on its piece

/**
 * @param {Puzzle} puzzle
 * @param {Placement[]} placements
 * @param {Label[]} labels
 * @returns {Scene}
 */
export function boardScene({ board, pieces }, placements, labels) {
  const indexes = new Map(pieces.map(({ name }, i) => [name, i]));
  const shapes = placements.map(({ piece, cells }) => ({
    path: new Path2D(outline(cells)),
    fill: pieceColor(indexes.get(piece) ?? 0),
    letter: piece.length <= LONGEST_LETTER ? piece : "",
    middle: cells[cells.length >> 1],
  }));
  const covering = new Map(placements.flatMap(({ piece, cells }) => cells.map((cell) => [cellName(cell), piece])));
  const words = new Map(labels.map((label) => [cellName(label), label.text]));
  /** @param {Cell} cell */
  const isSolid = ({ x, y }) => board[y]?.[x] === "#";

  return {
    bounds: boundsOf(board),

    draw(pen) {
      for (const cell of cellsOf(pen.visible)) {
        if (covering.has(cellName(cell))) continue;
        const word = words.get(cellName(cell));
        if (!isSolid(cell)) pen.tile(cell, "floor");
        else if (word || words.size === 0) pen.tile(cell, "wall"); // a calendar's frame is left out
        if (word) pen.text(cell, word, isSolid(cell) ? "surface" : "muted", 0.3);
      }
      for (const { path, fill, letter, middle } of shapes) {
        pen.shape({ x: 0, y: 0 }, path, fill);
        if (middle) pen.text(middle, letter, inkOn(fill), 0.28);
      }
    },

    describe(cell) {
      const piece = covering.get(cellName(cell));
      const what = piece === undefined ? (isSolid(cell) ? "blocked" : "open") : `piece ${piece}`;
      return `${cellName(cell)}: ${[what, words.get(cellName(cell))].filter(Boolean).join(", ")}`;
    },
  };
}

/**
 * Draws a piece that is being edited.
 * @param {string[]} rows
 * @param {Cell[]} cells
 * @param {string} fill
 * @returns {Scene}
 */
export function pieceScene(rows, cells, fill) {
  return {
    bounds: boundsOf(rows),
    draw(pen) {
      for (const cell of cellsOf(pen.visible)) if (rows[cell.y]?.[cell.x] !== "#") pen.tile(cell, "floor");
      pen.shape({ x: 0, y: 0 }, new Path2D(outline(cells)), fill);
    },
    describe: (cell) => `${cellName(cell)}: ${rows[cell.y]?.[cell.x] === "#" ? "filled" : "empty"}`,
  };
}
