// The questions that can be put to a puzzle, what a search is doing, and what it found.

import { Checkbox, SelectField } from "../lib/controls.js";
import { isStaticSite } from "../lib/engine.js";
import { describeError } from "../lib/notice.js";
import { focusOn, html, setterOf, signal, useLayoutEffect, useRef } from "../lib/ui.js";
import { IconButton, Verdict } from "../lib/widgets.js";
import { count, magnitude, number, sentence } from "../lib/words.js";
import { changePuzzle, puzzle, store } from "./document.js";
import { hasManySolutions, isDistinct } from "./search.js";
import { cancel, canStep, countSolutions, failure, hiddenIn, reveal, running, search, solution, solve, step, timedOut } from "./solving.js";

const MIN_PROGRESS_SHOWN = 0.01; // until a search is this far, its bar only shows that it runs
const DOUBLE_CLICK_MS = 500;
const MAX_PLAIN_DIGITS = 15; // digits, as in magnitude

const GOALS = [
  ["cover", "Find a solution"],
  ["unique", "Is there exactly one solution?"],
  ["best", "Cover as much as possible"],
  ["fit", "Fit: one piece fills one hole"],
];

/** Just after Cancel, the buttons that take its place ignore the pointer, which may be in a double click. */
const justCancelled = signal(false);

/** @param {MouseEvent} event */
function onCancel({ detail: clicks }) {
  if (clicks > 1) return; // the first click started this search
  cancel();
  justCancelled.value = true;
  setTimeout(setterOf(justCancelled), DOUBLE_CLICK_MS, false);
}

export function Questions() {
  const isRunning = running.value !== undefined;
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) focusOn(isRunning ? "pieces-cancel" : "pieces-solve");
  }, [isRunning]);
  return html`
    <section>
      <div aria-busy=${String(isRunning)}><${Verdict} id="pieces-verdict" ...${headline()} /></div>
      <div ref=${row}>${isRunning ? html`<${Running} />` : html`<${Actions} />`}</div>
      ${solution.value && hasManySolutions(puzzle.value.goal) && html`<${Stepper} />`}
      ${store.doc.note && html`<p id="pieces-note" class="note">${sentence(store.doc.note)}</p>`}
      <${Rules} />
    </section>`;
}

function Actions() {
  const { pieces, goal } = puzzle.value;
  const isEmpty = pieces.length === 0;
  return html`
    <div class="cluster even ${justCancelled.value ? "ignores-pointer" : ""}">
      <button id="pieces-solve" class="primary" disabled=${isEmpty} onClick=${solve}>${goal === "fit" ? "Fit" : "Solve"}</button>
      <button id="pieces-reveal" disabled=${isEmpty} onClick=${reveal}>Reveal a piece</button>
      <button id="pieces-count" disabled=${isEmpty || !hasManySolutions(goal)} onClick=${countSolutions}>Count</button>
    </div>`;
}

function Running() {
  const done = running.value?.progress?.done ?? 0;
  const isKnown = done >= MIN_PROGRESS_SHOWN;
  return html`
    <div class="cluster">
      ${isKnown ? html`<progress key="known" aria-label="Progress" value=${done} />` : html`<progress key="unknown" aria-label="Progress" />`}
      <button id="pieces-cancel" onClick=${onCancel}>Cancel</button>
    </div>`;
}

function Stepper() {
  const total = search.value.total.value;
  return html`
    <div class="cluster stepper">
      <${IconButton} id="pieces-previous" icon="back" title="Previous solution" disabled=${!canStep(-1)} onClick=${() => step(-1)} />
      <b id="pieces-place">Solution ${number((store.doc.shown?.index ?? 0) + 1)}${total !== undefined && ` of ${magnitude(total)}`}</b>
      <${IconButton} id="pieces-next" icon="next" title="Next solution" disabled=${!canStep(1)} onClick=${() => step(1)} />
    </div>`;
}

/** @param {{name: "flip" | "turn" | "gaps" | "distinct"}} props and those of a Checkbox */
const Rule = ({ name, ...rest }) => html`
  <${Checkbox} id="pieces-${name}" checked=${name === "distinct" ? isDistinct(puzzle.value) : puzzle.value[name]}
    onChange=${() => store.edit(changePuzzle((old) => ({ ...old, [name]: !old[name] })))} ...${rest} />`;

/** @param {string} goal */
function setGoal(goal) {
  store.edit(changePuzzle((old) => ({ ...old, goal, ...(!hasManySolutions(goal) && { gaps: false, distinct: false }) })));
}

