// What is known of one puzzle: the solutions found so far, and their number.

import { ask } from "../lib/engine.js";
import { signal } from "../lib/ui.js";
import { toFile } from "./puzzle.js";

/** @import { Watch } from "../lib/engine.js" */

const MAX_PAGE_SIZE = 500;

/**
 * Reports whether a goal has solutions to count and step through, and not one answer.
 * @param {string} goal
 */
export const hasManySolutions = (goal) => goal !== "best" && goal !== "fit";

/**
 * The test for one solution always counts turned and mirrored copies as one.
 * @param {Puzzle} puzzle
 */
export const isDistinct = ({ goal, distinct }) => distinct || goal === "unique";

export class Search {
  solutions = signal(/** @type {Placement[][]} */ ([]));
  /** The exact number of solutions, once known. */
  total = signal(/** @type {string | undefined} */ (undefined));
  last = signal(/** @type {Packed | undefined} */ (undefined));

  #listed = 0;
  /** @type {Set<Placement[]>} the solutions on show that the listing has yet to come to */ #early = new Set();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
  }

  /**
   * Searches until the solution of this index is known, there is none, or time runs out.
   * @param {number} index
   * @param {Watch} watch
   */
  async find(index, watch) {
    const { goal, distinct } = this.puzzle;
    if (!hasManySolutions(goal)) return this.#cover(watch);
    if (this.solutions.value.length === 0 && goal === "unique") {
      const answer = await this.#ask({ unique: true }, watch);
      if (answer.unique) this.total.value = "1";
      this.#addEarly(answer.solutions ?? []);
      if (answer.status !== "solved") return undefined;
    } else if (this.solutions.value.length === 0 && !distinct) {
      // One solution is found far sooner by itself than by listing. It need not be the one that stands for its mirror images, though.
      const { status, placements = [] } = await this.#ask({}, watch);
      if (status !== "solved") return undefined;
      this.#addEarly([placements]);
    }
    return this.#list(index, watch);
  }

  /** @param {Watch} watch */
  async count(watch) {
    await this.#ask({ count: true, distinct: isDistinct(this.puzzle) }, watch);
  }

  /**
   * @param {number} index
   * @param {Watch} watch
   */
  async #list(index, watch) {
    while (index >= this.solutions.value.length && String(this.solutions.value.length) !== this.total.value) {
      const limit = Math.min(Math.max(this.#listed, index + 1 - this.#listed), MAX_PAGE_SIZE);
      const { status, solutions = [] } = await this.#ask({ all: true, distinct: isDistinct(this.puzzle), skip: this.#listed, limit }, watch);
      this.#addListed(solutions);
      if (solutions.length === 0 || status !== "stopped") return;
    }
  }

  /**
   * Keeps each better cover as it is reported, so that one is left however the search ends.
   * @param {Watch} watch
   */
  async #cover({ signal: cancelled, onProgress }) {
    if (this.last.value?.status === "solved") return;
    /** @param {Packed} answer */
    const keep = (answer) => {
      const isWorse = answer.status === "stopped" && (answer.filled ?? 0) < (this.last.value?.filled ?? 0);
      if (isWorse) return;
      this.last.value = answer;
      if (answer.status !== "impossible") this.solutions.value = [answer.placements ?? []];
    };
    /** @param {PackProgress} progress */
    const follow = (progress) => {
      const { filled, placements } = progress;
      if (placements && filled > (this.last.value?.filled ?? 0)) keep({ status: "stopped", reason: "", filled, placements });
      onProgress?.(progress);
    };
    keep(await ask("pack", { puzzle: toFile(this.puzzle) }, { signal: cancelled, onProgress: follow }));
  }

  /**
   * @param {object} question takes the place of the puzzle's own goal
   * @param {Watch} watch
   */
  async #ask(question, watch) {
    const answer = await ask("pack", { puzzle: toFile({ ...this.puzzle, goal: "cover", distinct: false }), ...question }, watch);
    this.last.value = answer;
    this.total.value = answer.count ?? this.total.value;
    return answer;
  }

  /** @param {Placement[][]} solutions found before the listing has begun */
  #addEarly(solutions) {
    this.#early = new Set(solutions);
    this.solutions.value = solutions;
  }

  /**
   * The listing comes to each early solution again, perhaps with pieces of one shape swapped. Whether
   * that is the same solution only the engine knows, so the listed one takes the early one's place.
   * @param {Placement[][]} solutions
   */
  #addListed(solutions) {
    const all = [...this.solutions.value];
    for (const listed of solutions) {
      const twin = [...this.#early].find((early) => keyOf(early, false) === keyOf(listed, false));
      if (!twin) {
        all.push(listed);
        continue;
      }
      this.#early.delete(twin);
      if (keyOf(twin, true) !== keyOf(listed, true)) all[all.indexOf(twin)] = listed;
    }
    this.solutions.value = all;
    this.#listed += solutions.length;
  }
}

/** @type {(solution: Placement[], withNames: boolean) => string} */
const keyOf = (solution, withNames) => solution.map(({ piece, cells, colors }) => JSON.stringify([withNames && piece, cells, colors])).sort().join();
