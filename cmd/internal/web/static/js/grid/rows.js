// Edits a small grid that is held as rows of characters.

/** @import { Stroke } from "./grid.js" */

/**
 * Returns the rows with one cell changed.
 * @param {string[]} rows
 * @param {Cell} cell
 * @param {string} char
 */
export const withCell = (rows, { x, y }, char) =>
  rows.map((row, i) => (i === y ? row.slice(0, x) + char + row.slice(x + 1) : row));

/**
 * Returns the rows cut or filled out to a size.
 * @param {string[]} rows
 * @param {number} width
 * @param {number} height
 * @param {string} fill
 */
export const resized = (rows, width, height, fill) =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? "").slice(0, width).padEnd(width, fill));

/**
 * Returns a stroke that paints one character.
 * @param {string[]} before
 * @param {string} char
 * @param {(rows: string[]) => void} preview called as the rows change
 * @param {(rows: string[]) => void} commit called at the end, if they did
 * @returns {Stroke}
 */
export function strokeRows(before, char, preview, commit) {
  let rows = before;
  return {
    paint(cell) {
      if (rows[cell.y]?.[cell.x] === char) return;
      rows = withCell(rows, cell, char);
      preview(rows);
    },
    finish: () => rows !== before && commit(rows),
    cancel: () => rows !== before && preview(before),
  };
}
