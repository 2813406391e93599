// Maps: a level is painted, pasted or dropped, and checked at every change.

import { ApiError, ask, isAbandoned, Latest } from "../lib/api.js";
import { button, onPick, part, select } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { complain, dismiss, notify } from "../lib/notice.js";
import { editText } from "../lib/text-dialog.js";
import { Undo } from "../lib/undo.js";
import { cellName, count, sentence } from "../lib/words.js";
import { Easel } from "./easel.js";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples.js";
import { readRules, showFailure, showFiles, showResult, showRules } from "./panel.js";

/** @import { Rules } from "./panel.js" */

/** @typedef {Rules & {files: Uploads, path: string, draw: number}} State A request to check a level. */

/** @type {Record<string, string | undefined>} for text that came with no name */
const ENDINGS = { plain: "txt", sokoban: "xsb", tiled: "tmx" };
const WHOLE_LEVEL = /^$|\.(tmx|tmj|ldtk|cub|ber|xsb|sok|txt)$/i;

/** @type {(files: Uploads) => State} */
const stateOf = (files) => ({ files, path: "", draw: 0 });

/** @type {(state: State) => Upload} */
const levelFile = ({ files, path }) => files.find((file) => file.path === path) ?? files[0];

export class MapsView {
  #save;
  #undo = new Undo("maps", stateOf([FIRST_EXAMPLE]), () => this.#refresh());
  #easel = new Easel({
    began: () => this.#undo.push(this.#state),
    changed: (painted) => this.#takePainting(painted),
    ended: () => this.#showState(),
    cancelled: () => this.#undo.retract(),
  });
  #checks = new Latest();
  /** @type {State | undefined} the state that the easel shows */ #drawn;
  #format = "";
  #following = false;
  #lacksFile = false;

  /** @param {(state: State) => void} save */
  constructor(save) {
    this.#save = save;
    button("maps-seal").onclick = () => this.#seal().catch(complain);
    button("maps-text").onclick = () => this.#editText();
    button("maps-download").onclick = () => this.#download();
    onPick("maps-example", (name) => this.open([EXAMPLES[name] ?? FIRST_EXAMPLE]).catch(complain));
    part("maps-rules").onchange = () => this.#change(readRules());
    select("maps-file").onchange = () => this.#change({ path: select("maps-file").value, draw: 0, format: "" });
    select("maps-level").onchange = () => this.#change({ draw: select("maps-level").selectedIndex });
  }

  get #state() {
    return this.#undo.present;
  }

  start() {
    return this.open([FIRST_EXAMPLE]);
  }

  /** @param {State} state */
  async restore(state) {
    if (typeof levelFile(state).path !== "string") throw new TypeError("the state has no level");
    this.#undo.push(state);
    await this.#refresh();
  }

  /** @param {Uploads} files */
  open(files) {
    if (!this.#lacksFile || files.some(({ path }) => WHOLE_LEVEL.test(path))) return this.#adopt(stateOf(files));
    const kept = this.#state.files.filter(({ path }) => !files.some((file) => file.path === path));
    return this.#adopt({ ...this.#state, files: [...files, ...kept] });
  }

  /**
   * Moves to another level, unless it cannot be read: then it throws, and the drawing stays.
   * @param {State} state
   */
  async #adopt(state) {
    try {
      const { files: [{ path, levels }] } = await ask("check", { ...state, draw: undefined });
      this.#undo.push({ ...state, path, draw: state.draw || Math.max(0, levels.findIndex(({ ok }) => !ok)) });
    } catch (error) {
      if (!(error instanceof ApiError) || !["no-solid", "missing-file"].includes(error.code)) throw error;
      this.#undo.push({ ...state, path: error.path ?? "" });
    }
    dismiss();
    this.#drawn = undefined;
    await this.#refresh();
  }

  /** @param {Partial<State>} changes */
  #change(changes) {
    this.#undo.push({ ...this.#state, ...changes });
    return this.#refresh();
  }

  /** Checks and draws a state that did not come from the easel. */
  async #refresh() {
    const [state, drawn] = [this.#state, this.#drawn];
    const sameLevel = drawn?.path === state.path && drawn.draw === state.draw;
    this.#showState();
    try {
      const checked = await ask("check", state, { signal: this.#checks.next() });
      if (!sameLevel) this.#easel.clear();
      this.#easel.replace(checked.drawing, this.#showResult(checked), /^-?\d+,-?\d+$/.test(state.start ?? ""));
      this.#drawn = state;
    } catch (error) {
      if (isAbandoned(error)) return;
      if (!sameLevel || levelFile(drawn) !== levelFile(state)) this.#easel.clear();
      this.#showFailure(error);
    }
  }

  /** @param {{text?: string, start?: Cell}} painted */
  #takePainting({ text, start }) {
    const files = text === undefined ? this.#state.files : this.#withFile({ path: this.#state.path, text });
    // The format is pinned, since a half-drawn map could be taken for another.
    this.#undo.replace({ ...this.#state, files, format: this.#format, start: start ? cellName(start) : this.#state.start });
    this.#drawn = this.#state;
    if (!this.#following) this.#followPainting();
  }

  /** Checks one state at a time, so that answers keep coming however fast the brush moves. */
  async #followPainting() {
    this.#following = true;
    for (let state; state !== this.#drawn && this.#drawn === this.#state; ) {
      state = this.#state;
      try {
        const checked = await ask("check", state, { signal: this.#checks.next() });
        if (state === this.#state) this.#easel.update(checked.drawing, this.#showResult(checked));
      } catch (error) {
        if (!isAbandoned(error)) this.#showFailure(error);
      }
    }
    this.#following = false;
  }

  #showState() {
    showRules(this.#state);
    showFiles(this.#state.files, levelFile(this.#state).path);
    this.#save(this.#state);
  }

  /**
   * Fills the panel, and returns the findings of the level on show.
   * @param {Checked} checked
   */
  #showResult(checked) {
    this.#format = checked.files[0].levels[0].format;
    this.#lacksFile = false;
    return showResult(checked);
  }

  /** @param {unknown} error */
  #showFailure(error) {
    this.#lacksFile = error instanceof ApiError && error.code === "missing-file";
    this.#easel.amend({ findings: [] });
    showFailure(error, (solid) => this.#change({ solid: [solid] }));
  }

  /**
   * Returns the files, with the level's replaced.
   * @param {Upload} file
   * @returns {Uploads}
   */
  #withFile(file) {
    return [file, ...this.#state.files.filter(({ path }) => path !== file.path)];
  }

  async #seal() {
    const state = this.#state;
    const { sealed, files: [{ fixed = [], refusal }] } = await ask("fix", { ...state, draw: undefined });
    if (state !== this.#state) return;
    if (refusal) return notify(`Not sealed. ${sentence(refusal)}`, "bad");
    await this.#change({ files: this.#withFile(sealed) });
    part("maps-grid").focus({ preventScroll: true }); // the button has gone
    this.#easel.amend({ sealed: new Set(fixed.map(cellName)) });
    notify(`Sealed with ${count(fixed.length, "new wall")}, in green.`);
  }

  #editText() {
    const { path, text } = levelFile(this.#state);
    const { source } = this.#easel;
    editText({
      title: "The level as text",
      help: "Edit it, or paste a level of any format in its place.",
      text: text ?? (source ? source.above + source.rows.join(source.newline) + source.below : ""),
      apply: (edited, replaced) => {
        if (replaced) return this.#adopt(stateOf([{ path: "", text: edited }]));
        const newline = source?.newline ?? "\n"; // a text area has only line feeds
        return this.#adopt({ ...this.#state, files: this.#withFile({ path, text: edited.replaceAll("\n", newline) }) });
      },
    });
  }

  #download() {
    const file = levelFile(this.#state);
    const ending = this.#format === "tiled" && file.text?.trimStart().startsWith("{") ? "tmj" : (ENDINGS[this.#format] ?? this.#format);
    download({ ...file, path: file.path || `map.${ending || "txt"}` });
  }
}
