// Entering a position from another game, which is analysed at every change.

import { boundsOf } from "../grid/layout.js";
import { Segments } from "../lib/controls.js";
import { describeError } from "../lib/notice.js";
import { queryRoute } from "../lib/query.js";
import { html, setterOf, signal, useDelayed } from "../lib/ui.js";
import { History, Icon, Verdict } from "../lib/widgets.js";
import { count, magnitude, percent, sentence } from "../lib/words.js";
import { STANDARD_RULES, store } from "./document.js";
import { grid, Minefield } from "./minefield.js";
import { shownRows } from "./play.js";
import { highlightedStep, Reasons } from "./reasons.js";

/** @import { Tool } from "../grid/grid.js" */
/** @import { Doc, Study } from "./document.js" */

const CLUES = [..."0123456789"];
const POINTER = "pointer"; // the brush that only moves the cursor

const brush = signal(POINTER);

const analysed = queryRoute("mines/analyze", () => (store.doc.mode === "analyse" && study().mines !== null ? { ...study(), explain: true } : undefined));

/** @returns {Study} */
export const study = () => store.doc.study ?? { grid: ["?"], mines: 0, ...STANDARD_RULES, trust_flags: false };

/** @returns {Study} */
export function studyOfGame() {
  const { mines, neighbors, wrap } = store.doc.game;
  return { grid: shownRows(), mines, neighbors, wrap, trust_flags: false };
}

/**
 * Returns an action that writes one character into cells of the position.
 * @param {Cell[]} cells
 * @param {string} char
 * @returns {(doc: Doc) => Doc}
 */
const writeCells = (cells, char) => (doc) => {
  if (!doc.study) return doc;
  const rows = doc.study.grid.map((row) => [...row]);
  for (const { x, y } of cells) rows[y]?.splice(x, 1, char);
  return { ...doc, study: { ...doc.study, grid: rows.map((row) => row.join("")) } };
};

/** Where the next character goes, in reading order, for as long as the user only types. It may be past the last cell. */
let caret = -1;

/**
 * Typing runs on, as in a text, and Backspace takes back what was typed. Anywhere else it erases the cursor's cell.
 * @param {string} key
 */
export function typeKey(key) {
  const { width, height } = boundsOf(study().grid);
  /** @param {number} index */
  const cellAt = (index) => ({ x: index % width, y: Math.floor(index / width) });
  const last = width * height - 1;
  const cursor = grid.cursor.y * width + grid.cursor.x;
  if (key === "backspace") {
    const isTyping = Math.min(caret, last) === cursor;
    caret = isTyping ? Math.max(0, caret - 1) : cursor;
    store.edit(writeCells([cellAt(caret)], "?"));
  } else if (key === "delete") {
    store.edit(writeCells([grid.cursor], "?"));
    return true;
  } else if ([...CLUES, "?", "f"].includes(key)) {
    caret = cursor + 1;
    store.edit(writeCells([grid.cursor], key.toUpperCase()));
  } else {
    return false;
  }
  grid.goTo(cellAt(Math.min(caret, last)));
  return true;
}

/** @type {Tool} */
const POINTING = {
  key: typeKey,
  press(cell, secondary) {
    caret = -1;
    const isFlagged = study().grid[cell.y]?.[cell.x] === "F";
    if (secondary) store.edit(writeCells([cell], isFlagged ? "?" : "F"));
  },
};

/** @type {Tool} */
const PAINTING = {
  key: typeKey,
  stroke(_, erases) {
    const gesture = store.gesture();
    /** @type {Cell[]} */
    const cells = [];
    caret = -1;
    return {
      paint(cell) {
        cells.push(cell);
        gesture.update(writeCells(cells, erases ? "?" : brush.value));
      },
      finish() {},
      cancel: gesture.cancel,
    };
  },
};

/** @type {(name: string, picture: unknown) => unknown} */
const named = (name, picture) => html`<span class="pictured" title=${name}>${picture}<span class="visually-hidden">${name}</span></span>`;

const BRUSHES = [
  [POINTER, named("Choose a cell, and type", html`<${Icon} name="dig" />`)],
  ["?", named("Covered", html`<i class="swatch covered" />`)],
  ["F", named("Flag", html`<${Icon} name="flag" />`)],
  ...CLUES.map((clue) => [clue, clue]),
];

const freshAnalysis = () => (analysed.value.fresh ? analysed.value.answer : undefined);

export function AnalysisStage() {
  const analysis = freshAnalysis();
  const field = {
    rows: study().grid,
    odds: analysis,
    proof: analysis?.conflict ?? highlightedStep({ reasons: analysis?.reasons ?? [] }),
    target: analysis?.safe.length === 0 ? analysis.best : null,
  };
  return html`
    <div class="toolbar">
      <${Segments} id="mines-brushes" label="Brush" value=${brush.value} options=${BRUSHES} onChange=${setterOf(brush)} />
      <${History} view="mines" store=${store} />
    </div>
    <${Minefield} field=${field} rules=${study()} tool=${brush.value === POINTER ? POINTING : PAINTING} />`;
}

export function AnalysisPanel() {
  const isSlow = useDelayed(analysed.value.pending);
  return html`
    <${Verdict} id="mines-verdict" ...${headline(isSlow)} />
    <${Reasons} reasons=${freshAnalysis()?.reasons ?? []} />`;
}

/**
 * @param {boolean} isSlow whether the last analysis is too old to stay on show
 * @returns {Headline}
 */
function headline(isSlow) {
  const { answer, error } = analysed.value;
  if (study().mines === null) return { tone: "warn", title: "How many mines?", detail: "The text does not say. Give the board’s total under Board." };
  if (error) return { tone: "bad", title: "Not analysed", detail: describeError(error) };
  if (isSlow || !answer) return { tone: "busy", title: "Analysing", detail: "Counting the layouts that fit." };
  return describeAnalysis(answer);
}

/**
 * @param {Analysis} analysis
 * @returns {Headline}
 */
function describeAnalysis({ status, layouts, probabilities, safe, certain, best, win, conflict }) {
  if (status === "impossible") return { tone: "bad", title: "Impossible", detail: sentence(conflict?.text ?? "no layout fits") };
  const sure = `${count(safe.length, "safe cell")}, ${count(certain.length, "sure mine")}`;
  if (layouts === null) return { tone: "warn", title: "Too hard to count", detail: `Proved before the search stopped: ${sure}.` };

  const fitting = layouts === "1" ? "One layout fits." : `${magnitude(layouts)} layouts fit.`;
  if (safe.length > 0) return { tone: "good", title: sure, detail: `${fitting} The other cells show their chance of a mine, in per cent.` };
  if (!best) return { tone: "good", title: "Nothing is left to open", detail: fitting };
  const winning = win === undefined ? "" : ` Perfect play wins ${percent(win)}% of the time.`;
  const risk = percent(probabilities[best.y]?.[best.x] ?? 0);
  return { tone: "warn", title: "No cell is safe", detail: `The ringed cell is the best guess, with ${risk}% risk. ${fitting}${winning}` };
}
