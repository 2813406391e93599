// What the grid shows of one level. The characters come from the document, at once.
// What they mean comes from the engine, which may be a stroke or two behind.

import { contains } from "../grid/layout.js";
import { fileAt } from "./document.js";
import { brushesOf, glyphAt, newSheet, padded } from "./sheet.js";

/** @import { Doc } from "./document.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Picture
 * @property {Bounds} bounds
 * @property {GameMap} [map] the engine's latest reading, if it has one
 * @property {Sheet} [sheet] if the level can be painted
 * @property {Brush[]} brushes
 * @property {(x: number, y: number) => string} terrainAt
 * @property {(x: number, y: number) => string} glyphAt
 * @property {(cell: Cell) => Cell} place leads from a cell of that reading to the picture's
 * @property {Cell} origin where the document's 0,0 lies in the picture
 */

/**
 * The sheets of each version of a file, by level. Undo brings back the very file
 * that it replaced, and so can show it, and let it be painted, with no engine.
 * @type {WeakMap<Upload, Map<number, Sheet>>}
 */
const sheets = new WeakMap();

/** @type {(file: Upload | undefined, level: number) => Sheet | undefined} */
export const sheetOf = (file, level) => file && sheets.get(file)?.get(level);

/**
 * @param {Upload} file
 * @param {number} level
 * @param {Sheet} sheet
 */
export function keepSheet(file, level, sheet) {
  sheets.set(file, (sheets.get(file) ?? new Map()).set(level, sheet));
}

/**
 * @param {Doc} doc
 * @param {GameMap | undefined} map the level on show, as the engine last read it
 * @param {Upload | undefined} readFrom the version of the file that it read
 * @returns {Picture | undefined}
 */
export function pictureOf(doc, map, readFrom) {
  if (map && !map.source) return editorPicture(map);
  const file = fileAt(doc, doc.path);
  const readSheet = map?.source && readFrom ? sheetFor(readFrom, map, map.source) : undefined;
  const sheet = sheetOf(file, doc.level);
  if (sheet) return textPicture(sheet, map, readSheet);
  return readSheet && { ...textPicture(readSheet, map, readSheet), sheet: undefined };
}

/**
 * @param {Upload} file
 * @param {GameMap} map
 * @param {Source} source
 */
function sheetFor(file, map, source) {
  const kept = sheetOf(file, map.level);
  const sheet = kept?.format === map.format ? { ...kept, brushes: map.brushes } : newSheet(file, map, source);
  keepSheet(file, map.level, sheet);
  return sheet;
}

/**
 * @param {GameMap} map
 * @returns {Picture}
 */
function editorPicture(map) {
  const { origin, width, height, terrain, adjoining, brushes } = map;
  /** @type {Picture["terrainAt"]} */
  const terrainAt = (x, y) => terrain[y - origin.y]?.[x - origin.x] ?? (adjoining.some((next) => contains(next, { x, y })) ? "+" : " ");
  const bounds = padded({ ...origin, width, height });
  return { bounds, map, brushes, terrainAt, glyphAt: () => " ", place: (cell) => cell, origin: { x: 0, y: 0 } };
}

/**
 * @param {Sheet} sheet
 * @param {GameMap | undefined} map
 * @param {Sheet | undefined} readSheet the sheet that the map was read from
 * @returns {Picture}
 */
function textPicture(sheet, map, readSheet = sheet) {
  // A reader may pass over some rows, such as a title or an empty line.
  const skipped = map?.source?.lines ? map.source.first_line - readSheet.firstLine : 0;
  /** @param {Cell} cell */
  const place = ({ x, y }) => ({ x: readSheet.origin.x + x, y: readSheet.origin.y + skipped + (map?.source?.row_of?.[y] ?? y) });
  const readRows = new Map(map?.terrain.map((row, y) => [place({ x: 0, y }).y, row]));

  /** @type {Picture["terrainAt"]} */
  function terrainAt(x, y) {
    const glyph = glyphAt(sheet, x, y);
    const unchanged = sheet === readSheet || glyph === glyphAt(readSheet, x, y);
    const read = unchanged ? readRows.get(y)?.[x - readSheet.origin.x] : undefined;
    return read ?? (glyph === " " ? " " : (brushesOf(sheet.brushes, glyph)[0]?.terrain ?? "."));
  }
  const { frame, brushes, origin } = sheet;
  return { bounds: frame, map, sheet, brushes, terrainAt, glyphAt: (x, y) => glyphAt(sheet, x, y), place, origin };
}