function Rules() {
  const { goal, grid } = puzzle.value;
  const goals = GOALS.filter(([name]) => name !== "fit" || grid === "square");
  return html`
    <div class="fields">
      <${SelectField} id="pieces-goal" label="Goal" class="whole" value=${goals.some(([name]) => name === goal) ? goal : "cover"}
        options=${goals} onChange=${setGoal} />
      <${Rule} name="turn" label="Pieces may turn" />
      <${Rule} name="flip" label=${grid === "cube" ? "Pieces may mirror" : "Pieces may flip"} />
      <${Rule} name="gaps" label="Gaps may stay" disabled=${!hasManySolutions(goal)} />
      <${Rule} name="distinct" label="Distinct solutions" title="Turned and mirrored copies of a solution count as one"
        disabled=${!hasManySolutions(goal) || goal === "unique"} />
    </div>`;
}

/** @returns {Headline} */
function headline() {
  const last = search.value.last.value;
  const total = search.value.total.value;
  const revealed = store.doc.shown?.revealed;
  if (running.value) return describeRunning(running.value);
  if (failure.value) return { tone: "bad", title: "Not solved", detail: describeError(failure.value) };
  if (puzzle.value.pieces.length === 0) return { tone: "info", title: "No pieces yet", detail: "Draw a piece, or use a set." };
  if (last?.status === "impossible") return { tone: "bad", title: "No solution", detail: sentence(last.reason) };
  if (timedOut.value) return describeStop(last);
  if (solution.value && revealed !== undefined) return describeHint(revealed, solution.value, total);
  if (total !== undefined) return describeTotal(total);
  if (!solution.value) return { tone: "info", title: "Ready to solve", detail: "Click or drag on the board to take cells away, or to add them." };
  return hasManySolutions(puzzle.value.goal) ? describeSolved() : describeCover(last);
}

/**
 * @param {{activity: string, seconds: number, progress?: PackProgress}} state
 * @returns {Headline}
 */
function describeRunning({ activity, seconds, progress }) {
  const found = BigInt(progress?.solutions ?? 0);
  const facts = [`${number(Math.floor(seconds))} s.`];
  if (found > 0) facts.push(`${count(found, "solution")} so far.`);
  else if (progress?.filled) facts.push(`${count(progress.filled, "cell")} covered so far.`);
  return { tone: "busy", title: activity, detail: facts.join(" ") };
}

/**
 * @param {Packed | undefined} answer
 * @returns {Headline}
 */
function describeStop(answer) {
  const found = answer?.at_least ?? "0";
  const cause = isStaticSite ? "The search reached its limit." : "The server’s time limit ran out; gridkit serve --timeout raises it.";
  return { tone: "warn", title: "Stopped before the answer", detail: found === "0" ? cause : `${cause} There are at least ${magnitude(found)} solutions.` };
}

/**
 * @param {number} revealed
 * @param {Placement[]} whole
 * @param {string | undefined} total
 * @returns {Headline}
 */
function describeHint(revealed, whole, total) {
  let owner = "A solution";
  if (total !== undefined) owner = total === "1" ? "The only solution" : `One of ${magnitude(total)} solutions`;
  return { tone: "info", title: `${revealed} of ${count(hiddenIn(whole).length, "piece")}`, detail: `${owner} has them here. Can you place the rest?` };
}

/**
 * @param {string} total
 * @returns {Headline}
 */
function describeTotal(total) {
  const kind = isDistinct(puzzle.value) ? "distinct solution" : "solution";
  const title = total === "1" ? `Exactly one ${kind}` : `${magnitude(total)} ${kind}s`;
  const detail = total.length > MAX_PLAIN_DIGITS ? `Exactly ${number(BigInt(total))}. ${symmetryRule()}` : symmetryRule();
  return { tone: puzzle.value.goal === "unique" && total !== "1" ? "warn" : "good", title, detail };
}

const symmetryRule = () => (isDistinct(puzzle.value) ? "Turned and mirrored copies count as one." : "Turned and mirrored copies are counted too.");

/** @returns {Headline} */
function describeSolved() {
  const asksIfUnique = puzzle.value.goal === "unique";
  const found = search.value.solutions.value.length;
  if (!asksIfUnique) return { tone: "good", title: "Solved", detail: "Step through the solutions, count them, or reveal one a piece at a time." };
  if (found < 2) return { tone: "warn", title: "At least one solution", detail: "The search stopped before it knew of a second." };
  return { tone: "warn", title: "More than one solution", detail: `Step on to see a second. ${symmetryRule()}` };
}

/**
 * @param {Packed | undefined} answer
 * @returns {Headline}
 */
function describeCover(answer) {
  const { status, filled = 0, bound } = answer ?? {};
  const open = puzzle.value.board.length;
  const title = `${number(filled)} of ${count(open, "cell")} filled`;
  if (status !== "stopped") return { tone: "good", title, detail: filled === open ? "No cell is left empty." : "No choice of pieces fills more." };
  return { tone: "warn", title, detail: `This is the best so far. ${bound ? `Up to ${number(bound)}` : "More"} may be possible.` };
}
