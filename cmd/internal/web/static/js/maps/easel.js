// Shows a checked level on the grid, and lets the user paint on it.

import { Grid } from "../grid/grid.js";
import { choose, chosen, part } from "../lib/dom.js";
import { showBrushes, showFindings } from "./panel.js";
import { levelScene } from "./scene.js";
import { Sketch } from "./sketch.js";

/** @import { Stroke } from "../grid/grid.js" */
/** @import { Overlay } from "./scene.js" */

/**
 * @typedef {object} Listener What follows a stroke that changes something.
 * @property {() => void} began
 * @property {(painted: ReturnType<Sketch["write"]>) => void} changed
 * @property {() => void} ended
 * @property {() => void} cancelled
 */

export class Easel {
  #grid = new Grid("maps", { least: 2, most: 56 });
  #listener;
  /** @type {{sketch: Sketch, overlay: Overlay} | undefined} */ #shown;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get source() {
    return this.#shown?.overlay.drawing.source;
  }

  clear() {
    this.#shown = undefined;
    showBrushes([]);
    this.#grid.fit();
    this.#grid.show(undefined, {});
  }

  /**
   * Shows a level in place of the sketch, in a frame no smaller.
   * @param {Drawing} drawing
   * @param {Finding[]} findings
   * @param {boolean} startIsCell whether the start was given as X,Y, and so must move with the map
   */
  replace(drawing, findings, startIsCell) {
    const sketch = new Sketch(drawing, this.#shown?.sketch.frame());
    if (startIsCell) sketch.start = drawing.markers[0];
    this.#show(sketch, { drawing, findings, chosen: 0, sealed: new Set() });
  }

  /**
   * Shows what was found in the sketch as it was last written.
   * @param {Drawing} drawing
   * @param {Finding[]} findings
   */
  update(drawing, findings) {
    if (!this.#shown) return;
    const { sketch, overlay } = this.#shown;
    const before = overlay.findings[overlay.chosen];
    const same = findings.findIndex(({ rule, line, column }) => rule === before?.rule && line === before.line && column === before.column);
    sketch.accept(drawing);
    this.#show(sketch, { drawing, findings, chosen: Math.max(same, 0), sealed: new Set() });
  }

  /** @param {Partial<Overlay>} changes */
  amend(changes) {
    if (this.#shown) Object.assign(this.#shown.overlay, changes);
    this.#grid.redraw();
  }

  /**
   * @param {Sketch} sketch
   * @param {Overlay} overlay
   */
  #show(sketch, overlay) {
    const { drawing: { brushes, source }, findings } = overlay;
    this.#shown = { sketch, overlay };
    showBrushes(brushes);
    showFindings(findings, source?.above ?? "", overlay.chosen, (index) => {
      const cell = findings[index]?.cell;
      this.amend({ chosen: index });
      if (cell) this.#grid.showCell(sketch.place(cell));
    });
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { sketch, overlay } = this.#shown;
    const { brushes } = overlay.drawing;
    this.#grid.show(levelScene(sketch, overlay), {
      stroke: (_, erases) => this.#stroke(sketch, brushes, erases ? "void" : chosen(part("maps-brushes"))),
      key(key) {
        const brush = brushes[Number(key) - 1];
        if (brush) choose(part("maps-brushes"), brush.name);
        return brush !== undefined;
      },
    });
  }

  /**
   * @param {Sketch} sketch
   * @param {Brush[]} brushes
   * @param {string} wanted
   * @returns {Stroke}
   */
  #stroke(sketch, brushes, wanted) {
    const brush = brushes.find(({ name }) => name === wanted);
    const floor = brushes.find(({ name }) => name === "floor");
    let [painted, unwritten] = [false, false];
    // The text is written once for all the cells that one event crosses.
    const write = () => {
      if (unwritten) this.#listener.changed(sketch.write());
      unwritten = false;
    };
    return {
      paint: (cell) => {
        if (!brush || !sketch.paint(cell, brush, floor)) return;
        if (!painted) this.#listener.began();
        painted = unwritten = true;
        queueMicrotask(write);
        this.#grid.redraw();
      },
      finish: () => {
        if (!painted) return;
        write();
        sketch.grow();
        this.#draw();
        this.#listener.ended();
      },
      cancel: () => painted && this.#listener.cancelled(),
    };
  }
}
