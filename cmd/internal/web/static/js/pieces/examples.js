// The puzzles and the boards to start from.

import { placesIn } from "./lattice.js";
import { without } from "./puzzle.js";

/** @import { Box } from "./lattice.js" */

/** @type {(lattice: Lattice, ...size: number[]) => Place[]} */
const box = (lattice, ...size) => placesIn(lattice, { low: [0, 0, 0], size });

/**
 * Cuts two corners off a rhombus. On triangles z is 0 or 1, so x + y + z numbers the strips across it.
 * @param {Lattice} lattice
 * @param {number} side
 */
function hexagon(lattice, side) {
  const width = lattice === "hex" ? 2 * side - 1 : 2 * side;
  const firstStrip = width - side;
  return box(lattice, width, width).filter(([x = 0, y = 0, z = 0]) => x + y + z >= firstStrip && x + y + z < firstStrip + width);
}

/**
 * Returns the ways to fill a box, for the Fill menu.
 * @param {Lattice} lattice
 * @param {Box} within
 */
export function boardShapes(lattice, within) {
  const [width = 1] = within.size;
  const nothing = { name: "Nothing", cells: [] };
  if (lattice === "square" || lattice === "cube") return [{ name: "Every cell", cells: placesIn(lattice, within) }, nothing];
  return [
    { name: "A parallelogram", cells: placesIn(lattice, within) },
    { name: "A hexagon", cells: hexagon(lattice, Math.ceil(width / 2)) },
    { name: "A triangle", cells: box(lattice, width, width).filter(([x = 0, y = 0, z = 0]) => x + y + z < width) },
    nothing,
  ];
}

/** @type {Record<string, {title: string, puzzle: PuzzleFile}>} */
export const BLANKS = {
  square: { title: "Squares", puzzle: { board: box("square", 8, 6) } },
  hex: { title: "Hexagons", puzzle: { grid: "hex", board: hexagon("hex", 4) } },
  triangle: { title: "Triangles", puzzle: { grid: "triangle", board: hexagon("triangle", 3) } },
  cube: { title: "Cubes", puzzle: { grid: "cube", board: box("cube", 3, 3, 3) } },
};

const PENTOMINOES = [{ set: "pentominoes" }];

/** @type {Record<string, {title: string, puzzle: object}>} as the engine reads them */
export const EXAMPLES = {
  rectangle: { title: "Pentominoes in 10×6", puzzle: { board: box("square", 10, 6), pieces: PENTOMINOES } },
  courtyard: {
    title: "A square with a hole",
    puzzle: { board: without(box("square", 8, 8), [[3, 3], [4, 3], [3, 4], [4, 4]]), pieces: PENTOMINOES },
  },
  soma: { title: "The Soma cube", puzzle: { grid: "cube", board: box("cube", 3, 3, 3), pieces: [{ set: "soma" }] } },
  brick: { title: "Pentominoes in 5×4×3", puzzle: { grid: "cube", board: box("cube", 5, 4, 3), pieces: [{ set: "solid-pentominoes" }] } },
  tetrahexes: { title: "Tetrahexes in 7×4", puzzle: { grid: "hex", board: box("hex", 7, 4), pieces: [{ set: "tetrahexes" }] } },
  hexiamonds: { title: "Hexiamonds in a rhombus", puzzle: { grid: "triangle", board: box("triangle", 6, 6), pieces: [{ set: "hexiamonds" }] } },
  dominoes: { title: "A chessboard in dominoes", puzzle: { board: box("square", 8, 8), pieces: [{ name: "domino", rows: ["##"], count: "any" }] } },
  holes: {
    title: "Holes to fit",
    puzzle: {
      board: ["..#...#.#", "..##.##.#", "#######.#", ".##..##.#", ".###..###", "..#####.."],
      goal: "fit",
      pieces: [{ set: "one-sided-tetrominoes" }],
    },
  },
};
