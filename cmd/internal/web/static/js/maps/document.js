// The document of the Maps view, and the actions on it that need no picture.

import { catalog } from "../lib/engine.js";
import { cellName } from "../lib/words.js";

/**
 * @typedef {object} Rules The flags of a check, as their fields hold them. One that is not set is absent.
 * @property {string} [format]
 * @property {string} [neighbors]
 * @property {string} [wall]
 * @property {string} [floor]
 * @property {string} [start]
 * @property {string} [separator]
 * @property {string} [skip_lines]
 * @property {string} [skip_columns]
 * @property {string[]} [reach]
 * @property {string[]} [solid]
 * @property {string[]} [gate]
 */

/**
 * @typedef {object} Doc
 * @property {ProjectFile[]} files
 * @property {Rules} rules
 * @property {(Cell & {path: string, level: number})[]} starts the spawns that were moved, each in one level of several
 * @property {string} path the file on show
 * @property {number} level the index of the level on show, in that file
 * @property {boolean} overview whether all the maps are on show instead
 */

/** Pasted text has this name until its format is known. */
export const UNNAMED = "map";

const TEXT_RULES = /** @type {const} */ (["format", "neighbors", "wall", "floor", "start", "separator", "skip_lines", "skip_columns"]);
const LIST_RULES = /** @type {const} */ (["reach", "solid", "gate"]);

/** @type {(files: ProjectFile[]) => Doc} */
export const newDoc = (files) => ({ files, rules: {}, starts: [], path: files[0]?.path ?? "", level: 0, overview: false });

/**
 * Returns what the engine needs of a document, which is not what is on show.
 * @param {Doc} doc
 */
export function requestOf({ files, rules, starts }) {
  const { separator, skip_lines: lines, skip_columns: columns, ...flags } = rules;
  const layout = { separator, skip_lines: lines && Number(lines), skip_columns: columns && Number(columns) };
  return { files, starts, layout, ...flags };
}

/** @type {(doc: {files: ProjectFile[]}, path: string) => ProjectFile | undefined} */
export const fileAt = ({ files }, path) => files.find((file) => file.path === path);

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @type {(format: string) => string[]} */
export const endingsOf = (format) => catalog.maps.formats.find(({ name }) => name === format)?.endings ?? [];

/** @type {(path: string, endings: string[]) => boolean} */
export const hasEnding = (path, endings) => endings.some((ending) => path.toLowerCase().endsWith(ending));

/**
 * Puts a file in the place of the one with its path, or else adds it.
 * @param {Doc} doc
 * @param {ProjectFile} file
 * @returns {Doc}
 */
export function withFile(doc, file) {
  const index = doc.files.findIndex(({ path }) => path === file.path);
  return { ...doc, files: index < 0 ? [...doc.files, file] : doc.files.with(index, file) };
}

/**
 * Readies the file on show to be rewritten as bare rows. It takes a new name, so that
 * its download cannot replace the original, whose brackets, labels and notes it lacks.
 * @param {Doc} doc
 * @returns {Doc}
 */
export function withBareCopy(doc) {
  const stem = doc.path.replace(/\.[^./]*$/, "");
  let path = `${stem}-rows.txt`;
  for (let number = 2; fileAt(doc, path); number++) path = `${stem}-rows-${number}.txt`;
  /** @type {<T extends {path: string}>(item: T) => T} */
  const rename = (item) => (item.path === doc.path ? { ...item, path } : item);
  const renamed = { ...doc, path, files: doc.files.map(rename), starts: doc.starts.map(rename) };
  return withRules(renamed, { separator: "", skip_lines: "", skip_columns: "" });
}

/**
 * Sets rules. An empty value unsets one.
 * @param {Doc} doc
 * @param {Rules} changes
 * @returns {Doc}
 */
export function withRules(doc, changes) {
  const set = Object.entries({ ...doc.rules, ...changes }).filter(([, value]) => value !== undefined && value.length > 0);
  return { ...doc, rules: Object.fromEntries(set) };
}

/**
 * Moves the spawn of the level on show, in a format that has no character for it.
 * @param {Doc} doc
 * @param {Cell} cell
 * @param {boolean} isOnlyLevel
 * @returns {Doc}
 */
export function withStart(doc, cell, isOnlyLevel) {
  if (isOnlyLevel) return withRules(doc, { start: cellName(cell) });
  const others = doc.starts.filter((start) => !isOnShow(doc, start));
  return { ...doc, starts: [...others, { path: doc.path, level: doc.level, ...cell }] };
}

/**
 * Returns where the spawn of the level on show has been put, if anywhere.
 * @param {Doc} doc
 */
export const movedStart = (doc) => doc.starts.find((start) => isOnShow(doc, start)) ?? parseCell(doc.rules.start ?? "");

/** @type {(doc: Doc, level: {path: string, level: number}) => boolean} */
export const isOnShow = (doc, { path, level }) => path === doc.path && level === doc.level;

/**
 * Moves every cell that the rules name, after painting has moved the level's 0,0.
 * @param {Doc} doc
 * @param {Cell} by
 * @returns {Doc}
 */
export function withCellsMoved(doc, by) {
  if (by.x === 0 && by.y === 0) return doc;
  /** @param {Cell} cell */
  const move = ({ x, y }) => ({ x: x + by.x, y: y + by.y });
  /** @param {string} name */
  const moveName = (name) => {
    const cell = parseCell(name);
    return cell ? cellName(move(cell)) : name;
  };
  const { start, reach, gate } = doc.rules;
  const starts = doc.starts.map((moved) => (isOnShow(doc, moved) ? { ...moved, ...move(moved) } : moved));
  return withRules({ ...doc, starts }, {
    start: start && moveName(start),
    reach: reach?.map(moveName),
    gate: gate?.map((pair) => pair.split(":").map(moveName).join(":")),
  });
}

/**
 * @param {string} name
 * @returns {Cell | undefined}
 */
export function parseCell(name) {
  const [, x, y] = name.match(/^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y) };
}

/**
 * Returns the document that a link holds, and throws if that is not sound.
 * @param {any} saved
 * @param {number} version
 * @returns {Doc}
 */
export function revive(saved, version) {
  const { files, rules, starts, path, level, overview } = version === 1 ? upgrade(saved) : saved;
  /** @param {unknown} value */
  const isText = (value) => typeof value === "string";
  const sound = [
    files.length > 0,
    files.every((/** @type {ProjectFile} */ file) => isText(file.path) && isText(file.text ?? file.base64 ?? "")),
    TEXT_RULES.every((name) => isText(rules[name] ?? "")),
    LIST_RULES.every((name) => (rules[name] ?? []).every(isText)),
    starts.every((/** @type {Doc["starts"][0]} */ start) => isText(start.path) && [start.level, start.x, start.y].every(Number.isInteger)),
    isText(path) && Number.isInteger(level),
  ];
  if (sound.includes(false)) throw new TypeError("the document is not sound");
  const known = Object.fromEntries([...TEXT_RULES, ...LIST_RULES].map((name) => [name, rules[name]]));
  return withRules({ files, rules: {}, starts, path, level, overview: overview === true }, known);
}

/**
 * Version 1 held a request to check one file, in which pasted text had no name.
 * @param {Rules & {files: Uploads, path: string, draw?: number}} request
 */
function upgrade({ files, path, draw = 0, ...rules }) {
  const named = files.map((file) => ({ ...file, path: file.path || UNNAMED }));
  const shown = fileAt({ files: named }, path) ?? named[0];
  return { files: named, rules, starts: [], path: shown?.path, level: draw, overview: false };
}
