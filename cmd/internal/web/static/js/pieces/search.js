// What is known of one puzzle: the solutions found so far, and their number.

import { ask } from "../lib/api.js";
import { cellName } from "../lib/words.js";
import { cellsWith, copiesOf } from "./shapes.js";

/**
 * @typedef {"cover" | "gaps" | "best" | "fit"} Goal
 * @typedef {{puzzle: Puzzle, goal: Goal, distinct: boolean}} Question
 * @typedef {{signal: AbortSignal, onProgress: (progress: Progress) => void}} Watch
 */

const LARGEST_PAGE = 500;

export class Search {
  /** @type {Placement[][]} */ solutions = [];
  /** @type {string | undefined} the exact number of solutions, once known */ total;
  /** @type {Packed | undefined} the last answer */ last;

  #question;
  #listed = 0;
  /** @type {Set<string>} */ #seen = new Set();

  /** @param {Question} question */
  constructor(question) {
    this.#question = question;
  }

  /** Whether the goal has many solutions, and not one best. */
  get enumerable() {
    return this.#question.goal === "cover" || this.#question.goal === "gaps";
  }

  /**
   * Searches until the solution of this index is known, there is none, or time runs out.
   * @param {number} index
   * @param {Watch} watch
   */
  async find(index, watch) {
    const { puzzle, goal, distinct } = this.#question;
    // One solution is found far sooner by itself than by listing. It need not be
    // the one that stands for its mirror images in a list, though.
    if (this.solutions.length === 0 && !(distinct && this.enumerable)) {
      this.last = goal === "fit" ? await fit(puzzle, watch) : await ask("pack", { puzzle, gaps: goal === "gaps", best: goal === "best" }, watch);
      if (this.last.status !== "solved" && !this.last.placements?.length) return;
      this.#add(this.last.placements ?? []);
    }
    while (this.enumerable && index >= this.solutions.length && String(this.solutions.length) !== this.total) {
      const limit = Math.min(Math.max(this.#listed, index + 1 - this.#listed), LARGEST_PAGE);
      const page = await ask("pack", { ...this.#request(), all: true, skip: this.#listed, limit }, watch);
      const { solutions = [] } = page;
      for (const solution of solutions) this.#add(solution);
      this.#listed += solutions.length;
      this.#learn(page);
      if (solutions.length === 0 || page.status !== "stopped") return;
    }
  }

  /** @param {Watch} watch */
  async count(watch) {
    this.#learn(await ask("pack", { ...this.#request(), count: true }, watch));
  }

  #request() {
    const { puzzle, goal, distinct } = this.#question;
    return { puzzle, distinct, gaps: goal === "gaps" };
  }

  /** @param {Packed} answer */
  #learn(answer) {
    this.last = answer;
    this.total = answer.count ?? this.total;
  }

  /** @param {Placement[]} solution */
  #add(solution) {
    const key = solution.map(({ cells }) => cells.map(cellName).join(" ")).sort().join("/");
    if (!this.#seen.has(key)) this.solutions.push(solution);
    this.#seen.add(key);
  }
}

/**
 * Fits pieces to holes. The table that fit takes has each copy below the last.
 * @param {Puzzle} puzzle
 * @param {Watch} watch
 * @returns {Promise<Packed>}
 */
async function fit({ board, pieces, flip }, { signal }) {
  const open = cellsWith(board, ".").length;
  const copies = pieces.flatMap((piece) => {
    const usable = Math.min(copiesOf(piece)[1], Math.floor(open / cellsWith(piece.rows, "#").length));
    return Array.from({ length: usable }, () => piece);
  });
  const width = pieces.reduce((widest, { rows }) => Math.max(widest, rows[0]?.length ?? 0), 1);
  /** @param {string} row */
  const digits = (row) => row.replaceAll("#", "1").replaceAll(".", "0");
  const table = ["", ...copies.flatMap(({ rows }) => [...rows, ""])].map((row) => digits(row).padEnd(width, "0"));
  const { filled, placements } = await ask("fit", { game_board: board.map(digits), table, flip }, { signal });
  return { status: "solved", reason: "", filled, placements: placements.map(({ piece, cells }) => ({ piece: copies[Number(piece)]?.name ?? "", cells })) };
}
