// Pieces: a board and pieces are drawn, then fitted, solved or counted.

import { Grid } from "../grid/grid.js";
import { boundsOf } from "../grid/layout.js";
import { resized, strokeRows } from "../grid/rows.js";
import { ask, isAbandoned, Latest } from "../lib/api.js";
import { button, input, isValid, onPick, part, select } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { complain, describeError, dismiss, PATIENCE_MS, showVerdict } from "../lib/notice.js";
import { editText } from "../lib/text-dialog.js";
import { Undo } from "../lib/undo.js";
import { PieceEditor } from "./editor.js";
import { EMPTY_PUZZLE, EXAMPLES } from "./examples.js";
import { hideRunning, showOutcome, showRunning, showStopped } from "./panel.js";
import { boardScene } from "./scene.js";
import { Search } from "./search.js";
import { showTray } from "./tray.js";

/** @import { Shown } from "./panel.js" */
/** @import { Goal, Question, Watch } from "./search.js" */

/** @typedef {Question & {labels: Label[], shown?: Shown}} State */

export class PiecesView {
  #save;
  #grid = new Grid("pieces", { least: 4, most: 76 });
  #editor = new PieceEditor();
  /** @type {Undo<State>} */
  #undo = new Undo("pieces", { puzzle: EMPTY_PUZZLE, goal: "cover", distinct: false, labels: [] }, () => this.#begin());
  #search = new Search(this.#state);
  #searches = new Latest();

  /** @param {(state: State) => void} save */
  constructor(save) {
    this.#save = save;
    button("pieces-solve").onclick = () => this.#look({ index: this.#state.shown?.index ?? 0 });
    button("pieces-reveal").onclick = () => this.#reveal();
    button("pieces-count").onclick = () => this.#count();
    button("pieces-cancel").onclick = () => this.#cancel();
    button("pieces-previous").onclick = () => this.#step(-1);
    button("pieces-next").onclick = () => this.#step(1);
    button("pieces-add").onclick = () => this.#editPiece(this.#state.puzzle.pieces.length);
    button("pieces-text").onclick = () => this.#editText();
    button("pieces-download").onclick = () => this.#download();
    part("pieces-size").onchange = () => this.#resize();
    part("pieces-rules").onchange = () => this.#applyRules();
    onPick("pieces-example", (name) => this.#openExample(name).catch(complain));
    onPick("pieces-set", (set) => this.#setPieces([{ set }], undefined).catch(complain));
    input("pieces-date").onchange = () => {
      const { value } = input("pieces-date");
      if (value) this.#load({ calendar: value.slice(-"MM-DD".length) }).catch(complain);
    };
  }

  get #state() {
    return this.#undo.present;
  }

  start() {
    return this.#openExample("rectangle");
  }

  /** @param {State} state */
  async restore(state) {
    // The server vouches for the rows before they are drawn. A link may hold a
    // puzzle that is not finished, so it is given a piece and a cell to cover.
    const { board, pieces } = state.puzzle;
    const opened = board.map((row) => row.replaceAll("#", "."));
    await ask("puzzle", { puzzle: { board: opened, pieces: pieces.length > 0 ? pieces : [{ rows: ["#"] }] } });
    this.#adopt(state);
  }

  /** @param {Uploads} files */
  open([file]) {
    return this.#load({ file });
  }

  /** @param {string} name */
  async #openExample(name) {
    const example = EXAMPLES[name];
    if (example) await this.#load({ puzzle: example.puzzle }, example.goal, { index: 0 });
    else this.#adopt({ puzzle: EMPTY_PUZZLE, goal: "cover", distinct: false, labels: [] });
  }

