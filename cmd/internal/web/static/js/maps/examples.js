// The maps to start from: examples, each with a fault to find, and empty sheets.

import { GAME } from "./example-game.js";

/** @type {(path: string, rows: string[]) => Upload} */
const file = (path, rows) => ({ path, text: rows.map((row) => `${row}\n`).join("") });

const CUB_HEADER = ["NO ./north.xpm", "SO ./south.xpm", "WE ./west.xpm", "EA ./east.xpm", "F 92,64,51", "C 24,24,40", ""];

export const FIRST_EXAMPLE = file("keep.cub", [
  ...CUB_HEADER,
  "111111111      1111111111111",
  "100000001      1000000000001",
  "100N0000111111110011000110011",
  "10000000000000000011000110000",
  "10000000111111110000000000011",
  "100000001      1000000000001",
  "111101111      1111110111111",
  "   101              101",
  "   101   11111111   101",
  "   101   10000001   101",
  "111101111101001011111011111",
  "100000000000000000000000001",
  "101101101101001011111000001",
  "10000000110000001   1001001",
  "101101101 1111111   1000001",
  "100000001           1000001",
  "111111111           1111111",
]);

const CAVE = file("cave.txt", [
  "  111111111",
  "111000000011111",
  "100000000000001",
  "100011111000001",
  "10001   1000001",
  "10001111100000",
  "110000000001111",
  " 11111111111",
]);

const GARDEN = file("garden.ber", [
  "1111111111111",
  "1P0001000C001",
  "1011010111101",
  "10C000010C101",
  "1111011111101",
  "1C000000000E1",
  "1111111111111",
]);

const SHED = file("shed.xsb", [
  "  #######",
  "###     #",
  "# @ $ # ##",
  "# # $ ..",
  "#     # ##",
  "#########",
]);

/** @type {Record<string, {title: string, files: Upload[]}>} */
export const EXAMPLES = {
  world: { title: "A game with a softlock", files: GAME },
  cub: { title: "A cub3D map", files: [FIRST_EXAMPLE] },
  ber: { title: "A so_long map", files: [GARDEN] },
  sokoban: { title: "A Sokoban level", files: [SHED] },
  plain: { title: "A plain map", files: [CAVE] },
  blank: { title: "An empty sheet", files: [file("map.txt", [])] },
  "blank-cub": { title: "An empty sheet for cub3D", files: [file("map.cub", CUB_HEADER)] },
  "blank-ber": { title: "An empty sheet for so_long", files: [file("map.ber", [])] },
  "blank-sokoban": { title: "An empty sheet for Sokoban", files: [file("map.xsb", [])] },
};
