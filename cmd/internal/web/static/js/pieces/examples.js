// The puzzles to start from, as the API takes them.

import { resized } from "../grid/rows.js";

/** @type {(width: number, height: number) => string[]} */
const open = (width, height) => resized([], width, height, ".");
const PENTOMINOES = [{ set: "pentominoes" }];

export const EMPTY_PUZZLE = { board: open(8, 6), flip: true, pieces: [] };

/** @type {Record<string, {puzzle: object, goal?: "fit"} | undefined>} */
export const EXAMPLES = {
  rectangle: { puzzle: { board: open(10, 6), pieces: PENTOMINOES } },
  courtyard: { puzzle: { board: [...open(8, 3), "...##...", "...##...", ...open(8, 3)], pieces: PENTOMINOES } },
  dominoes: { puzzle: { board: open(8, 8), pieces: [{ name: "domino", rows: ["##"], count: "any" }] } },
  holes: {
    goal: "fit",
    puzzle: {
      board: ["..#...#.#", "..##.##.#", "#######.#", ".##..##.#", ".###..###", "..#####.."],
      flip: false,
      pieces: [{ set: "one-sided-tetrominoes" }],
    },
  },
};