  /**
   * @param {object} request for the server to read a puzzle
   * @param {Goal} [goal]
   * @param {Shown} [shown]
   */
  async #load(request, goal = "cover", shown = undefined) {
    const { puzzle, labels, fit } = await ask("puzzle", request);
    this.#adopt({ puzzle, labels, goal: fit ? "fit" : goal, distinct: this.#state.distinct, shown });
    this.#grid.fit();
  }

  /** @param {State} state */
  #adopt(state) {
    this.#undo.push(state);
    this.#begin();
  }

  /** Forgets what was found of the last puzzle, and shows the present one. */
  #begin() {
    const { puzzle, goal, distinct, labels, shown } = this.#state;
    const { width, height } = boundsOf(puzzle.board);
    input("pieces-width").valueAsNumber = width;
    input("pieces-height").valueAsNumber = height;
    select("pieces-goal").value = goal;
    input("pieces-flip").checked = puzzle.flip;
    input("pieces-distinct").checked = distinct;
    if (labels.length === 0) input("pieces-date").value = "";
    this.#search = new Search(this.#state);
    dismiss();
    this.#cancel();
    if (shown) this.#look(shown);
  }

  #cancel() {
    this.#searches.abandon();
    hideRunning();
    this.#show();
  }

  #show() {
    const { puzzle, goal, shown } = this.#state;
    const solution = shown && this.#search.solutions[shown.index];
    const given = goal === "fit" ? [] : (puzzle.placed ?? []);
    const placements = solution?.slice(0, given.length + (shown?.revealed ?? Infinity));
    this.#draw(puzzle.board, placements ?? given);
    showTray(puzzle.pieces, placements, (index) => this.#editPiece(index));
    showOutcome(this.#state, this.#search, shown);
    this.#save(this.#state);
  }

  /**
   * @param {string[]} board
   * @param {Placement[]} placements
   */
  #draw(board, placements) {
    const { puzzle, labels } = this.#state;
    this.#grid.show(boardScene({ ...puzzle, board }, placements, labels), {
      stroke: ({ x, y }, opens) => strokeRows(board, opens || board[y]?.[x] === "#" ? "." : "#",
        (rows) => (rows === puzzle.board ? this.#show() : this.#draw(rows, [])),
        (rows) => this.#change({ board: rows, placed: undefined })),
      key(key) {
        const id = { n: "pieces-next", p: "pieces-previous" }[key];
        if (id && !part("pieces-stepper").hidden) button(id).click();
        return id !== undefined;
      },
    });
  }

  /**
   * @param {Partial<Puzzle>} changes
   * @param {Partial<State>} more
   */
  #change(changes, more = {}) {
    this.#adopt({ ...this.#state, ...more, puzzle: { ...this.#state.puzzle, ...changes }, shown: undefined });
  }

  #resize() {
    if (!isValid(part("pieces-size"))) return;
    const board = resized(this.#state.puzzle.board, input("pieces-width").valueAsNumber, input("pieces-height").valueAsNumber, ".");
    this.#change({ board, placed: undefined }, { labels: [] });
  }

  #applyRules() {
    const goal = /** @type {Goal} */ (select("pieces-goal").value);
    this.#change({ flip: input("pieces-flip").checked }, { goal, distinct: input("pieces-distinct").checked });
  }

  /**
   * Has the server check pieces, on a board of no interest, and then takes them.
   * @param {object[]} pieces
   * @param {boolean | undefined} flip undefined leaves it to a named set
   */
  async #setPieces(pieces, flip) {
    if (pieces.length === 0) return this.#change({ pieces: [], placed: undefined });
    const { puzzle } = await ask("puzzle", { puzzle: { board: ["."], pieces, flip } });
    this.#change({ pieces: puzzle.pieces, flip: puzzle.flip, placed: undefined });
  }

  /** @param {number} index one past the last for a new piece */
  #editPiece(index) {
    const { pieces, flip } = this.#state.puzzle;
    const name = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !pieces.some((piece) => piece.name === letter)) ?? String(index);
    this.#editor.open(pieces[index] ?? { name, rows: [], count: 1 }, index,
      (piece) => this.#setPieces(pieces.toSpliced(index, 1, ...(piece ? [piece] : [])), flip));
  }

  /**
   * Runs a search, with its progress if it takes long. Returns whether it ended in an answer.
   * @param {string} activity
   * @param {(watch: Watch) => Promise<void>} search
   */
  async #run(activity, search) {
    const signal = this.#searches.next();
    const began = performance.now();
    /** @type {Progress | undefined} */
    let progress;
    const ticking = setInterval(() => signal.aborted || showRunning(activity, (performance.now() - began) / 1000, progress), PATIENCE_MS);
    try {
      await search({ signal, onProgress: (latest) => (progress = latest) });
    } catch (error) {
      if (!isAbandoned(error)) showVerdict("pieces-verdict", "bad", "Not solved", describeError(error));
      return false;
    } finally {
      clearInterval(ticking);
      if (!signal.aborted) hideRunning();
    }
    return true;
  }

  /** @param {Shown} shown */
  async #look(shown) {
    const search = this.#search;
    if (!(await this.#run("Searching", (watch) => search.find(shown.index, watch)))) return;
    const solution = search.solutions[shown.index];
    const complete = (shown.revealed ?? Infinity) >= (solution?.filter(({ given }) => !given).length ?? 0);
    if (solution) this.#undo.replace({ ...this.#state, shown: complete ? { index: shown.index } : shown });
    this.#show();
    if (!solution && search.last?.status === "stopped" && search.total === undefined) showStopped(search.last);
  }

  #reveal() {
    const { index = 0, revealed = 0 } = this.#state.shown ?? {};
    this.#look({ index, revealed: revealed + 1 });
  }

  /** @param {1 | -1} direction */
  #step(direction) {
    this.#look({ index: (this.#state.shown?.index ?? 0) + direction });
  }

  async #count() {
    const search = this.#search;
    if (!(await this.#run("Counting", (watch) => search.count(watch)))) return;
    if (this.#state.shown?.revealed) this.#undo.replace({ ...this.#state, shown: undefined });
    this.#show();
    if (search.last?.status === "stopped") showStopped(search.last);
  }

  /** Falls back on JSON for a puzzle that is not finished, or if the server is down. */
  #text() {
    const { puzzle } = this.#state;
    return ask("puzzle", { puzzle }).then(({ text }) => text, () => `${JSON.stringify(puzzle, null, 2)}\n`);
  }

  async #download() {
    const text = await this.#text();
    download({ path: text.startsWith("{") ? "puzzle.json" : "puzzle.txt", text });
  }

  async #editText() {
    editText({
      title: "The puzzle as text",
      help: "Edit it, or paste a puzzle file in its place: text or JSON.",
      text: await this.#text(),
      apply: (text) => this.open([{ path: "", text }]),
    });
  }
}
