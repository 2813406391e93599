// A small game in Tiled's format. It has one key and two doors, and the player who
// opens the wrong one can never reach the throne.

const CELL = 16; // pixels

const CONFIG = `solid = ["layer:Walls"]

[world]
start = "yard.tmx"
goal = "throne"

[[warps]]
objects = "class:warp"
map = "map"
x = "x"
y = "y"

[[locks]]
doors = "class:door"
keys = "class:key"
spent = true
`;

/** @typedef {{name: string, type?: string, to?: {map: string, x: number, y: number}}} Thing */

/**
 * Writes a map in which # is a wall, and each letter is one of the things.
 * @param {string} name
 * @param {string[]} rows
 * @param {Record<string, Thing>} things
 * @returns {Upload}
 */
function tiledMap(name, rows, things) {
  const size = `width="${rows[0]?.length}" height="${rows.length}"`;
  const walls = rows.map((row) => [...row].map((char) => (char === "#" ? 1 : 0)).join(",")).join(",\n");
  const objects = Object.entries(things).map(([letter, thing], index) => {
    const y = rows.findIndex((row) => row.includes(letter));
    const x = rows[y]?.indexOf(letter) ?? 0;
    const properties = Object.entries(thing.to ?? {}).map(([key, value]) => `<property name="${key}" value="${value}"/>`);
    return `  <object id="${index + 1}" name="${thing.name}" type="${thing.type ?? ""}" x="${x * CELL}" y="${y * CELL}" width="${CELL}" height="${CELL}">
   <properties>${properties.join("")}</properties>
  </object>`;
  });
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" ${size} tilewidth="${CELL}" tileheight="${CELL}">
 <tileset firstgid="1" name="stone" tilewidth="${CELL}" tileheight="${CELL}" tilecount="1" columns="1"/>
 <layer id="1" name="Walls" ${size}><data encoding="csv">
${walls}
</data></layer>
 <objectgroup id="2" name="Things">
${objects.join("\n")}
 </objectgroup>
</map>
`;
  return { path: `castle/${name}.tmx`, text };
}

/** @type {(name: string, map: string, x: number, y: number) => Thing} */
const warp = (name, map, x, y) => ({ name, type: "warp", to: { map, x, y } });

const YARD = tiledMap("yard", [
  "##################",
  "#.......#H#......#",
  "#.##.........##..#",
  "#.##.........##..#",
  "#................#",
  "#...S....##......#",
  "#........##...####",
  "#..............C.#",
  "##################",
], { S: { name: "spawn" }, H: warp("gate", "hall", 7, 7), C: warp("stairs", "cellar", 2, 1) });

const CELLAR = tiledMap("cellar", [
  "############",
  "#Y...#.....#",
  "#....#.###.#",
  "####.#.#K..#",
  "#......#####",
  "############",
], { Y: warp("stairs", "yard", 14, 7), K: { name: "iron key", type: "key" } });

const HALL = tiledMap("hall", [
  "###############",
  "#####..T..#####",
  "#####.....#####",
  "#######D#######",
  "#...#.........#",
  "#...P...#.#.#.#",
  "#...#.........#",
  "#####.........#",
  "#######Y#######",
  "###############",
], {
  T: { name: "throne" },
  D: { name: "great door", type: "door" },
  P: { name: "pantry door", type: "door" },
  Y: warp("gate", "yard", 9, 2),
});

export const GAME = [YARD, CELLAR, HALL, { path: "castle/gridkit.toml", text: CONFIG }];
