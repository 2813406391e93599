// A grid that scrolls and zooms. One canvas, no larger than the frame, draws the
// cells in sight, so the cost of a frame does not grow with the grid. Over it
// lies an empty sheet of the full size, which takes the input and the scrolling.

import { onThemeChange, scrollToShow } from "../lib/theme.js";
import { oncePerFrame, signal } from "../lib/ui.js";
import { clamp } from "../lib/values.js";
import { capitalize } from "../lib/words.js";
import { listenToKeys } from "./keyboard.js";
import { clampCell, contains, Layout } from "./layout.js";
import { Pen } from "./pen.js";
import { listenToPointer } from "./pointer.js";

/**
 * @typedef {object} Scene What a grid shows.
 * @property {Bounds} bounds
 * @property {boolean} [hex]
 * @property {(bounds: Bounds, size: number) => Layout} [layout] for cells that are neither squares nor hexagons
 * @property {(pen: Pen, now: number, focus?: Cell) => boolean | void} draw returns true while it is animating
 * @property {() => boolean} [followsFocus] whether to draw again when the pointer or the cursor moves
 * @property {(cell: Cell) => string} describe for the status line and for screen readers
 *
 * @typedef {object} Stroke One drag of a brush.
 * @property {(cell: Cell) => void} paint
 * @property {() => void} finish
 * @property {() => void} cancel
 *
 * @typedef {object} Tool What the pointer and the keys do. It paints or it presses.
 * @property {(first: Cell, secondary: boolean) => Stroke} [stroke]
 * @property {(cell: Cell, secondary: boolean) => void} [press]
 * @property {(cell: Cell) => void} [middle] takes a click of the middle button
 * @property {(key: string, cell: Cell) => boolean} [key] sees each key first, in lower case, and returns true if it took it
 */

const MARGIN = 18; // pixels around the sheet, as in grid.css
const ZOOM_STEP = 1.4;
const ZOOM_RANGE = { min: 2, max: 96 };

export class Grid {
  /** @type {Tool} */ tool = {};
  cursor = { x: 0, y: 0 };
  layout = new Layout({ x: 0, y: 0, width: 1, height: 1 }, 1, false);
  /** What the status bar says of the cell under the pointer or the cursor. */
  readout = signal("");
  /** Whether a screen reader should say that too. It follows the keyboard, and would be drowned by the mouse. */
  announces = signal(false);

  /** @type {Scene | undefined} */ #scene;
  /** @type {number | undefined} the size of a cell, if the user has chosen one */ #zoomed;
  /** @type {Cell | undefined} */ #described;
  #fitRange;
  /** @type {HTMLElement} */ #frame = createBox("grid");
  #canvas = document.createElement("canvas");
  #scroller = createBox("grid-scroller");
  #sheet = createBox("grid-sheet");
  #cursorBox = createBox("grid-cursor");
  #hoverBox = createBox("grid-hover");

