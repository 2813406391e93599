// Maps: a level is painted, pasted or dropped, and checked at every change.

import { Grid } from "../grid/grid.js";
import { ApiError, ask, isAbandoned, Latest } from "../lib/api.js";
import { button, choose, chosen, onPick, part, select } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { complain, dismiss, notify } from "../lib/notice.js";
import { editText } from "../lib/text-dialog.js";
import { Undo } from "../lib/undo.js";
import { cellName, count, sentence } from "../lib/words.js";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples.js";
import { readRules, showBrushes, showFailure, showFiles, showFindings, showResult, showRules } from "./panel.js";
import { levelScene } from "./scene.js";
import { Sketch } from "./sketch.js";

/** @import { Stroke } from "../grid/grid.js" */
/** @import { Rules } from "./panel.js" */
/** @import { Overlay } from "./scene.js" */

/** @typedef {Rules & {files: Uploads, path: string, draw: number}} State A request to check a level. */

/** @type {Record<string, string | undefined>} for text that came with no name */
const ENDINGS = { plain: "txt", sokoban: "xsb", tiled: "tmx" };

/** @type {(files: Uploads) => State} */
const stateOf = (files) => ({ files, path: "", draw: 0 });

export class MapsView {
  #save;
  #grid = new Grid("maps", { least: 2, most: 44 });
  #undo = new Undo("maps", stateOf([FIRST_EXAMPLE]), () => this.#recheck(true));
  #checks = new Latest();
  /** @type {Sketch | undefined} */ #sketch;
  /** @type {Overlay | undefined} */ #overlay;
  #format = "";
  #checking = false;
  #lacksFile = false;

  /** @param {(state: State) => void} save */
  constructor(save) {
    this.#save = save;
    button("maps-seal").onclick = () => this.#seal().catch(complain);
    button("maps-text").onclick = () => this.#editText();
    button("maps-download").onclick = () => this.#download();
    onPick("maps-example", (name) => this.#adopt(stateOf([EXAMPLES[name] ?? FIRST_EXAMPLE])).catch(complain));
    part("maps-rules").onchange = () => this.#change(readRules());
    select("maps-file").onchange = () => this.#change({ path: select("maps-file").value, draw: 0, format: "" });
    select("maps-level").onchange = () => this.#change({ draw: select("maps-level").selectedIndex });
  }

  start() {
    return this.#recheck(true);
  }

  /** @param {State} state */
  restore(state) {
    return this.#adopt(state, () => true);
  }

  /** @param {Uploads} files */
  open(files) {
    const state = this.#undo.present;
    const kept = state.files.filter(({ path }) => !files.some((file) => file.path === path));
    const completes = this.#lacksFile && !files.some(({ path }) => path === "" || /\.(tmx|tmj|ldtk|cub|ber|xsb|sok|txt)$/i.test(path));
    return this.#adopt(completes ? { ...state, files: [...files, ...kept], path: this.#file.path } : stateOf(files));
  }

  get #file() {
    const { files, path } = this.#undo.present;
    return files.find((file) => file.path === path) ?? files[0];
  }

