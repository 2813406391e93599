// A grid that scrolls and zooms. One canvas, no larger than the frame, draws the
// cells in sight, so the cost of a frame does not grow with the grid. Over it
// lies an empty sheet of the full size, which takes the input and the scrolling.

import { button, create, part } from "../lib/dom.js";
import { motionAllowed, onThemeChange } from "../lib/theme.js";
import { listenToKeys } from "./keyboard.js";
import { clamp, contains, Layout } from "./layout.js";
import { Pen } from "./pen.js";
import { listenToPointer } from "./pointer.js";

/**
 * @typedef {object} Scene What a grid shows.
 * @property {Bounds} bounds
 * @property {boolean} [hex]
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
 * @property {(key: string, cell: Cell) => boolean} [key] returns true if it took the key
 */

const MARGIN = 18; // pixels around the sheet, as in grid.css
const ZOOM_STEP = 1.4;
const ZOOM_RANGE = { least: 2, most: 96 };

export class Grid {
  /** @type {Tool} */ tool = {};
  cursor = { x: 0, y: 0 };
  layout = new Layout({ x: 0, y: 0, width: 1, height: 1 }, 1, false);

  /** @type {Scene | undefined} */ #scene;
  /** @type {number | undefined} the size of a cell, if the user has chosen one */ #zoomed;
  /** @type {Cell | undefined} */ #described;
  #fitRange;
  #frame;
  #scroller;
  #readout;
  #canvas = create("canvas");
  #sheet = create("div", { className: "grid-sheet" });
  #cursorBox = create("div", { className: "grid-cursor" });
  #hoverBox = create("div", { className: "grid-hover", hidden: true });
  #redrawing = false;

  /**
   * @param {string} prefix of the ids in the "grid" template
   * @param {{least: number, most: number}} fitRange the sizes of a cell when fitted to the frame
   */
  constructor(prefix, fitRange) {
    this.#fitRange = fitRange;
    this.#frame = part(`${prefix}-frame`);
    this.#scroller = part(`${prefix}-grid`);
    this.#readout = part(`${prefix}-readout`);
    this.#sheet.append(this.#hoverBox, this.#cursorBox);
    this.#scroller.append(this.#sheet);
    this.#frame.prepend(this.#canvas);

    button(`${prefix}-zoom-in`).onclick = () => this.zoom(1);
    button(`${prefix}-zoom-out`).onclick = () => this.zoom(-1);
    button(`${prefix}-zoom-fit`).onclick = () => this.fit();
    this.#scroller.onscroll = () => this.redraw();
    this.#scroller.onfocus = () => this.describe(this.cursor);
    listenToKeys(this, this.#scroller);
    listenToPointer(this, this.#sheet);
    new ResizeObserver(() => this.#arrange()).observe(this.#frame);
    onThemeChange(() => this.redraw());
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
    this.#zoomed = Math.max(ZOOM_RANGE.least, Math.min(size, ZOOM_RANGE.most));
    this.#arrange();
    this.#center(middle);
  }

  /**
   * Moves the keyboard's cursor, and scrolls if it would be out of sight.
   * @param {Cell} cell
   */
  goTo(cell) {
    this.cursor = clamp(this.layout.bounds, cell);
    this.#place(this.#cursorBox, this.cursor);
    if (!contains(this.#inSight(), this.layout.center(this.cursor))) this.#center(this.cursor);
    this.describe(this.cursor);
  }

  /**
   * Brings a cell into view, wherever the page is scrolled to.
   * @param {Cell} cell
   */
  showCell(cell) {
    this.goTo(cell);
    this.scrollIntoView();
  }

  /** On a narrow screen the panel lies below the grid, which may then be out of sight. */
  scrollIntoView() {
    this.#frame.scrollIntoView({ block: "nearest", behavior: motionAllowed() ? "smooth" : "instant" });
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
    // A screen reader follows the keyboard, and would be drowned by the mouse.
    this.#readout.ariaLive = this.#scroller.matches(":focus-visible") ? "polite" : "off";
    const words = (cell && this.#scene?.describe(cell)) ?? "";
    if (words !== this.#readout.textContent) this.#readout.textContent = words;
  }

  redraw() {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      this.#draw();
      this.describe(this.#described);
    });
  }

  #arrange() {
    if (this.#scene) {
      const { bounds, hex = false } = this.#scene;
      const before = this.layout.size;
      const unit = new Layout(bounds, 1, hex);
      const { least, most } = this.#fitRange;
      const across = Math.min(Math.floor((this.#frame.clientWidth - 2 * MARGIN) / unit.width), most);
      // On a narrow screen, the style sheet makes the frame as tall as the grid wants.
      this.#frame.style.setProperty("--wanted-height", `${Math.ceil(unit.height * Math.max(least, across)) + 2 * MARGIN}px`);
      const down = Math.floor((this.#frame.clientHeight - 2 * MARGIN) / unit.height);
      this.layout = new Layout(bounds, this.#zoomed ?? Math.max(least, Math.min(across, down)), hex);
      this.#sheet.style.width = `${this.layout.width}px`;
      this.#sheet.style.height = `${this.layout.height}px`;
      this.#sheet.style.setProperty("--cell", `${this.layout.size}px`);
      this.#hoverBox.hidden ||= this.layout.size !== before;
      this.cursor = clamp(bounds, this.cursor);
      this.#place(this.#cursorBox, this.cursor);
    }
    this.redraw();
  }

  #draw() {
    const sight = this.#inSight();
    const scale = devicePixelRatio;
    // Setting the size also clears the canvas.
    this.#canvas.width = Math.round(sight.width * scale);
    this.#canvas.height = Math.round(sight.height * scale);
    const context = this.#canvas.getContext("2d");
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
