// A text level that can be painted: its file, cut around its rows.
//
// Painting past the top or the left of a level shifts every cell of its file. So
// that nothing moves under the brush, a sheet has coordinates of its own. A wall
// painted at -1,0 makes `origin` -1,0, and every other cell keeps its place.
//
// A sheet is never changed. Painting gives a new one, and needs no engine.

import { countLineEnds, cutAround, decode } from "./text.js";

const MARGIN = 1; // cells of void to paint on, all round
const EMPTY_FRAME = { x: 0, y: 0, width: 24, height: 16 };

/**
 * @typedef {object} Sheet
 * @property {string[][]} rows a character to a cell
 * @property {Cell} origin where the first character of the first row lies
 * @property {Bounds} frame the cells on show; it only grows
 * @property {number} firstLine of the rows, in the file
 * @property {(rows: string[][], top: number) => Upload} write returns the file with other rows, the first of them at y = top
 * @property {boolean} bare whether writing drops the layout that the file came in
 * @property {string} format
 * @property {Brush[]} brushes
 */

/**
 * @param {Upload} file
 * @param {GameMap} map as the engine read it from that file
 * @param {Source} source
 * @returns {Sheet}
 */
export function newSheet(file, { format, brushes }, source) {
  const { text, encode, respell = (line) => line } = decode(file);
  const { above, lines, below, newline } = cutAround(text, source.first_line, source.lines);
  const rows = source.rows.map((row) => [...row]);
  const remarks = remarksOf(lines, source);
  /** @type {Sheet["write"]} */
  const write = (painted, top) => {
    const written = toLines(painted, source).map((line, i) => respell(line) + (remarks[top + i] ?? ""));
    return encode(withSizeLine(above, rows, painted) + written.join(newline) + below);
  };
  return {
    rows,
    origin: { x: 0, y: 0 },
    frame: rows.length > 0 ? padded({ x: 0, y: 0, width: widthOf(rows), height: rows.length }) : EMPTY_FRAME,
    firstLine: countLineEnds(above) + 1,
    write,
    bare: source.bare === true,
    format,
    brushes,
  };
}

/**
 * Returns what follows each row on its line, such as the " ; top" of "##### ; top".
 * @param {string[]} lines
 * @param {Source} source
 */
function remarksOf(lines, { rows, separator, bare }) {
  if (separator || bare || lines.length !== rows.length) return [];
  return rows.map((row, i) => (row !== "" && lines[i]?.startsWith(row) ? lines[i].slice(row.length) : ""));
}

/**
 * Keeps a size line true, such as "7 4" just above the rows. It may give either side first.
 * @param {string} above
 * @param {string[][]} before
 * @param {string[][]} after
 */
function withSizeLine(above, before, after) {
  return above.replace(/(?<=^|[\r\n])(\d+)([ \t,;x×]+)(\d+)(?=\s*$)/, (line, first, between, second) => {
    const stated = `${first} ${second}`;
    if (stated === `${widthOf(before)} ${before.length}`) return `${widthOf(after)}${between}${after.length}`;
    if (stated === `${before.length} ${widthOf(before)}`) return `${after.length}${between}${widthOf(after)}`;
    return line;
  });
}

/**
 * @param {string[][]} rows
 * @param {Source} source
 */
function toLines(rows, { separator, empty_row: emptyRow }) {
  // Blanks cannot both separate cells and stand for void.
  const separates = separator && !(separator === " " && rows.some((row) => row.includes(" ")));
  return rows.map((row) => {
    if (emptyRow && isBlank(row)) return emptyRow;
    return separates ? row.map((glyph) => glyph.trim()).join(separator) : row.join("");
  });
}

/** @type {(sheet: Sheet, x: number, y: number) => string} */
export const glyphAt = ({ rows, origin }, x, y) => rows[y - origin.y]?.[x - origin.x] ?? " ";

/**
 * Returns the sheet after a stroke. A thing of which a level has only one is moved:
 * it goes to the last of the cells that has room for it, and leaves the others alone.
 * @param {Sheet} sheet
 * @param {Brush} brush
 * @param {Cell[]} cells
 */
export function paint(sheet, brush, cells) {
  /** @type {(cell: Cell, glyph: string) => Cell & {glyph: string}} */
  const put = (cell, glyph) => ({ ...cell, glyph: brush.over?.[glyphAt(sheet, cell.x, cell.y)] ?? glyph });
  if (!brush.replaces) return withGlyphs(sheet, cells.map((cell) => put(cell, brush.glyph)));

  const target = cells.findLast((cell) => hasRoomFor(sheet, brush, cell));
  if (!target) return sheet;
  const floor = sheet.brushes.find(({ name }) => name === "floor")?.glyph ?? " ";
  const present = cellsWith(sheet, brush.replaces);
  // The thing keeps its own character, such as the W of a spawn that faces west.
  const own = present.find(({ glyph }) => !brush.leaves?.[glyph])?.glyph ?? brush.glyph;
  const vacated = present.map((cell) => ({ ...cell, glyph: brush.leaves?.[cell.glyph] ?? floor }));
  return withGlyphs(sheet, [...vacated, put(target, own)]);
}

