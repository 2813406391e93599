// Entering a position from another game, which is analysed at every change.

import { boundsOf } from "../grid/layout.js";
import { strokeRows, withCell } from "../grid/rows.js";
import { ask, isAbandoned, Latest } from "../lib/api.js";
import { chosen, part } from "../lib/dom.js";
import { describeError, PATIENCE_MS, showVerdict } from "../lib/notice.js";
import { count, magnitude, percent, sentence } from "../lib/words.js";
import { reachOf } from "./reach.js";
import { showReasons } from "./reasons.js";
import { fieldScene } from "./scene.js";

/** @import { Grid } from "../grid/grid.js" */
/** @import { Field } from "./scene.js" */

/** @typedef {{grid: string[], mines: number, neighbors: string, wrap: boolean, trust_flags: boolean}} Study A request to analyse. */

export class Analyst {
  #grid;
  #commit;
  #analyses = new Latest();

  /**
   * @param {Grid} grid
   * @param {(study: Study) => void} commit called after each edit
   */
  constructor(grid, commit) {
    this.#grid = grid;
    this.#commit = commit;
  }

  /** @param {Study} study */
  async show(study) {
    /** @type {Field} */
    const field = { rows: study.grid, hex: study.neighbors === "hex" };
    this.#edit(study, field);
    const signal = this.#analyses.next();
    const waiting = setTimeout(() => signal.aborted || showVerdict("mines-verdict", "busy", "Analysing", "Counting the layouts that fit."), PATIENCE_MS);
    try {
      const analysis = await ask("mines/analyze", { ...study, explain: true }, { signal }).finally(() => clearTimeout(waiting));
      showAnalysis(analysis);
      showReasons(this.#grid, field, analysis.reasons ?? []);
      Object.assign(field, { odds: analysis, proof: analysis.conflict, target: analysis.safe.length > 0 ? null : analysis.best });
      field.reach = await reachOf({ ...boundsOf(study.grid), ...study });
    } catch (error) {
      if (isAbandoned(error)) return;
      showVerdict("mines-verdict", "bad", "Not analysed", describeError(error));
      showReasons(this.#grid, field, []);
    }
  }

  leave() {
    this.#analyses.abandon();
  }

  /**
   * @param {Study} study
   * @param {Field} field
   */
  #edit(study, field) {
    /** @param {string[]} grid */
    const commit = (grid) => this.#commit({ ...study, grid });
    /** @param {string[]} rows */
    const preview = (rows) => {
      field.rows = rows;
      this.#grid.redraw();
    };
    this.#grid.show(fieldScene(field), {
      stroke: (_, erases) => strokeRows(study.grid, erases ? "?" : chosen(part("mines-brushes")), preview, commit),
      key: (key, cell) => {
        if (!/^[\d?f]$/.test(key)) return false;
        commit(withCell(study.grid, cell, key.toUpperCase()));
        // Typing runs on, as in a text.
        const atEnd = cell.x + 1 === study.grid[0]?.length && cell.y + 1 < study.grid.length;
        this.#grid.goTo(atEnd ? { x: 0, y: cell.y + 1 } : { x: cell.x + 1, y: cell.y });
        return true;
      },
    });
  }
}

/** @param {Analysis} analysis */
function showAnalysis({ status, layouts, probabilities, safe, certain, best, win, conflict }) {
  if (status === "impossible") return showVerdict("mines-verdict", "bad", "Impossible", sentence(conflict?.text ?? "no layout fits"));
  const sure = `${count(safe.length, "safe cell")}, ${count(certain.length, "sure mine")}`;
  if (layouts === null) return showVerdict("mines-verdict", "warn", "Too hard to count", `Proved before the search stopped: ${sure}.`);

  const fitting = layouts === "1" ? "One layout fits." : `${magnitude(layouts)} layouts fit.`;
  const winning = win === undefined ? "" : ` Perfect play wins ${percent(win)}% of the time.`;
  if (safe.length > 0) return showVerdict("mines-verdict", "good", sure, `${fitting} The other cells show their chance of a mine, in per cent.`);
  if (!best) return showVerdict("mines-verdict", "good", "Nothing is left to open", fitting);
  const risk = percent(probabilities[best.y]?.[best.x] ?? 0);
  showVerdict("mines-verdict", "warn", "No cell is safe", `The ringed cell is the best guess, with ${risk}% risk. ${fitting}${winning}`);
}
