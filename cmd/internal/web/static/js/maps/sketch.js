// The cells of the level on show, and the text that they stand for.
//
// Painting past the top or the left of a map shifts every cell of its file. So
// that nothing moves under the brush, a sketch has coordinates of its own, in a
// frame that only grows; `shift` leads from the level's coordinates to them.

import { contains } from "../grid/layout.js";

const MARGIN = 1; // cells of void to paint on, all round
const EMPTY_SHEET = { x: 0, y: 0, width: 24, height: 16 };

export class Sketch {
  shift = { x: 0, y: 0 };
  /** @type {Cell | undefined} where the spawn brush was used, in a format with no character for it */
  start;

  /** @type {string[]} by cell of bounds; "" is past the end of a row */ #glyphs = [];
  /** @type {string[]} */ #terrain = [];
  /** @type {Map<number, number>} the sketch's y for each of the level's */ #rows = new Map();
  #source;
  /** The sketch's cell for the first character below `source.above`. */
  #textOrigin = { x: 0, y: 0 };

  /**
   * @param {Drawing} drawing
   * @param {Bounds} [frame] for the sketch to fill, even if the level is smaller
   */
  constructor(drawing, frame) {
    const { origin, terrain, source } = drawing;
    this.#source = source;
    const rows = source?.rows.map((row) => [...row]) ?? [];
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), terrain[0]?.length ?? 0);
    const needed = terrain.length > 0 ? padded({ ...origin, width, height: terrain.length }) : EMPTY_SHEET;
    this.bounds = union(needed, frame ?? needed);
    this.#glyphs = tabulate(this.bounds, (x, y) => rows[y]?.[x] ?? "");
    this.accept(drawing);
  }

  /**
   * Takes the server's reading of the latest text.
   * @param {Drawing} drawing
   */
  accept({ origin, terrain, source, adjoining }) {
    // The reader may find the map to start below the first row that was painted.
    const skipped = source && this.#source && terrain.length > 0 ? lineCount(source.above) - lineCount(this.#source.above) : 0;
    this.shift = { x: this.#textOrigin.x, y: this.#textOrigin.y + skipped };
    // Some formats do not count an empty line as a row.
    let next = origin.y + this.shift.y;
    this.#rows = new Map(terrain.map((row, i) => {
      while (source && row.trim() !== "" && this.#isEmptyRow(next)) next++;
      return [origin.y + i, next++];
    }));
    const rows = new Map([...this.#rows.values()].map((y, i) => [y, terrain[i]]));
    const left = origin.x + this.shift.x;
    this.#terrain = tabulate(this.bounds, (x, y) => {
      const read = rows.get(y)?.[x - left];
      if (read !== undefined) return read;
      if (adjoining.some((level) => contains(level, { x, y }))) return "+";
      return this.glyphAt(x, y).trim() ? "?" : " ";
    });
  }

  /**
   * Returns the sketch's cell for one of the level.
   * @param {Cell} cell
   */
  place({ x, y }) {
    return { x: x + this.shift.x, y: this.#rows.get(y) ?? y + this.shift.y };
  }

  /** Returns the bounds in the level's coordinates. */
  frame() {
    return { ...this.bounds, x: this.bounds.x - this.shift.x, y: this.bounds.y - this.shift.y };
  }

  /** @type {(x: number, y: number) => string} */
  terrainAt = (x, y) => this.#terrain[this.#index(x, y)] ?? " ";

  /** @type {(x: number, y: number) => string} */
  glyphAt = (x, y) => this.#glyphs[this.#index(x, y)] ?? "";

  /**
   * Returns whether that changed anything.
   * @param {Cell} cell
   * @param {Brush} brush
   * @param {Brush | undefined} floor what takes the place of the thing that the brush moves
   */
  paint(cell, brush, floor) {
    if (brush.glyph === "") {
      this.start = cell;
      return true;
    }
    const at = this.#index(cell.x, cell.y);
    if ((this.#glyphs[at] || " ") === brush.glyph) return false;
    const { replaces } = brush;
    if (replaces && floor) this.#glyphs = this.#glyphs.map((glyph) => (glyph && replaces.includes(glyph) ? floor.glyph : glyph));
    this.#glyphs[at] = brush.glyph.trim();
    this.#terrain[at] = brush.terrain;
    return true;
  }

  /** Returns the whole file as painted, and the start in its coordinates. */
  write() {
    const { x, y, width } = this.bounds;
    const ink = this.#source && this.#inked();
    // A map that came indented stays so.
    if (ink) this.#textOrigin = { x: ink.x > 0 && this.#isIndented(ink) ? 0 : ink.x, y: ink.y };
    const rows = Array.from({ length: ink?.height ?? 0 }, (_, i) => {
      const first = (this.#textOrigin.y + i - y) * width;
      const row = this.#glyphs.slice(first + this.#textOrigin.x - x, first + width);
      while (row.at(-1) === "") row.pop();
      return row.map((glyph) => glyph || " ").join("");
    });
    return {
      text: this.#source ? this.#source.above + rows.join(this.#source.newline) + this.#source.below : undefined,
      start: this.start && { x: this.start.x - this.#textOrigin.x, y: this.start.y - this.#textOrigin.y },
    };
  }

  /** Widens the frame where painting has used up the margin. */
  grow() {
    const ink = this.#inked();
    const old = this.bounds;
    const bounds = ink ? union(old, padded(ink)) : old;
    if (bounds.width === old.width && bounds.height === old.height) return;
    /** @type {(at: (x: number, y: number) => string, outside: string) => string[]} */
    const copy = (at, outside) => tabulate(bounds, (x, y) => (contains(old, { x, y }) ? at(x, y) : outside));
    [this.#glyphs, this.#terrain] = [copy(this.glyphAt, ""), copy(this.terrainAt, " ")];
    this.bounds = bounds;
  }

  /** @type {(x: number, y: number) => number} */
  #index(x, y) {
    return (y - this.bounds.y) * this.bounds.width + x - this.bounds.x;
  }

  /** Returns the box around the cells that are not blank, if there are any. */
  #inked() {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    this.#glyphs.forEach((glyph, i) => {
      if (glyph === "" || glyph === " ") return;
      const x = i % this.bounds.width;
      const y = (i - x) / this.bounds.width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    });
    if (left > right) return undefined;
    return { x: this.bounds.x + left, y: this.bounds.y + top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** @param {number} y */
  #isEmptyRow(y) {
    const row = this.#glyphs.slice(this.#index(this.bounds.x, y), this.#index(this.bounds.x, y + 1));
    return row.length > 0 && row.every((glyph) => glyph.trim() === "");
  }

  /** @param {Bounds} ink */
  #isIndented({ y, height }) {
    return Array.from({ length: height }, (_, i) => this.glyphAt(0, y + i)).every((glyph) => glyph === " ");
  }
}

/**
 * Lists a value for each cell, in reading order.
 * @param {Bounds} bounds
 * @param {(x: number, y: number) => string} at
 */
function tabulate({ x: left, y: top, width, height }, at) {
  const values = [];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) values.push(at(x, y));
  }
  return values;
}

/** @param {Bounds} bounds */
function padded({ x, y, width, height }) {
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/**
 * @param {Bounds} a
 * @param {Bounds} b
 */
function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.max(a.x + a.width, b.x + b.width) - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** @param {string} text */
function lineCount(text) {
  return text.split(/\r\n|\r|\n/).length;
}
