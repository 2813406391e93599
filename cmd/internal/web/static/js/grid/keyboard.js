// Works a grid from the keyboard.

/** @import { Grid } from "./grid.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -10],
  PageDown: [0, 10],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/**
 * @param {Grid} grid
 * @param {HTMLElement} element
 */
export function listenToKeys(grid, element) {
  element.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && handleKey(grid, event)) event.preventDefault();
  });
}

/**
 * @param {Grid} grid
 * @param {KeyboardEvent} event
 */
function handleKey(grid, { key, shiftKey }) {
  const from = grid.cursor;
  if (grid.tool.key?.(key.toLowerCase(), from)) return true;
  const step = STEPS[key];
  if (step) {
    grid.goTo({ x: from.x + step[0], y: from.y + step[1] });
    if (shiftKey && key.startsWith("Arrow")) paintOnce(grid, [from, grid.cursor], false);
  } else if (key === " " || key === "Enter") {
    grid.tool.press?.(from, shiftKey);
    paintOnce(grid, [from], shiftKey);
  } else if (key === "Delete" || key === "Backspace") {
    paintOnce(grid, [from], true);
  } else if (key === "+" || key === "=" || key === "-") {
    grid.zoom(key === "-" ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

/**
 * Paints a few cells as one stroke, if the tool paints.
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @param {boolean} secondary
 */
function paintOnce(grid, cells, secondary) {
  const stroke = grid.tool.stroke?.(grid.cursor, secondary);
  for (const cell of cells) stroke?.paint(cell);
  stroke?.finish();
}
