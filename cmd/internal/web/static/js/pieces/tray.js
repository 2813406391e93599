// The puzzle's pieces, in small.

import { boundsOf } from "../grid/layout.js";
import { create, createSvg, part } from "../lib/dom.js";
import { count, number } from "../lib/words.js";
import { cellsWith, copiesOf, outline, pieceColor } from "./shapes.js";

const SMALLEST_FRAME = 4; // cells, so that small pieces are not blown up

/**
 * @param {Piece[]} pieces
 * @param {Placement[] | undefined} solution if given, the pieces that it does not show are dimmed
 * @param {(index: number) => void} onChoose
 */
export function showTray(pieces, solution, onChoose) {
  const used = new Set(solution?.map(({ piece }) => piece));
  const side = pieces.reduce((most, { rows }) => Math.max(most, rows.length, rows[0]?.length ?? 0), SMALLEST_FRAME);
  const focused = [...part("pieces-tray").children].findIndex((item) => item.contains(document.activeElement));
  const buttons = pieces.map((piece, index) => {
    const copies = describeCopies(piece);
    const className = solution && !used.has(piece.name) ? "unused" : "";
    const title = `Change piece ${piece.name} ${copies}`.trim();
    return create("button", { className, title, ariaLabel: title, onclick: () => onChoose(index) },
      thumbnail(piece, index, side), create("span", {}, piece.name), copies && create("b", {}, copies));
  });
  part("pieces-tray").replaceChildren(...buttons.map((button) => create("li", {}, button)));
  buttons[focused]?.focus();
  part("pieces-area").textContent = describeArea(pieces);
}

/**
 * @param {Piece} piece
 * @param {number} index
 * @param {number} side
 */
function thumbnail({ rows }, index, side) {
  const { width, height } = boundsOf(rows);
  const path = createSvg("path", { d: outline(cellsWith(rows, "#")) });
  path.style.fill = `var(--${pieceColor(index)})`;
  return createSvg("svg", { viewBox: `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`, "aria-hidden": "true" }, path);
}

/** @param {Piece} piece */
function describeCopies(piece) {
  const [least, most] = copiesOf(piece);
  if (most === Infinity) return least === 0 ? "×any" : `×${least}+`;
  if (least === most) return least === 1 ? "" : `×${least}`;
  return `×${least}–${most}`;
}

/** @param {Piece[]} pieces */
function describeArea(pieces) {
  /** @param {0 | 1} end */
  const area = (end) => pieces.reduce((sum, piece) => sum + cellsWith(piece.rows, "#").length * copiesOf(piece)[end], 0);
  const [least, most] = [area(0), area(1)];
  if (most === Infinity || most === 0) return "";
  return least === most ? `${count(most, "cell")} in all` : `${number(least)} to ${count(most, "cell")}`;
}
