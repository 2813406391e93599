// Edits a small grid that is held as rows of characters.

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
