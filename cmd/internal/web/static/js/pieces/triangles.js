// Where triangles are on the screen. Along a row they point up and down by turns.

import { Layout } from "../grid/layout.js";

// A cell's size is the width of the circle inside it, which is where the cursor and a letter go.
const SIDE = Math.sqrt(3);
const ROW_HEIGHT = 1.5;

/** @param {Cell} spot */
export const pointsUp = ({ x, y }) => (x + y) % 2 === 0;

export class TriangleLayout extends Layout {
  /**
   * @param {Bounds} bounds
   * @param {number} size
   */
  constructor(bounds, size) {
    super(bounds, size, false);
    this.step = (size * SIDE) / 2;
    this.pitch = size * ROW_HEIGHT;
    this.width = (bounds.width + 1) * this.step;
    this.height = bounds.height * this.pitch;
  }

  /**
   * @override
   * @param {Cell} spot
   */
  corner(spot) {
    const x = (spot.x - this.bounds.x + 1) * this.step - this.size / 2;
    const y = (spot.y - this.bounds.y) * this.pitch + (pointsUp(spot) ? this.size / 2 : 0);
    return { x, y };
  }

  /**
   * Two triangles share each strip between their tips, and a point belongs to the one whose centre is nearer.
   * @override
   * @param {number} left
   * @param {number} top
   */
  cellAt(left, top) {
    const second = { x: this.bounds.x + Math.floor(left / this.step), y: this.bounds.y + Math.floor(top / this.pitch) };
    const first = { x: second.x - 1, y: second.y };
    /** @param {Cell} spot */
    const distance = (spot) => Math.hypot(this.center(spot).x - left, this.center(spot).y - top);
    return distance(first) < distance(second) ? first : second;
  }
}
