// Draws a minefield, with its odds, a reason and the cascade.

import { boundsOf, cellsOf } from "../grid/layout.js";
import { inkOn, motionAllowed } from "../lib/theme.js";
import { cellName, percent } from "../lib/words.js";

/** @import { Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */

/**
 * @typedef {object} Field All that is drawn.
 * @property {string[]} rows the position: digits, "?" and "F"
 * @property {boolean} hex
 * @property {string[]} [mines] the board, once the game is over
 * @property {Cell[]} [exploded]
 * @property {boolean} [won]
 * @property {Analysis} [odds]
 * @property {Partial<Reason> & {known?: Cell[]}} [proof] numbers, the mines known beside them, and what they prove
 * @property {Cell | null} [target] the cell to open next
 * @property {Cell} [played] the cell that the player of a replay clicks next
 * @property {Partial<Cell>[]} [pressed] cells whose click the engine has yet to answer
 * @property {Cell[][][]} [reach] the neighbours of each cell, to mark around the one in focus
 * @property {Map<string, number>} [opensAt] when each cell of a cascade starts to open, by its name
 */

const FLAG = new Path2D("M.31 .2h.07v.6h-.07zM.38 .2l.38 .17-.38 .18z");
const TICK = new Path2D("M.28 .52l.06-.06 .1 .1 .22-.24 .06 .06-.28 .3z");
const MINE = new Path2D(
  "M.29 .5a.21 .21 0 1 1 .42 0a.21 .21 0 1 1-.42 0M.47 .19h.06v.62h-.06zM.19 .47h.62v.06h-.62z" +
  "M.3 .26l.44 .44-.04 .04-.44-.44zM.7 .26l.04 .04-.44 .44-.04-.04z");

const HEAT_STEPS = 20; // as in palette.css
const MANY_CELLS = 10;
const WAVE_MS = 28;
const MAX_CASCADE_MS = 700;
const OPENING_MS = 160;

/**
 * Times a cascade that starts now.
 * @param {Cell[][]} waves
 */
export function timeWaves(waves) {
  if (!motionAllowed()) return undefined;
  const now = performance.now();
  const step = Math.min(WAVE_MS, MAX_CASCADE_MS / waves.length);
  return new Map(waves.flatMap((wave, i) => wave.map((cell) => [cellName(cell), now + i * step])));
}

/**
 * @param {Field} field
 * @returns {Scene}
 */
export function fieldScene(field) {
  const background = commonestChance(field.odds);
  return {
    bounds: boundsOf(field.rows),
    hex: field.hex,
    followsFocus: () => field.reach !== undefined,

    draw(pen, now, focus) {
      let animating = false;
      for (const cell of cellsOf(pen.visible)) {
        const seen = field.rows[cell.y]?.[cell.x] ?? "?";
        if (seen === "?" || seen === "F") {
          drawCovered(pen, field, cell, background);
          continue;
        }
        pen.tile(cell, "opened");
        if (seen !== "0") pen.text(cell, seen, `clue-${seen}`);
        const opened = (now - (field.opensAt?.get(cellName(cell)) ?? -Infinity)) / OPENING_MS;
        if (opened < 1) pen.tile(cell, "cover", 1 - Math.max(0, opened) ** 2);
        animating ||= opened < 1;
      }
      for (const cell of (focus && field.reach?.[focus.y]?.[focus.x]) ?? []) pen.outline(cell, "gray");
      drawProof(pen, field);
      drawClicks(pen, field);
      pen.rulers("muted");
      return animating;
    },

    describe(cell) {
      const seen = field.rows[cell.y]?.[cell.x];
      const chance = field.odds?.probabilities[cell.y]?.[cell.x] ?? undefined;
      const words = [seen === "?" ? "covered" : seen === "F" ? "flag" : seen];
      if (field.mines?.[cell.y]?.[cell.x] === "*") words.push("mine");
      if (chance !== undefined) words.push(chance === 0 ? "safe" : chance === 1 ? "a sure mine" : `${percent(chance, 1)}% chance of a mine`);
      return `${cellName(cell)}: ${words.join(", ")}`;
    },
  };
}

/**
 * Returns the chance that many cells share, as those far from any number do. In
 * colour they would drown the cells that matter.
 * @param {Analysis | undefined} odds
 */
function commonestChance(odds) {
  /** @type {Map<number, number>} */
  const cells = new Map();
  for (const chance of odds?.probabilities.flat() ?? []) {
    if (chance && chance < 1) cells.set(chance, (cells.get(chance) ?? 0) + 1);
  }
  const [commonest] = [...cells].sort((a, b) => b[1] - a[1]);
  return commonest && commonest[1] >= MANY_CELLS ? commonest[0] : undefined;
}

/**
 * @param {Pen} pen
 * @param {Field} field
 * @param {Cell} cell
 * @param {number | undefined} background the chance that is left without a colour
 */
function drawCovered(pen, field, cell, background) {
  const chance = field.odds?.probabilities[cell.y]?.[cell.x] ?? undefined;
  const isMine = field.mines?.[cell.y]?.[cell.x] === "*";
  if (field.rows[cell.y]?.[cell.x] === "F" || field.won) {
    const wrong = chance === 0 || (field.mines && !isMine);
    pen.tile(cell, wrong ? "safe" : "cover");
    pen.shape(cell, FLAG, field.won ? "good" : "bad");
  } else if (chance === undefined) {
    pen.tile(cell, "cover");
    if (isMine) pen.shape(cell, MINE, "text");
  } else if (chance === 0) {
    pen.tile(cell, "safe");
    pen.shape(cell, TICK, "good");
  } else if (chance === background) {
    pen.tile(cell, "cover");
    pen.text(cell, percent(chance), "on-cover", 0.36);
  } else {
    const heat = `heat-${Math.round(chance * HEAT_STEPS)}`;
    pen.tile(cell, heat);
    if (chance === 1) pen.shape(cell, MINE, inkOn(heat));
    else pen.text(cell, percent(chance), inkOn(heat), 0.38);
  }
}

/**
 * @param {Pen} pen
 * @param {Field} field
 */
function drawProof(pen, { rows, proof = {}, target, played }) {
  const { numbers = [], known = [], certain = [], safe = [] } = proof;
  /** @type {(cell: Cell, fill: string, mark: Path2D, ink: string) => void} */
  const markUnlessFlagged = (cell, fill, mark, ink) => {
    const isFlagged = rows[cell.y]?.[cell.x] === "F"; // a flag stays in sight, since it stops a click
    pen.tile(cell, fill);
    pen.shape(cell, isFlagged ? FLAG : mark, isFlagged ? "bad" : ink);
  };
  for (const cell of [...known, ...certain]) markUnlessFlagged(cell, "faulty", MINE, "bad");
  for (const cell of safe) markUnlessFlagged(cell, "safe", TICK, "good");
  for (const cell of numbers) pen.outline(cell, "accent");
  for (const cell of certain) pen.outline(cell, "bad");
  for (const cell of safe) pen.outline(cell, "good");
  if (target && !safe.map(cellName).includes(cellName(target))) pen.ring(target, played ? "good" : "text", 0.44);
}

/**
 * @param {Pen} pen
 * @param {Field} field
 */
function drawClicks(pen, { rows, exploded = [], played, pressed = [] }) {
  for (const cell of exploded) {
    pen.tile(cell, "vermilion");
    pen.shape(cell, MINE, "paper");
  }
  for (const { x = -1, y = -1 } of pressed) {
    if (rows[y]?.[x] === "?") pen.tile({ x, y }, "opened", 0.6);
  }
  if (played) pen.ring(played, "text", 0.62);
}
