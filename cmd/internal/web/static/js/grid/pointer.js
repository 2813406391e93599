// Works a grid by mouse, pen and touch.

import { contains } from "./layout.js";

/** @import { Grid, Stroke } from "./grid.js" */

const LONG_PRESS_MS = 350;
/** How many pixels a press may slip, even into the next cell, and still count. */
const SLIP = 8;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/**
 * @typedef {object} Gesture A pointer that is down.
 * @property {PointerEvent} down
 * @property {Cell} last
 * @property {Stroke} [stroke]
 * @property {number} [timer] for a long press
 */

/**
 * @param {Grid} grid
 * @param {HTMLElement} sheet
 */
export function listenToPointer(grid, sheet) {
  /** @type {Gesture | undefined} */
  let gesture;

  /** @param {PointerEvent} event */
  const cellUnder = ({ clientX, clientY }) => {
    const { x, y } = sheet.getBoundingClientRect();
    return grid.layout.cellAt(clientX - x, clientY - y);
  };
  /** @param {Cell} cell */
  const inside = (cell) => contains(grid.layout.bounds, cell);
  const end = () => {
    const ended = gesture;
    gesture = undefined;
    clearTimeout(ended?.timer);
    return ended;
  };

  sheet.oncontextmenu = (event) => event.preventDefault();
  sheet.onmousedown = (event) => {
    if (event.button === MIDDLE_BUTTON && grid.tool.middle) event.preventDefault(); // or it would scroll
  };
  sheet.onpointerleave = () => grid.hover(undefined);
  // The browser cancels a touch when it turns out to be a scroll or a pinch.
  sheet.onpointercancel = () => end()?.stroke?.cancel();

  sheet.onpointerdown = (event) => {
    end()?.stroke?.cancel(); // so does a second finger
    const cell = cellUnder(event);
    if (!event.isPrimary || event.button > RIGHT_BUTTON || !inside(cell)) return;
    grid.takeFocusFromField();
    sheet.setPointerCapture(event.pointerId);
    grid.pointAt(cell);
    gesture = { down: event, last: cell };
    if (event.button === MIDDLE_BUTTON) return;
    gesture.stroke = grid.tool.stroke?.(cell, isSecondary(event));
    gesture.stroke?.paint(cell);
    if (event.pointerType !== "mouse" && !gesture.stroke) {
      gesture.timer = setTimeout(() => end() && grid.tool.press?.(cell, true), LONG_PRESS_MS);
    }
  };

  sheet.onpointermove = (event) => {
    const cell = cellUnder(event);
    if (gesture?.stroke) {
      for (const step of cellsBetween(gesture.last, cell).filter(inside)) gesture.stroke.paint(step);
      gesture.last = cell;
    }
    if (event.pointerType === "mouse") grid.hover(inside(cell) ? cell : undefined);
  };

  sheet.onpointerup = (event) => {
    const ended = end();
    if (!ended) return;
    const { down, last, stroke } = ended;
    if (stroke) return stroke.finish();
    const { x, y } = cellUnder(event);
    const slipped = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if ((x !== last.x || y !== last.y) && slipped > SLIP) return;
    if (down.button === MIDDLE_BUTTON) grid.tool.middle?.(last);
    else grid.tool.press?.(last, isSecondary(down));
  };
}

/** @param {PointerEvent} event */
const isSecondary = (event) => event.button === RIGHT_BUTTON || event.ctrlKey;

/**
 * Returns the cells after from, up to and with to. It never steps diagonally, so
 * a quickly drawn wall has no gaps: from 0,0 to 2,1 gives 1,0, then 1,1, then 2,1.
 * Each step is along the axis that has done the smaller share of its distance.
 * @param {Cell} from
 * @param {Cell} to
 */
function cellsBetween(from, to) {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells = [];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    cells.push({ x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) });
  }
  return cells;
}
