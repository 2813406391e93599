// Where puzzles come from, and where they go: files, examples, the calendar, and a drawing to cut out.

import { FileButtons, InputField, Menu, menuItems, SelectField } from "../lib/controls.js";
import { editText } from "../lib/dialog.js";
import { ask } from "../lib/engine.js";
import { download } from "../lib/files.js";
import { showError } from "../lib/notice.js";
import { html, setterOf, signal } from "../lib/ui.js";
import { same } from "../lib/values.js";
import { Icon } from "../lib/widgets.js";
import { refit } from "./board.js";
import { changePuzzle, puzzle, store } from "./document.js";
import { BLANKS, EXAMPLES } from "./examples.js";
import { fromFile, namesOf, placeOf, toFile, withBoard } from "./puzzle.js";
import { countSolutions, solution } from "./solving.js";

/** @import { Doc } from "./document.js" */

const LEAP_YEAR = 2000;
const MONTHS = Array.from({ length: 12 }, (_, month) => new Date(LEAP_YEAR, month).toLocaleString("en-US", { month: "short" }));

const millimetres = signal("20");

/**
 * @param {{file?: Upload, table?: Upload, problem?: number, puzzle?: object, calendar?: string}} request
 * @param {AbortSignal} [cancelled]
 * @returns {Promise<Doc>}
 */
async function read(request, cancelled) {
  const answer = await ask("puzzle", request, { signal: cancelled });
  const { problems = [], note } = answer;
  const { file, table, problem = 1 } = request;
  return {
    puzzle: fromFile(answer.puzzle),
    note: file && table ? `The board is ${file.path}, and the pieces are from ${table.path}.` : note,
    source: file && problems.length > 1 ? { file, problems, problem } : undefined,
  };
}

/**
 * @param {Parameters<typeof read>[0]} request
 * @param {Doc["shown"]} [shown]
 */
async function load(request, shown) {
  await store.request(async (_, cancelled) => {
    const opened = await read(request, cancelled);
    return () => ({ ...opened, shown });
  });
  refit();
  if (puzzle.value.goal === "count") countSolutions();
}

/**
 * Two files are the board and the table of a fitting. A browser gives them in no certain order, so their names decide if they can.
 * @param {Uploads} files
 */
export async function open([first, second, ...more]) {
  if (more.length > 0) throw new Error("open one puzzle at a time, or two grids to fit: the board and the table");
  const isSwapped = second && (/table|piece/i.test(first.path) || /board|hole/i.test(second.path));
  await load(isSwapped ? { file: second, table: first } : { file: first, table: second });
}

export const example = async () => ({ ...(await read({ puzzle: EXAMPLES.rectangle?.puzzle })), shown: { index: 0 } });

/** @param {string} name */
function openExample(name) {
  const today = new Date();
  const chosen = EXAMPLES[name];
  const loading = chosen ? load({ puzzle: chosen.puzzle }, { index: 0 }) : load({ calendar: `${today.getMonth() + 1}-${today.getDate()}` });
  loading.catch(showError);
}

/** @param {string} lattice */
function openBlank(lattice) {
  store.cancel();
  store.edit(() => ({ puzzle: fromFile(BLANKS[lattice]?.puzzle ?? {}) }));
  refit();
}

/** Returns the date that a calendar's board leaves uncovered. It is read off the board, so the two cannot disagree. */
function dateShown() {
  const cells = namesOf(puzzle.value.board);
  const [month = "", day = "", ...more] = puzzle.value.labels.filter((label) => !cells.has(String(placeOf(label)))).map(({ text }) => text);
  const isDate = MONTHS.includes(month) && Number(day) >= 1 && more.length === 0;
  return isDate ? { month: MONTHS.indexOf(month) + 1, day: Number(day) } : undefined;
}

/** @param {number} month from 1 */
const daysIn = (month) => new Date(LEAP_YEAR, month, 0).getDate();

/** @param {{month?: number, day?: number}} changes */
function setDate(changes) {
  store.request(async (_, cancelled) => {
    const { month = 1, day = 1 } = { ...dateShown(), ...changes };
    const { board, labels } = (await read({ calendar: `${month}-${Math.min(day, daysIn(month))}` }, cancelled)).puzzle;
    return changePuzzle((old) => ({ ...withBoard(old, board), labels }));
  }).catch(showError);
}

