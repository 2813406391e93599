// The words around a puzzle: what a search is doing, and what it found.

import { button, find, input, part } from "../lib/dom.js";
import { showVerdict } from "../lib/notice.js";
import { count, magnitude, number, sentence } from "../lib/words.js";
import { cellsWith } from "./shapes.js";

/** @import { Question, Search } from "./search.js" */

/** @typedef {{index: number, revealed?: number}} Shown A solution, or only so many of its pieces. */

const VERDICT = "pieces-verdict";
const LEAST_SHOWN = 0.01; // until a search is this far, its bar only shows that it runs

/**
 * @param {string} activity
 * @param {number} seconds so far
 * @param {Progress | undefined} progress
 */
export function showRunning(activity, seconds, progress) {
  const bar = find("pieces-progress", HTMLProgressElement);
  if (progress && progress.done >= LEAST_SHOWN) bar.value = progress.done;
  else bar.removeAttribute("value");
  const [found, filled] = [BigInt(progress?.solutions ?? 0), progress?.filled ?? 0];
  const detail = found ? `${count(found, "solution")} so far.` : filled ? `${count(filled, "cell")} covered so far.` : "";
  showVerdict(VERDICT, "busy", activity, `${number(Math.floor(seconds))} s. ${detail}`);
  part(VERDICT).ariaBusy = "true"; // or a screen reader would read out every step
  swap("pieces-actions", "pieces-running");
}

export function hideRunning() {
  part(VERDICT).ariaBusy = null;
  swap("pieces-running", "pieces-actions");
}

/**
 * Shows one row of buttons in place of another, and keeps the focus in sight.
 * @param {string} from
 * @param {string} to
 */
function swap(from, to) {
  const focused = part(from).contains(document.activeElement);
  part(from).hidden = true;
  part(to).hidden = false;
  if (focused) part(to).querySelector("button")?.focus();
}

/**
 * @param {Question} question
 * @param {Search} search
 * @param {Shown | undefined} shown
 */
export function showOutcome(question, search, shown) {
  const { puzzle, goal } = question;
  const { total, last, enumerable } = search;
  const open = cellsWith(puzzle.board, ".").length;
  const solution = shown && search.solutions[shown.index];
  part("pieces-summary").textContent = count(open, "open cell");
  button("pieces-solve").textContent = goal === "fit" ? "Fit" : "Solve";
  button("pieces-solve").disabled = button("pieces-reveal").disabled = puzzle.pieces.length === 0;
  button("pieces-count").disabled = puzzle.pieces.length === 0 || !enumerable;
  input("pieces-distinct").disabled = !enumerable;
  part("pieces-stepper").hidden = !solution || !enumerable;
  if (shown) showPlace(shown.index, total);

  if (puzzle.pieces.length === 0) showVerdict(VERDICT, "info", "No pieces yet", "Draw a piece, or use a named set.");
  else if (last?.status === "impossible") showVerdict(VERDICT, "bad", "No solution", sentence(last.reason));
  else if (solution && shown.revealed !== undefined) showHint(shown.revealed, solution);
  else if (total !== undefined) showTotal(total, question.distinct);
  else if (solution && last?.filled !== undefined) showFilled(last, open);
  else if (solution) showVerdict(VERDICT, "good", "Solved", "Step through the solutions, count them, or reveal one a piece at a time.");
  else if (last) showStopped(last);
  else showVerdict(VERDICT, "info", "Ready to solve", "Click cells of the board to block or open them.");
}

/** @param {Packed} answer */
export function showStopped({ at_least: found = "0" }) {
  const known = found === "0" ? "" : ` There are at least ${magnitude(found)} solutions.`;
  showVerdict(VERDICT, "warn", "Stopped before the answer", `The server’s time limit ran out; gridkit serve --timeout raises it.${known}`);
}

/**
 * @param {number} index
 * @param {string | undefined} total
 */
function showPlace(index, total) {
  part("pieces-place").textContent = total === undefined ? `Solution ${number(index + 1)}` : `Solution ${number(index + 1)} of ${magnitude(total)}`;
  button("pieces-previous").disabled = index === 0;
  button("pieces-next").disabled = String(index + 1) === total;
}

/**
 * @param {number} revealed
 * @param {Placement[]} solution
 */
function showHint(revealed, solution) {
  const hidden = solution.filter(({ given }) => !given).length;
  showVerdict(VERDICT, "info", `${revealed} of ${count(hidden, "piece")}`, "A solution has them here. Can you place the rest?");
}

/**
 * @param {string} total
 * @param {boolean} distinct
 */
function showTotal(total, distinct) {
  const title = `${magnitude(total)} ${distinct ? "distinct " : ""}${total === "1" ? "solution" : "solutions"}`;
  const rule = distinct ? "Turned and mirrored copies count as one." : "Turned and mirrored copies are counted too.";
  showVerdict(VERDICT, "good", title, total.length > 15 ? `Exactly ${number(BigInt(total))}. ${rule}` : rule);
}

/**
 * @param {Packed} answer
 * @param {number} open
 */
function showFilled({ status, filled = 0, bound = 0 }, open) {
  const title = `${number(filled)} of ${count(open, "cell")} filled`;
  if (status === "stopped") showVerdict(VERDICT, "warn", title, `Stopped at the time limit. Up to ${number(bound)} may be possible.`);
  else showVerdict(VERDICT, "good", title, filled === open ? "No cell is left empty." : "No choice of pieces fills more.");
}
