// Where cells are, in CSS pixels from the top left of the whole grid.

import { clamp } from "../lib/values.js";

const HEX_PITCH = Math.sqrt(3) / 2; // rows of hexagons interlock

/**
 * @param {Bounds} bounds
 * @param {Cell} cell
 */
export const contains = (bounds, { x, y }) =>
  x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.width && y < bounds.y + bounds.height;

/**
 * Returns the cell of bounds that is nearest to cell.
 * @param {Bounds} bounds
 * @param {Cell} cell
 */
export const clampCell = (bounds, { x, y }) => ({
  x: clamp(x, bounds.x, bounds.x + bounds.width - 1),
  y: clamp(y, bounds.y, bounds.y + bounds.height - 1),
});

/**
 * Returns the cells that two boxes share. A side is 0 or less if there are none.
 * @param {Bounds} a
 * @param {Bounds} b
 */
export function overlap(a, b) {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return { x, y, width: Math.min(a.x + a.width, b.x + b.width) - x, height: Math.min(a.y + a.height, b.y + b.height) - y };
}

/** @param {string[]} rows */
export const boundsOf = (rows) => ({ x: 0, y: 0, width: rows[0]?.length ?? 0, height: rows.length });

/**
 * Yields the cells of bounds in reading order.
 * @param {Bounds} bounds
 */
export function* cellsOf({ x: left, y: top, width, height }) {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) yield { x, y };
  }
}

export class Layout {
  /**
   * @param {Bounds} bounds
   * @param {number} size of a cell
   * @param {boolean} hex whether odd rows are shifted right by half a cell
   */
  constructor(bounds, size, hex) {
    this.bounds = bounds;
    this.size = size;
    this.hex = hex;
    this.pitch = hex ? size * HEX_PITCH : size;
    this.width = (bounds.width + (hex ? 0.5 : 0)) * size;
    this.height = (bounds.height - 1) * this.pitch + size;
  }

  /**
   * Returns the top left of the square around a cell.
   * @param {Cell} cell
   */
  corner({ x, y }) {
    return { x: (x - this.bounds.x + this.#shift(y)) * this.size, y: (y - this.bounds.y) * this.pitch };
  }

  /** @param {Cell} cell */
  center(cell) {
    const { x, y } = this.corner(cell);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  /**
   * Returns the cell under a point. It may be out of bounds.
   * @param {number} left
   * @param {number} top
   */
  cellAt(left, top) {
    const y = this.bounds.y + Math.floor((top - (this.size - this.pitch) / 2) / this.pitch);
    return { x: this.bounds.x + Math.floor(left / this.size - this.#shift(y)), y };
  }

  /**
   * Returns the cells that show in a rectangle of pixels.
   * @param {Bounds} area
   * @returns {Bounds}
   */
  within({ x, y, width, height }) {
    const first = clampCell(this.bounds, this.cellAt(x - this.size, y - this.size));
    const last = clampCell(this.bounds, this.cellAt(x + width + this.size, y + height + this.size));
    return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }

  /** @param {number} y */
  #shift(y) {
    return this.hex && y % 2 !== 0 ? 0.5 : 0;
  }
}
