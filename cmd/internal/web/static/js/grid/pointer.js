// Works a grid by mouse, pen and touch.

import { contains } from "./layout.js";

/** @import { Grid, Stroke } from "./grid.js" */

const LONG_PRESS_MS = 350;

/**
 * @param {Grid} grid
 * @param {HTMLElement} sheet
 */
export function listenToPointer(grid, sheet) {
  /** @type {{last: Cell, secondary: boolean, stroke?: Stroke, timer?: number} | undefined} */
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
  sheet.onpointerleave = () => grid.hover(undefined);
  // The browser cancels a touch when it turns out to be a scroll or a pinch.
  sheet.onpointercancel = () => end()?.stroke?.cancel();

  sheet.onpointerdown = (event) => {
    end()?.stroke?.cancel(); // so does a second finger
    const cell = cellUnder(event);
    if (!event.isPrimary || !inside(cell)) return;
    const secondary = event.button === 2 || event.ctrlKey;
    sheet.setPointerCapture(event.pointerId);
    grid.goTo(cell);
    gesture = { last: cell, secondary, stroke: grid.tool.stroke?.(cell, secondary) };
    gesture.stroke?.paint(cell);
    if (event.pointerType !== "mouse" && !gesture.stroke) {
      gesture.timer = setTimeout(() => end() && grid.tool.press?.(cell, true), LONG_PRESS_MS);
    }
  };

  sheet.onpointermove = (event) => {
    const cell = cellUnder(event);
    if (gesture?.stroke) {
      for (const step of walk(gesture.last, cell)) if (inside(step)) gesture.stroke.paint(step);
      gesture.last = cell;
    }
    if (event.pointerType === "mouse") grid.hover(inside(cell) ? cell : undefined);
  };

  sheet.onpointerup = (event) => {
    const ended = end();
    const { x, y } = cellUnder(event);
    if (ended?.stroke) ended.stroke.finish();
    else if (ended?.last.x === x && ended.last.y === y) grid.tool.press?.(ended.last, ended.secondary);
  };
}

/**
 * Yields the cells after from, up to and with to. It never steps diagonally, so
 * a quickly drawn wall has no gaps.
 * @param {Cell} from
 * @param {Cell} to
 */
function* walk(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    yield { x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) };
  }
}