  /**
   * Returns the state with the level's file replaced.
   * @param {Upload} file
   * @returns {State}
   */
  #withFile(file) {
    const state = this.#undo.present;
    return { ...state, files: [file, ...state.files.filter((other) => other !== this.#file)] };
  }

  /**
   * Moves to another level, unless it cannot be read: then it throws, and the drawing stays.
   * @param {State} state
   * @param {(code: string) => boolean} mendable tells the errors that the user can go on from
   */
  async #adopt(state, mendable = (code) => code === "no-solid" || code === "missing-file") {
    const outcome = await ask("check", state, { signal: this.#checks.next() }).catch((error) => {
      if (error instanceof ApiError && error.code !== "malformed" && mendable(error.code) && state.files.length > 0) return error;
      throw error;
    });
    const path = outcome instanceof ApiError ? (outcome.path ?? state.path) : outcome.files[0].path;
    if (this.#overlay || this.#lacksFile) this.#undo.push({ ...state, path });
    else this.#undo.replace({ ...state, path });
    dismiss();
    this.#sketch = undefined;
    this.#grid.fit();
    this.#showState();
    if (outcome instanceof ApiError) this.#showFailure(outcome);
    else this.#show(outcome);
  }

  /** @param {Partial<State>} changes */
  #change(changes) {
    this.#undo.push({ ...this.#undo.present, ...changes });
    this.#recheck(true);
  }

  /**
   * Checks the present state. While one paints, a check waits for the one before.
   * @param {boolean} anew whether the state did not come from the sketch
   */
  async #recheck(anew) {
    if (this.#checking && !anew) return;
    const state = this.#undo.present;
    if (anew) this.#showState();
    this.#checking = true;
    try {
      const checked = await ask("check", state, { signal: this.#checks.next() });
      if (anew) this.#sketch = undefined;
      if (anew || state === this.#undo.present) this.#show(checked);
    } catch (error) {
      if (isAbandoned(error)) return;
      this.#showFailure(error);
    } finally {
      this.#checking = false;
    }
    if (state !== this.#undo.present) await this.#recheck(false);
  }

  #showState() {
    const state = this.#undo.present;
    showRules(state);
    showFiles(state.files, this.#file.path);
    this.#save(state);
  }

  /** @param {Checked} checked */
  #show(checked) {
    const { files: [file], drawing } = checked;
    const findings = drawing.terrain.length > 0 || drawing.source?.above ? drawing.findings.flatMap((index) => file.findings[index] ?? []) : [];
    const before = this.#sketch && this.#overlay?.findings[this.#overlay.chosen];
    const same = findings.findIndex(({ rule, line, column }) => rule === before?.rule && line === before.line && column === before.column);
    const overlay = { drawing, findings, chosen: findings.length > 0 ? Math.max(same, 0) : -1, sealed: [] };
    if (this.#sketch) this.#sketch.accept(drawing);
    else this.#sketch = new Sketch(drawing);
    this.#overlay = overlay;
    this.#format = file.levels[0].format;
    this.#lacksFile = false;
    if (this.#format === "plain" && /^\d+,\d+$/.test(this.#undo.present.start ?? "")) this.#sketch.start ??= drawing.markers[0];

    showBrushes(drawing.brushes);
    showResult(checked);
    showFindings(findings, overlay.chosen, (index) => this.#choose(index));
    button("maps-seal").hidden = !drawing.sealable || !findings.some(({ rule }) => rule === "leak");
    this.#draw();
  }

  /** @param {unknown} error */
  #showFailure(error) {
    this.#lacksFile = error instanceof ApiError && error.code === "missing-file";
    showFailure(error, (solid) => this.#change({ solid: [solid] }));
    if (this.#overlay) this.#overlay.findings = [];
    if (!this.#sketch) showBrushes([]);
    this.#draw();
  }

  #draw() {
    const [sketch, overlay] = [this.#sketch, this.#overlay];
    if (!sketch || !overlay) return this.#grid.show(undefined, {});
    this.#grid.show(levelScene(sketch, overlay), {
      stroke: (_, erases) => this.#stroke(sketch, overlay.drawing.brushes, erases),
      key(key) {
        const brush = overlay.drawing.brushes[Number(key) - 1];
        if (brush) choose(part("maps-brushes"), brush.name);
        return brush !== undefined;
      },
    });
  }

  /** @param {number} index */
  #choose(index) {
    if (!this.#sketch || !this.#overlay) return;
    this.#overlay.chosen = index;
    const { cell } = this.#overlay.findings[index] ?? {};
    if (cell) this.#grid.showCell({ x: cell.x + this.#sketch.shift.x, y: cell.y + this.#sketch.shift.y });
    this.#grid.redraw();
  }

  /**
   * @param {Sketch} sketch
   * @param {Brush[]} brushes
   * @param {boolean} erases
   * @returns {Stroke}
   */
  #stroke(sketch, brushes, erases) {
    /** @param {string} wanted */
    const named = (wanted) => brushes.find(({ name }) => name === wanted);
    const brush = named(erases ? "void" : chosen(part("maps-brushes")));
    let painted = false;
    return {
      paint: (cell) => {
        if (!brush || !sketch.paint(cell, brush, named("floor"))) return;
        if (!painted) this.#undo.push(this.#undo.present);
        painted = true;
        this.#grid.redraw();
        this.#takeSketch(sketch);
      },
      finish: () => {
        if (!painted) return;
        sketch.grow();
        this.#draw();
        this.#showState();
      },
      cancel: () => painted && button("maps-undo").click(),
    };
  }

  /** @param {Sketch} sketch */
  #takeSketch(sketch) {
    const { text, start } = sketch.write();
    const state = text === undefined ? this.#undo.present : this.#withFile({ path: this.#file.path, text });
    // The format is pinned, since a half-drawn map could be taken for another.
    this.#undo.replace({ ...state, format: this.#format, start: start ? cellName(start) : state.start });
    this.#recheck(false);
  }

  async #seal() {
    const { sealed, files: [{ fixed = [], refusal }] } = await ask("fix", this.#undo.present, { signal: this.#checks.next() });
    if (refusal) return notify(`Not sealed. ${sentence(refusal)}`, "bad");
    this.#undo.push(this.#withFile(sealed));
    await this.#recheck(true);
    if (this.#overlay) this.#overlay.sealed = fixed;
    this.#grid.redraw();
    notify(`Sealed with ${count(fixed.length, "new wall")}, in green.`);
  }

  #editText() {
    const { path, text } = this.#file;
    const source = this.#overlay?.drawing.source;
    editText({
      title: "The level as text",
      help: "Edit it, or paste a level of any format in its place.",
      text: text ?? (source ? source.above + source.rows.join(source.newline) + source.below : ""),
      apply: (edited, replaced) => {
        if (replaced) return this.#adopt(stateOf([{ path: "", text: edited }]));
        const newline = source?.newline ?? "\n"; // a text area has only line feeds
        return this.#adopt(this.#withFile({ path, text: edited.replaceAll("\n", newline) }));
      },
    });
  }

  #download() {
    const file = this.#file;
    const ending = this.#format === "tiled" && file.text?.trimStart().startsWith("{") ? "tmj" : (ENDINGS[this.#format] ?? this.#format);
    download({ ...file, path: file.path || `map.${ending || "txt"}` });
  }
}
