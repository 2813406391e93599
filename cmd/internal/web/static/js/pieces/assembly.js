// A solid solution, to turn and to take apart piece by piece.

import { computed, html, signal, useLayoutEffect, useRef } from "../lib/ui.js";
import { clamp } from "../lib/values.js";
import { count } from "../lib/words.js";
import { pieceColor } from "./colors.js";
import { puzzle } from "./document.js";
import { boxOf } from "./lattice.js";
import { placeOf } from "./puzzle.js";
import { letterOf } from "./scene.js";
import { middleOf, plus } from "./solid.js";
import { placements } from "./solving.js";
import { Turntable } from "./turntable.js";

/** @import { Body } from "./solid.js" */
/** @typedef {{name: string, cells: Place[], fill: string, colors: Colors}} LaidPiece */

const CLEARANCE = 0.7; // cells between the solid and the piece that is lifted off it

/** The pieces on the board, the lowest first, which is the order to build in. */
export const laidPieces = computed(() => {
  const indexes = new Map(puzzle.value.pieces.map(({ name }, index) => [name, index]));
  const pieces = placements.value.map(({ piece, cells, colors = [] }) => {
    const places = cells.map(placeOf);
    const byColor = [...new Set(colors)].filter(Boolean).map((color) => [color, places.filter((_, i) => colors[i] === color)]);
    return { name: piece, cells: places, fill: pieceColor(indexes.get(piece) ?? 0), colors: /** @type {Colors} */ (Object.fromEntries(byColor)) };
  });
  if (puzzle.value.grid !== "cube") return pieces;
  /** @param {LaidPiece} piece */
  const height = ({ cells }) => middleOf(cells)[2] ?? 0;
  return pieces.sort((a, b) => height(a) - height(b));
});

/** How many pieces are taken off. It holds only for the solution that they were taken off. */
const taking = signal({ from: laidPieces.peek(), taken: 0 });
const taken = computed(() => (taking.value.from === laidPieces.value ? taking.value.taken : 0));
const spread = signal(0);

export const piecesInPlace = computed(() => laidPieces.value.slice(0, laidPieces.value.length - taken.value));

/** @param {1 | -1} change */
export function takeApart(change) {
  if (puzzle.value.grid !== "cube") return;
  taking.value = { from: laidPieces.value, taken: clamp(taken.value + change, 0, laidPieces.value.length) };
}

/**
 * The last piece to be taken off hangs above its place, so that going backwards shows how to build.
 * @param {LaidPiece[]} pieces
 * @param {Place[]} board
 * @returns {Body[]}
 */
function bodiesOf(pieces, board) {
  if (pieces.length === 0) return [{ cells: board, fill: "sand" }];
  const middle = middleOf(board);
  const { low: [, , bottom = 0], size: [, , depth = 1] } = boxOf(board);
  const staying = pieces.length - taken.value;
  return pieces.slice(0, staying + 1).map(({ name, cells, fill }, index) => {
    const outwards = plus([], plus(middleOf(cells), middle, -1), spread.value);
    const lift = index < staying ? 0 : bottom + depth + CLEARANCE - (boxOf(cells).low[2] ?? 0);
    return { name: letterOf(name), cells, fill, shift: plus(outwards, [0, 0, lift]) };
  });
}

/** @param {{id: string, bodies: Body[], whole: Place[]}} props */
export function Solid({ id, bodies, whole }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const turntable = useRef(/** @type {Turntable | undefined} */ (undefined));
  useLayoutEffect(() => {
    turntable.current ??= new Turntable(/** @type {HTMLCanvasElement} */ (canvas.current));
    turntable.current.show(bodies, whole);
  });
  return html`
    <div class="solid">
      <canvas id=${id} ref=${canvas} tabindex="0" role="application" aria-label="The solid. Drag it, or use the arrow keys, to turn it." />
    </div>`;
}

/** @param {{pieces: LaidPiece[], board: Place[]}} props */
export function Assembly({ pieces, board }) {
  const staying = pieces.length - taken.value;
  const lifted = pieces[staying];
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onSpread = ({ currentTarget }) => {
    spread.value = currentTarget.valueAsNumber;
  };
  return html`
    <div class="assembly">
      <${Solid} id="pieces-solid" bodies=${bodiesOf(pieces, board)} whole=${board} />
      <p id="pieces-built" class="note" role="status" hidden=${pieces.length === 0}>
        ${lifted ? `${staying} in place, and ${lifted.name} lifted` : `${count(staying, "piece")} in place`}
      </p>
      <div class="cluster" hidden=${pieces.length === 0}>
        <button id="pieces-take" disabled=${staying === 0} onClick=${() => takeApart(1)}>Take off</button>
        <button id="pieces-put" disabled=${!lifted} onClick=${() => takeApart(-1)}>Put back</button>
        <label>Spread <input id="pieces-spread" type="range" min="0" max="2" step="0.05" value=${spread.value} onInput=${onSpread} /></label>
      </div>
    </div>`;
}
