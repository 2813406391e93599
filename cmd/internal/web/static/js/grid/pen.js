// Draws in cells on a canvas. Lengths are shares of a cell, and colours are the
// names of CSS properties.

import { color, rgba } from "../lib/theme.js";

/** @import { Layout } from "./layout.js" */

const MIN_TEXT_SIZE = 7; // pixels
const MIN_SIZE_FOR_LINES = 7;
const MIN_SIZE_FOR_RULERS = 16;

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string | undefined} fillAt gives a pixel's colour, or none to leave it clear
 */
export function imageOf(width, height, fillAt) {
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const fill = fillAt(x, y);
      if (fill) pixels.setUint32(4 * (y * width + x), rgba(fill));
    }
  }
  return image;
}

export class Pen {
  #context;
  #font;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Layout} layout
   * @param {Bounds} visible the cells that need drawing
   */
  constructor(context, layout, visible) {
    this.#context = context;
    this.#font = getComputedStyle(context.canvas).fontFamily;
    this.layout = layout;
    this.visible = visible;
    Object.assign(context, { textAlign: "center", textBaseline: "alphabetic", lineCap: "round", lineJoin: "round" });
  }

  /**
   * Fills the visible squares edge to edge. They are drawn a pixel to a cell and
   * then enlarged, which keeps a large map quick.
   * @param {(x: number, y: number) => string | undefined} fillAt
   */
  fillCells(fillAt) {
    const { x: left, y: top, width, height } = this.visible;
    const image = imageOf(width, height, (x, y) => fillAt(left + x, top + y));
    const small = new OffscreenCanvas(width, height);
    small.getContext("2d")?.putImageData(image, 0, 0);
    const corner = this.layout.corner(this.visible);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(small, corner.x, corner.y, width * this.layout.size, height * this.layout.size);
  }

  /**
   * Rules lines between the visible cells, if they are large enough.
   * @param {string} ink
   */
  gridLines(ink) {
    const { size } = this.layout;
    if (size < MIN_SIZE_FOR_LINES) return;
    const { width, height } = this.visible;
    const { x, y } = this.layout.corner(this.visible);
    this.#context.fillStyle = color(ink);
    for (let i = 0; i <= width; i++) this.#context.fillRect(x + i * size, y, 1, height * size);
    for (let i = 0; i <= height; i++) this.#context.fillRect(x, y + i * size, width * size, 1);
  }

  /**
   * Numbers the columns and the rows, in the margin.
   * @param {string} ink
   */
  rulers(ink) {
    const { bounds, size } = this.layout;
    this.#context.font = `10px ${this.#font}`;
    this.#context.fillStyle = color(ink);
    if (size < MIN_SIZE_FOR_RULERS) return;
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) this.#context.fillText(String(x), this.layout.center({ x, y: bounds.y }).x, -4);
    for (let y = bounds.y; y < bounds.y + bounds.height; y++) this.#context.fillText(String(y), -8, this.layout.center({ x: bounds.x, y }).y + 3.5);
  }

  /**
   * Fills a cell's rounded square or hexagon.
   * @param {Cell} cell
   * @param {string} fill
   */
  tile(cell, fill, scale = 1) {
    this.#trace(cell, scale);
    this.#context.fillStyle = color(fill);
    this.#context.fill();
  }

  /**
   * @param {Cell} cell
   * @param {string} ink
   */
  outline(cell, ink) {
    this.#trace(cell, 0.94);
    this.#stroke(ink, Math.max(2, this.layout.size * 0.08));
  }

  /**
   * Draws a circle around a cell, which stays easy to see however small cells are.
   * @param {Cell} cell
   * @param {string} ink
   * @param {number} radius
   */
  ring(cell, ink, radius) {
    const { x, y } = this.layout.center(cell);
    const size = Math.max(this.layout.size, 14);
    this.#context.beginPath();
    this.#context.arc(x, y, size * radius, 0, 2 * Math.PI);
    this.#stroke(ink, size * 0.09);
  }

  /**
   * @param {Cell} cell
   * @param {string} text
   * @param {string} ink
   */
  text(cell, text, ink, scale = 0.55) {
    const height = this.layout.size * scale;
    if (height < MIN_TEXT_SIZE) return;
    const { x, y } = this.layout.center(cell);
    this.#context.font = `600 ${height}px ${this.#font}`;
    this.#context.fillStyle = color(ink);
    this.#context.fillText(text, x, y + height * 0.36, this.layout.size * 0.86);
  }

  /**
   * Writes a small caption below a cell, with a rim so that it can be read on anything.
   * @param {Cell} cell
   * @param {string} text
   */
  label(cell, text) {
    const { x, y } = this.layout.center(cell);
    const baseline = y + this.layout.size * 0.25 + 11;
    Object.assign(this.#context, { font: `500 11px ${this.#font}`, fillStyle: color("text"), strokeStyle: color("surface"), lineWidth: 3 });
    this.#context.strokeText(text, x, baseline);
    this.#context.fillText(text, x, baseline);
  }

  /**
   * Fills a path whose unit is a cell, and whose origin is this cell's top left.
   * @param {Cell} cell
   * @param {Path2D} path
   * @param {string} fill
   */
  shape(cell, path, fill) {
    const { x, y } = this.layout.corner(cell);
    this.#context.save();
    this.#context.transform(this.layout.size, 0, 0, this.layout.size, x, y);
    this.#context.fillStyle = color(fill);
    this.#context.fill(path);
    this.#context.restore();
  }

  /**
   * Draws a line through the centres of cells.
   * @param {Cell[]} cells
   * @param {string} ink
   */
  route(cells, ink) {
    this.#context.beginPath();
    for (const { x, y } of cells.map((cell) => this.layout.center(cell))) this.#context.lineTo(x, y);
    this.#stroke(ink, Math.max(2, this.layout.size * 0.14));
  }

  /**
   * @param {Cell} cell
   * @param {number} scale
   */
  #trace(cell, scale) {
    const { x, y } = this.layout.center(cell);
    const side = (this.layout.size - Math.max(1, Math.round(this.layout.size / 32) * 2)) * scale;
    this.#context.beginPath();
    if (!this.layout.hex) {
      this.#context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.16);
      return;
    }
    const radius = side / Math.sqrt(3);
    for (let i = 0; i < 6; i++) {
      const angle = (i * Math.PI) / 3;
      this.#context.lineTo(x + radius * Math.sin(angle), y + radius * Math.cos(angle));
    }
    this.#context.closePath();
  }

  /**
   * @param {string} ink
   * @param {number} width in pixels
   */
  #stroke(ink, width) {
    this.#context.strokeStyle = color(ink);
    this.#context.lineWidth = width;
    this.#context.stroke();
  }
}