/**
 * Reports whether a cell holds no wall, and no other thing that the brush would erase.
 * @param {Sheet} sheet
 * @param {Brush} brush
 * @param {Cell} cell
 */
export function hasRoomFor(sheet, brush, { x, y }) {
  const glyph = glyphAt(sheet, x, y);
  if (brush.replaces?.includes(glyph) || brush.leaves?.[glyph]) return true;
  const others = brushesOf(sheet.brushes, glyph).filter(({ name }) => name !== "floor" && name !== "void");
  return others.every((other) => brush.over?.[other.glyph] !== undefined);
}

/**
 * Returns the brushes that make up a character: two for a box on a goal.
 * @param {Brush[]} brushes
 * @param {string} glyph
 */
export const brushesOf = (brushes, glyph) =>
  brushes.filter((brush) => brush.glyph === glyph || brush.replaces?.includes(glyph) || Object.values(brush.over ?? {}).includes(glyph));

/**
 * @param {Sheet} sheet
 * @param {string} glyphs
 */
const cellsWith = ({ rows, origin }, glyphs) =>
  rows.flatMap((row, y) => row.flatMap((glyph, x) => (glyphs.includes(glyph) ? { x: origin.x + x, y: origin.y + y, glyph } : [])));

/**
 * @param {Sheet} sheet
 * @param {(Cell & {glyph: string})[]} changes of which the last for a cell counts
 * @returns {Sheet}
 */
function withGlyphs(sheet, changes) {
  const latest = new Map(changes.map((change) => [`${change.x},${change.y}`, change]));
  const real = [...latest.values()].filter(({ x, y, glyph }) => glyphAt(sheet, x, y) !== glyph);
  if (real.length === 0) return sheet;

  // Make room above and to the left. Rows that do not change are shared with the old sheet.
  const left = real.reduce((least, { x }) => Math.min(least, x), sheet.origin.x);
  const top = real.reduce((least, { y }) => Math.min(least, y), sheet.origin.y);
  const indent = Array(sheet.origin.x - left).fill(" ");
  const indented = sheet.rows.map((row) => (indent.length > 0 && !isBlank(row) ? [...indent, ...row] : row));
  /** @type {string[][]} */
  const rows = [...Array(sheet.origin.y - top).fill([]), ...indented];

  for (const { x, y, glyph } of real) {
    while (rows.length <= y - top) rows.push([]);
    rows[y - top] = withGlyph(rows[y - top] ?? [], x - left, glyph);
  }
  return trimmed({ ...sheet, rows, origin: { x: left, y: top } }, sheet.rows.length > 0 && indentOf(sheet.rows) > 0);
}

/**
 * @param {string[]} row
 * @param {number} x
 * @param {string} glyph
 */
function withGlyph(row, x, glyph) {
  const changed = [...row];
  while (changed.length < x) changed.push(" ");
  changed[x] = glyph;
  while (glyph === " " && changed.at(-1) === " ") changed.pop();
  return changed;
}

/**
 * Drops the blank rows above and below a level, and the blank columns to its left.
 * @param {Sheet} sheet
 * @param {boolean} keepIndent for a level that came indented
 * @returns {Sheet}
 */
function trimmed(sheet, keepIndent) {
  const first = sheet.rows.findIndex((row) => !isBlank(row));
  if (first < 0) return { ...sheet, rows: [] };
  const inked = sheet.rows.slice(first, sheet.rows.findLastIndex((row) => !isBlank(row)) + 1);
  const indent = keepIndent ? 0 : indentOf(inked);
  const rows = indent > 0 ? inked.map((row) => row.slice(indent)) : inked;
  const origin = { x: sheet.origin.x + indent, y: sheet.origin.y + first };
  return { ...sheet, rows, origin, frame: union(sheet.frame, padded({ ...origin, width: widthOf(rows), height: rows.length })) };
}

/** @param {string[][]} rows */
const widthOf = (rows) => rows.reduce((widest, row) => Math.max(widest, row.length), 0);

/** @param {string[]} row */
const isBlank = (row) => row.every((glyph) => glyph === " ");

/** @param {string[][]} rows */
const indentOf = (rows) =>
  rows.reduce((least, row) => (isBlank(row) ? least : Math.min(least, row.findIndex((glyph) => glyph !== " "))), Infinity);

/** @param {Bounds} bounds */
export function padded({ x, y, width, height }) {
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/**
 * @param {Bounds} a
 * @param {Bounds} b
 */
function union(a, b) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, width: Math.max(a.x + a.width, b.x + b.width) - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
