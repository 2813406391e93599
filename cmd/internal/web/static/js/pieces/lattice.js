// Lays the cells of each lattice out on a sheet of rows and columns, which a Grid can show.
//
// A "place" is a cell as puzzle files write it: [x, y] or [x, y, z]. A "spot" is its column and row on the sheet.

import { Layout } from "../grid/layout.js";
import { pointsUp, TriangleLayout } from "./triangles.js";

/**
 * @typedef {{low: Place, size: Place}} Box along x, y and z
 *
 * @typedef {object} Sheet
 * @property {Lattice} lattice
 * @property {Bounds} bounds
 * @property {(place: Place) => Cell} spotOf
 * @property {(spot: Cell) => Place | undefined} placeAt undefined between two layers
 * @property {{spot: Cell, text: string}[]} captions
 */

/**
 * The lattices that lie in a plane. Odd rows of hexagons are shifted right, so the hexagon [1, 2] is at column 2 of row 2.
 * The y of triangles runs upwards, so [1, 2, 0] is at column 4 of row -2. Writing 0 - y avoids a negative zero.
 */
const PLANES = {
  square: {
    spotOf: (/** @type {Place} */ [x = 0, y = 0]) => ({ x, y }),
    placeAt: (/** @type {Cell} */ { x, y }) => [x, y],
  },
  hex: {
    spotOf: (/** @type {Place} */ [x = 0, y = 0]) => ({ x: x + Math.floor(y / 2), y }),
    placeAt: (/** @type {Cell} */ { x, y }) => [x - Math.floor(y / 2), y],
  },
  triangle: {
    spotOf: (/** @type {Place} */ [x = 0, y = 0, z = 0]) => ({ x: 2 * x + y + z, y: 0 - y }),
    placeAt: (/** @type {Cell} */ spot) => [Math.floor((spot.x + spot.y) / 2), 0 - spot.y, pointsUp(spot) ? 0 : 1],
  },
};

/**
 * Returns the smallest box around some places.
 * @param {Place[]} places
 * @returns {Box}
 */
export function boxOf(places) {
  if (places.length === 0) return { low: [0, 0, 0], size: [1, 1, 1] };
  /** @type {(pick: (a: number, b: number) => number, axis: number) => number} */
  const extreme = (pick, axis) => places.map((place) => place[axis] ?? 0).reduce((a, b) => pick(a, b));
  const low = [0, 1, 2].map((axis) => extreme(Math.min, axis));
  return { low, size: low.map((least, axis) => extreme(Math.max, axis) - least + 1) };
}

/**
 * Lists the places of a box. On hexagons and triangles it is a parallelogram.
 * @param {Lattice} lattice
 * @param {Box} box
 */
export function placesIn(lattice, { low: [left = 0, top = 0, bottom = 0], size: [width = 1, height = 1, depth = 1] }) {
  /** @type {(from: number, length: number) => number[]} */
  const range = (from, length) => Array.from({ length }, (_, i) => from + i);
  const flat = range(top, height).flatMap((y) => range(left, width).map((x) => [x, y]));
  if (lattice === "triangle") return flat.flatMap((place) => [[...place, 0], [...place, 1]]);
  if (lattice === "cube") return range(bottom, depth).flatMap((z) => flat.map((place) => [...place, z]));
  return flat;
}

/**
 * Returns a sheet that holds these places.
 * @param {Lattice} lattice
 * @param {Place[]} places
 * @param {number} margin of empty cells around them, to draw on
 * @param {number} aspect the width of the frame over its height, by which layers are arranged
 * @returns {Sheet}
 */
export function sheetFor(lattice, places, margin, aspect = 1) {
  if (lattice === "cube") return layeredSheet(boxOf(places), aspect);
  const { spotOf, placeAt } = PLANES[lattice];
  const { low: [x = 0, y = 0], size: [width = 1, height = 1] } = boxOf(places.map(spotOf).map((spot) => [spot.x, spot.y]));
  const beside = lattice === "triangle" ? 2 * margin : margin; // a triangle is half a step wide
  const bounds = { x: x - beside, y: y - margin, width: width + 2 * beside, height: height + 2 * margin };
  return { lattice, bounds, spotOf, placeAt, captions: [] };
}