function DateFields() {
  if (!MONTHS.every((month) => puzzle.value.labels.some(({ text }) => text === month))) return null;
  const date = dateShown();
  const none = date ? [] : [["", "–"]];
  const months = MONTHS.map((name, i) => [String(i + 1), name]);
  const days = Array.from({ length: daysIn(date?.month ?? 1) }, (_, i) => [String(i + 1), String(i + 1)]);
  /** @type {(name: string) => (value: string) => void} */
  const set = (name) => (value) => setDate({ [name]: Number(value) });
  // Following store.busy puts the fields back if a new date is cancelled or fails.
  return html`
    <div class="fields" aria-busy=${String(store.busy)}>
      <${SelectField} id="pieces-month" label="Month" value=${String(date?.month ?? "")} options=${[...none, ...months]} onChange=${set("month")} />
      <${SelectField} id="pieces-day" label="Day" value=${String(date?.day ?? "")} options=${[...none, ...days]} onChange=${set("day")} />
    </div>`;
}

/** The engine's text is easier to read. The page's own JSON serves if that would lose something, or is out of reach. */
async function puzzleText() {
  const saved = puzzle.value;
  try {
    const { text } = await ask("puzzle", { puzzle: toFile(saved) });
    const reopened = await read({ file: { path: "", text } });
    if (same(reopened.puzzle, saved)) return text;
  } catch {
    // The JSON below needs no engine.
  }
  const lines = Object.entries(toFile(saved)).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

async function downloadPuzzle() {
  const text = await puzzleText();
  download({ path: text.startsWith("{") ? "puzzle.json" : "puzzle.txt", text });
}

async function editPuzzleText() {
  editText({
    title: "The puzzle as text",
    help: "Edit it, or paste a puzzle file in its place: text or JSON.",
    text: await puzzleText(),
    apply: (text) => open([{ path: "", text }]),
  });
}

/** The pieces lie as in a solution that is wholly on show, and otherwise apart. */
async function downloadCut() {
  const whole = store.doc.shown?.revealed === undefined ? solution.value : undefined;
  const placed = whole?.map(({ piece, cells }) => ({ piece, cells })) ?? [];
  const { file } = await ask("puzzle/cut", { puzzle: toFile({ ...puzzle.value, placed }), cell_size: Number(millimetres.value) });
  download(file);
}

export function Sources() {
  const { source } = store.doc;
  const problems = source?.problems.map((name, index) => [String(index + 1), `${index + 1}. ${name}`]) ?? [];
  return html`
    <section>
      <div class="cluster even">
        <${Menu} id="pieces-new" label="New puzzle…" items=${menuItems(BLANKS)} onPick=${openBlank} />
        <${Menu} id="pieces-example" label="Examples…" items=${[...menuItems(EXAMPLES), ["calendar", "Today’s calendar"]]} onPick=${openExample} />
      </div>
      <${DateFields} />
      ${source && html`
        <${Menu} id="pieces-problem" label="Problem ${source.problem} of ${problems.length}" items=${problems}
          onPick=${(/** @type {string} */ problem) => load({ file: source.file, problem: Number(problem) }).catch(showError)} />`}
    </section>`;
}

export const FileSection = () => html`
  <section>
    <h2 class="heading">File</h2>
    <${FileButtons} view="pieces" onOpen=${open} onText=${editPuzzleText} onDownload=${downloadPuzzle} />
    <div class="fields thirds cut">
      <${InputField} id="pieces-millimetres" label="Cell, in mm" type="number" min="1" step="any" required value=${millimetres.value}
        onCommit=${setterOf(millimetres)} />
      <button id="pieces-cut" disabled=${puzzle.value.pieces.length === 0} onClick=${() => downloadCut().catch(showError)}>
        <${Icon} name="download" />SVG for a laser cutter
      </button>
    </div>
    <p class="note">Or paste or drop a puzzle: text, JSON, a BurrTools file, or a board and a table to fit.</p>
  </section>`;
