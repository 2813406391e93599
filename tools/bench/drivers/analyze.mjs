// Times JSMinesweeper's probability engine on positions, warm, in CPU time.
// Arguments: its checkout, and a file with a {"grid","mines"} per line.
// It prints a {"layouts","nanoseconds"} per line.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { runInThisContext } from "node:vm";

const [checkout = "", positionsPath = ""] = process.argv.slice(2);

/**
 * @typedef {{index: number, isCovered(): boolean, setValue(value: number): void}} Tile
 * @typedef {{tiles: Tile[], getAdjacent(tile: Tile): Tile[]}} Board
 * @typedef {{process(): void, finalSolutionsCount: bigint}} Engine
 * @typedef {{grid: string[], mines: number}} Position
 */

// The sources are browser scripts that share one scope.
const sources = [
  "Utility/PrimeSieve.js",
  "Utility/Binomial.js",
  "client/Tile.js",
  "client/Board.js",
  "client/Brute_force.js",
  "client/solver_main.js",
  "client/solver_probability_engine.js",
].map((name) => readFileSync(join(checkout, "Minesweeper", name), "utf8"));

/** @type {{Board: new (...args: unknown[]) => Board, Engine: new (...args: unknown[]) => Engine, playStyle: number}} */
const peer = runInThisContext(`(() => {
  const console = { log() {}, warn() {}, error() {} };
  ${sources.join("\n")}
  const binomialCache = new BinomialCache(5000, 500, new Binomial(65000, 500));
  return { Board, Engine: ProbabilityEngine, playStyle: PLAY_STYLE_EFFICIENCY };
})()`);

/** @param {Position} position */
function load({ grid, mines }) {
  const board = new peer.Board(1, grid[0]?.length, grid.length, mines, 0, "safe");
  [...grid.join("")].forEach((char, i) => {
    if (char >= "0" && char <= "9") board.tiles[i]?.setValue(Number(char));
  });
  return board;
}

/**
 * The efficiency style makes the engine finish its count even after it finds a safe cell.
 * @param {Board} board
 * @param {number} mines
 */
function count(board, mines) {
  const numbers = [];
  const frontier = new Set();
  let covered = 0;
  for (const tile of board.tiles) {
    if (tile.isCovered()) {
      covered++;
      continue;
    }
    const seen = board.getAdjacent(tile).filter((other) => other.isCovered());
    if (seen.length > 0) numbers.push(tile);
    for (const other of seen) frontier.add(other);
  }
  const options = { verbose: false, playStyle: peer.playStyle };
  const engine = new peer.Engine(board, numbers, [...frontier], covered, mines, options);
  engine.process();
  return engine.finalSolutionsCount;
}

/**
 * Repeats some work for a while, and returns its mean CPU nanoseconds.
 * @param {() => void} work
 */
function time(work) {
  const start = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    work();
    const { user, system } = process.cpuUsage(start);
    if (user + system > 150_000) return Math.round((1000 * (user + system)) / runs);
  }
}

for (const line of readFileSync(positionsPath, "utf8").trim().split("\n")) {
  /** @type {Position} */
  const position = JSON.parse(line);
  const board = load(position);
  const layouts = String(count(board, position.mines));
  const nanoseconds = Math.min(...[1, 2, 3].map(() => time(() => count(board, position.mines))));
  process.stdout.write(`${JSON.stringify({ layouts, nanoseconds })}\n`);
}