/**
 * Sets a box's layers side by side, in as many rows as make them largest. Each is seen from above, so its y runs
 * up the page, and has a row over it for its caption. A box of 2×2×3, with two layers to a row:
 *
 *     z=0 z=1
 *     ..  ..
 *     ..  ..
 *     z=2
 *     ..
 *     ..
 * @param {Box} box
 * @param {number} aspect
 * @returns {Sheet}
 */
function layeredSheet({ low: [left = 0, top = 0, bottom = 0], size: [width = 1, height = 1, depth = 1] }, aspect) {
  const across = width + 1;
  const down = height + 1;
  /** @param {number} columns */
  const roomNeeded = (columns) => Math.max((columns * across) / aspect, Math.ceil(depth / columns) * down);
  const layers = Array.from({ length: depth }, (_, layer) => layer);
  const perRow = layers.map((layer) => layer + 1).reduce((best, columns) => (roomNeeded(columns) < roomNeeded(best) ? columns : best));
  /** @param {number} layer */
  const origin = (layer) => ({ x: (layer % perRow) * across, y: Math.floor(layer / perRow) * down });

  return {
    lattice: "cube",
    bounds: { x: 0, y: 0, width: perRow * across - 1, height: Math.ceil(depth / perRow) * down },
    captions: layers.map((layer) => ({ spot: origin(layer), text: `z = ${bottom + layer}` })),
    spotOf: ([x = 0, y = 0, z = 0]) => ({ x: origin(z - bottom).x + x - left, y: origin(z - bottom).y + height - (y - top) }),
    placeAt({ x, y }) {
      const layer = Math.floor(y / down) * perRow + Math.floor(x / across);
      const isBetween = x % across === width || y % down === 0 || layer >= depth;
      return isBetween ? undefined : [left + (x % across), top + height - (y % down), bottom + layer];
    },
  };
}

/**
 * @param {Lattice} lattice
 * @param {Bounds} bounds
 * @param {number} size of a cell
 */
export function layoutOf(lattice, bounds, size) {
  return lattice === "triangle" ? new TriangleLayout(bounds, size) : new Layout(bounds, size, lattice === "hex");
}

/**
 * Returns the corners of a regular polygon around the origin, clockwise.
 * @param {number} sides
 * @param {number} radius
 * @param {number} start the angle of the first corner, from straight up
 */
function regular(sides, radius, start) {
  const angles = Array.from({ length: sides }, (_, i) => start + (2 * Math.PI * i) / sides);
  return angles.map((angle) => ({ x: radius * Math.sin(angle), y: -radius * Math.cos(angle) }));
}

const SQUARE = regular(4, Math.SQRT1_2, Math.PI / 4);
const HEXAGON = regular(6, 1 / Math.sqrt(3), 0);
const TRIANGLE_UP = regular(3, 1, 0);
const TRIANGLE_DOWN = regular(3, 1, Math.PI);

/**
 * Returns the corners of a cell around its centre, clockwise.
 * @param {Lattice} lattice
 * @param {Cell} spot
 */
export function shapeOf(lattice, spot) {
  if (lattice === "triangle") return pointsUp(spot) ? TRIANGLE_UP : TRIANGLE_DOWN;
  return lattice === "hex" ? HEXAGON : SQUARE;
}

/**
 * Returns the corners of cells, as Pen.shape takes them when it is given the spot 0,0.
 * @param {Lattice} lattice
 * @param {Cell[]} spots
 * @returns {Point[][]}
 */
export function polygonsOf(lattice, spots) {
  const layout = layoutOf(lattice, { x: 0, y: 0, width: 1, height: 1 }, 1);
  const origin = layout.corner({ x: 0, y: 0 });
  return spots.map((spot) => {
    const center = layout.center(spot);
    return shapeOf(lattice, spot).map(({ x, y }) => ({ x: x + center.x - origin.x, y: y + center.y - origin.y }));
  });
}