  /**
   * @param {string} name at the start of the grid's ids. The element NAME-keys describes it to screen readers.
   * @param {{min: number, max: number}} fitRange the sizes of a cell when fitted to the frame
   */
  constructor(name, fitRange) {
    this.name = name;
    this.#fitRange = fitRange;
    this.#hoverBox.hidden = true;
    this.#sheet.append(this.#hoverBox, this.#cursorBox);
    this.#scroller.append(this.#sheet);
    Object.assign(this.#scroller, { id: `${name}-grid`, tabIndex: 0, role: "application", ariaRoleDescription: "grid", ariaLabel: capitalize(name) });
    this.#scroller.setAttribute("aria-describedby", `${name}-keys`);

    this.#scroller.onscroll = () => this.redraw();
    this.#scroller.onfocus = () => this.describe(this.cursor);
    listenToKeys(this, this.#scroller);
    listenToPointer(this, this.#sheet);
    onThemeChange(() => this.redraw());
  }

  /**
   * Fills a frame on the page. Returns a function that lets go of it.
   * @param {HTMLElement} frame
   */
  attach(frame) {
    this.#frame = frame;
    frame.append(this.#canvas, this.#scroller);
    const resizes = new ResizeObserver(() => {
      this.#arrange();
      this.#draw(); // before the browser paints, or the old picture would be stretched
    });
    resizes.observe(frame);
    return () => resizes.disconnect();
  }

  /**
   * @param {Scene | undefined} scene
   * @param {Tool} tool
   */
  show(scene, tool) {
    this.#scene = scene;
    this.tool = tool;
    this.#sheet.hidden = !scene;
    this.#sheet.classList.toggle("paints", tool.stroke !== undefined);
    this.#sheet.classList.toggle("hex", scene?.hex === true);
    this.#arrange();
    if (!scene || (this.#described && !contains(scene.bounds, this.#described))) this.#described = undefined;
  }

  /** Lets the frame choose the size of a cell again. */
  fit() {
    this.#zoomed = undefined;
    this.#arrange();
  }

  /** @param {1 | -1} direction */
  zoom(direction) {
    const { x, y, width, height } = this.#inSight();
    const middle = this.layout.cellAt(x + width / 2, y + height / 2);
    const size = (direction > 0 ? Math.ceil : Math.floor)(this.layout.size * ZOOM_STEP ** direction);
    this.#zoomed = clamp(size, ZOOM_RANGE.min, ZOOM_RANGE.max);
    this.#arrange();
    this.#center(middle);
  }

  /**
   * Moves the keyboard's cursor, and scrolls if it would be out of sight. Done
   * quietly, it leaves the status bar empty.
   * @param {Cell} cell
   */
  goTo(cell, { quietly = false } = {}) {
    this.pointAt(cell);
    if (quietly) this.describe(undefined);
    if (!contains(this.#inSight(), this.layout.center(this.cursor))) this.#center(this.cursor);
  }

  /**
   * Moves the keyboard's cursor, and never the grid.
   * @param {Cell} cell
   */
  pointAt(cell) {
    this.cursor = clampCell(this.layout.bounds, cell);
    this.#place(this.#cursorBox, this.cursor);
    this.describe(this.cursor);
  }

  /** Makes a field commit what was typed in it, so that this comes before a stroke and not during it. */
  takeFocusFromField() {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  /**
   * Brings a cell into view, wherever the page is scrolled to.
   * @param {Cell} cell
   */
  showCell(cell) {
    this.goTo(cell);
    scrollToShow(this.#frame); // on a narrow screen the panel lies below the grid, which may be out of sight
  }

  /** @param {Cell | undefined} cell under the mouse */
  hover(cell) {
    this.#hoverBox.hidden = !cell;
    if (cell) this.#place(this.#hoverBox, cell);
    this.describe(cell);
  }

  /** @param {Cell | undefined} cell */
  describe(cell) {
    if (cell !== this.#described && this.#scene?.followsFocus?.()) this.redraw();
    this.#described = cell;
    this.announces.value = this.#scroller.matches(":focus-visible");
    this.readout.value = (cell && this.#scene?.describe(cell)) ?? "";
  }

  redraw = oncePerFrame(() => {
    this.#draw();
    this.describe(this.#described);
  });

  #arrange() {
    if (this.#scene) {
      const { bounds, hex = false, layout } = this.#scene;
      /** @param {number} size */
      const layOut = (size) => layout?.(bounds, size) ?? new Layout(bounds, size, hex);
      const before = this.layout.size;
      const unit = layOut(1);
      const { min, max } = this.#fitRange;
      const across = Math.min(Math.floor((this.#frame.clientWidth - 2 * MARGIN) / unit.width), max);
      // On a narrow screen, the style sheet makes the frame as tall as the grid wants.
      this.#frame.style.setProperty("--wanted-height", `${Math.ceil(unit.height * Math.max(min, across)) + 2 * MARGIN}px`);
      const down = Math.floor((this.#frame.clientHeight - 2 * MARGIN) / unit.height);
      this.layout = layOut(this.#zoomed ?? Math.max(min, Math.min(across, down)));
      this.#sheet.style.width = `${this.layout.width}px`;
      this.#sheet.style.height = `${this.layout.height}px`;
      this.#sheet.style.setProperty("--cell", `${this.layout.size}px`);
      this.#hoverBox.hidden ||= this.layout.size !== before;
      this.cursor = clampCell(bounds, this.cursor);
      this.#place(this.#cursorBox, this.cursor);
    }
    this.redraw();
  }

  #draw() {
    const sight = this.#inSight();
    const scale = devicePixelRatio;
    const width = Math.round(sight.width * scale);
    const height = Math.round(sight.height * scale);
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    const context = this.#canvas.getContext("2d");
    context?.reset();
    if (!context || !this.#scene || sight.width === 0) return;
    context.setTransform(scale, 0, 0, scale, -Math.round(sight.x * scale), -Math.round(sight.y * scale));
    const pen = new Pen(context, this.layout, this.layout.within(sight));
    if (this.#scene.draw(pen, performance.now(), this.#described)) this.redraw();
  }

  /** Returns the part of the sheet that the frame shows, in pixels. */
  #inSight() {
    const frame = this.#frame.getBoundingClientRect();
    const sheet = this.#sheet.getBoundingClientRect();
    return { x: frame.x - sheet.x, y: frame.y - sheet.y, width: frame.width, height: frame.height };
  }

  /** @param {Cell} cell */
  #center(cell) {
    const { x, y } = this.layout.center(cell);
    this.#scroller.scrollTo(x + MARGIN - this.#scroller.clientWidth / 2, y + MARGIN - this.#scroller.clientHeight / 2);
  }

  /**
   * @param {HTMLElement} box
   * @param {Cell} cell
   */
  #place(box, cell) {
    const { x, y } = this.layout.corner(cell);
    box.style.translate = `${x}px ${y}px`;
  }
}

/** @param {string} className */
function createBox(className) {
  return Object.assign(document.createElement("div"), { className });
}
