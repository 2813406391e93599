// Draws a minefield, with its odds, a reason and the cascade.

import { boundsOf, cellsOf } from "../grid/layout.js";
import { motionAllowed } from "../lib/theme.js";
import { cellName, percent } from "../lib/words.js";

/** @import { Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */

/**
 * @typedef {object} Field All that is drawn. It may change between frames.
 * @property {string[]} rows the position: digits, "?" and "F"
 * @property {boolean} hex
 * @property {string[]} [mines] the board, once the game is over
 * @property {Cell[]} [exploded]
 * @property {boolean} [won]
 * @property {Analysis} [odds]
 * @property {Partial<Reason>} [proof] numbers, and the cells that they prove
 * @property {Cell | null} [target] the cell to open next
 * @property {Map<string, number>} [opensAt] when each cell of a cascade starts to open, by its name
 */

const FLAG = new Path2D("M.31 .2h.07v.6h-.07zM.38 .2l.38 .17-.38 .18z");
const TICK = new Path2D("M.28 .52l.06-.06 .1 .1 .22-.24 .06 .06-.28 .3z");
const MINE = new Path2D(
  "M.29 .5a.21 .21 0 1 1 .42 0a.21 .21 0 1 1-.42 0M.47 .19h.06v.62h-.06zM.19 .47h.62v.06h-.62z" +
  "M.3 .26l.44 .44-.04 .04-.44-.44zM.7 .26l.04 .04-.44 .44-.04-.04z");

const HEAT_STEPS = 20; // as in palette.css
const WAVE_MS = 28;
const LONGEST_CASCADE_MS = 700;
const OPENING_MS = 160;

/**
 * Times a cascade that starts now.
 * @param {Cell[][]} waves
 */
export function timeWaves(waves) {
  if (!motionAllowed()) return undefined;
  const [now, step] = [performance.now(), Math.min(WAVE_MS, LONGEST_CASCADE_MS / waves.length)];
  return new Map(waves.flatMap((wave, i) => wave.map((cell) => [cellName(cell), now + i * step])));
}

/**
 * @param {Field} field
 * @returns {Scene}
 */
export function fieldScene(field) {
  return {
    bounds: boundsOf(field.rows),
    hex: field.hex,

    draw(pen, now) {
      let animating = false;
      for (const cell of cellsOf(pen.visible)) {
        const seen = field.rows[cell.y]?.[cell.x] ?? "?";
        if (seen === "?" || seen === "F") {
          drawCovered(pen, field, cell, seen === "F");
          continue;
        }
        pen.tile(cell, "opened");
        if (seen !== "0") pen.text(cell, seen, `clue-${seen}`);
        const opened = (now - (field.opensAt?.get(cellName(cell)) ?? -Infinity)) / OPENING_MS;
        if (opened < 1) pen.tile(cell, "cover", 1 - Math.max(0, opened) ** 2);
        animating ||= opened < 1;
      }
      drawMarks(pen, field);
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
 * @param {Pen} pen
 * @param {Field} field
 * @param {Cell} cell
 * @param {boolean} flagged
 */
function drawCovered(pen, field, cell, flagged) {
  const chance = field.odds?.probabilities[cell.y]?.[cell.x] ?? undefined;
  const isMine = field.mines?.[cell.y]?.[cell.x] === "*";
  if (flagged || field.won) {
    const wrong = chance === 0 || (field.mines && !isMine);
    pen.tile(cell, wrong ? "safe" : "cover");
    pen.shape(cell, FLAG, field.won ? "good" : "bad");
  } else if (chance === undefined) {
    pen.tile(cell, "cover");
    if (isMine) pen.shape(cell, MINE, "text");
  } else if (chance === 0) {
    pen.tile(cell, "safe");
    pen.shape(cell, TICK, "good");
  } else {
    pen.tile(cell, `heat-${Math.round(chance * HEAT_STEPS)}`);
    if (chance === 1) pen.shape(cell, MINE, "paper");
    else pen.text(cell, percent(chance), chance < 0.6 ? "ink" : "paper", 0.36);
  }
}

/**
 * @param {Pen} pen
 * @param {Field} field
 */
function drawMarks(pen, { exploded = [], proof = {}, target, odds }) {
  for (const cell of exploded) {
    pen.tile(cell, "vermilion");
    pen.shape(cell, MINE, "paper");
  }
  for (const cell of proof.numbers ?? []) pen.outline(cell, "accent");
  for (const cell of proof.certain ?? []) {
    if (!odds) {
      pen.tile(cell, "faulty");
      pen.shape(cell, MINE, "bad");
    }
    pen.outline(cell, "bad");
  }
  for (const cell of proof.safe ?? []) {
    pen.tile(cell, "safe");
    pen.shape(cell, TICK, "good");
    pen.outline(cell, "good");
  }
  if (target) pen.ring(target, "text", 0.4);
}
