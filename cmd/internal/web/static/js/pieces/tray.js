// The puzzle's pieces, in small.

import { Menu } from "../lib/controls.js";
import { ask, catalog } from "../lib/engine.js";
import { showError } from "../lib/notice.js";
import { computed, html } from "../lib/ui.js";
import { Icon } from "../lib/widgets.js";
import { capitalize, count, number } from "../lib/words.js";
import { pieceColor } from "./colors.js";
import { changePuzzle, puzzle, store } from "./document.js";
import { editPiece } from "./editor.js";
import { boxOf, polygonsOf, sheetFor } from "./lattice.js";
import { outline } from "./outline.js";
import { copiesOf, fromFile } from "./puzzle.js";
import { DEFAULT_CAMERA, facesOf } from "./solid.js";
import { placements, solution } from "./solving.js";

const MIN_FRAME_SIZE = 4; // cells, so that small pieces are not blown up

/** @param {Point[]} points */
const pathThrough = (points) => `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;

/**
 * Returns a piece as SVG elements, and the points that they span.
 * @param {Lattice} lattice
 * @param {Place[]} cells
 */
function pictureOf(lattice, cells) {
  if (lattice !== "cube") {
    const polygons = polygonsOf(lattice, cells.map(sheetFor(lattice, cells, 0).spotOf));
    return { points: polygons.flat(), shapes: html`<path d=${outline(polygons)} />` };
  }
  const faces = facesOf([{ cells, fill: "" }], DEFAULT_CAMERA);
  const shapes = faces.map(({ corners, shade }) => html`
    <path class="face" d="${pathThrough(corners)}Z" style=${{ fill: `color-mix(in srgb, currentColor, black ${Math.round(shade * 36)}%)` }} />`);
  return { points: faces.flatMap(({ corners }) => corners), shapes };
}

const lattice = computed(() => puzzle.value.grid);
const pieces = computed(() => puzzle.value.pieces);

/** All are drawn to one scale. */
const thumbnails = computed(() => {
  const pictures = pieces.value.map(({ cells }) => pictureOf(lattice.value, cells));
  const boxes = pictures.map(({ points }) => boxOf(points.map(({ x, y }) => [x, y])));
  const side = boxes.reduce((most, { size }) => Math.max(most, ...size.map((length) => length - 1)), MIN_FRAME_SIZE);
  return boxes.map(({ low: [left = 0, top = 0], size: [width = 1, height = 1] }, index) => html`
    <svg viewBox="${left + (width - 1 - side) / 2} ${top + (height - 1 - side) / 2} ${side} ${side}" aria-hidden="true"
      style=${{ color: `var(--${pieceColor(index)})` }}>${pictures[index]?.shapes}</svg>`);
});

/** @param {Piece} piece */
function describeCopies(piece) {
  const [least, most] = copiesOf(piece.count);
  if (most === Infinity) return least === 0 ? "×any" : `×${least}+`;
  if (least === most) return least === 1 ? "" : `×${least}`;
  return `×${least}–${most}`;
}

function describeArea() {
  /** @param {0 | 1} end */
  const area = (end) => pieces.value.reduce((sum, piece) => sum + piece.cells.length * copiesOf(piece.count)[end], 0);
  const least = area(0);
  const most = area(1);
  if (most === Infinity || most === 0) return "";
  return least === most ? `${count(most, "cell")} in all` : `${number(least)} to ${count(most, "cell")}`;
}

/**
 * A set takes the place of the pieces, and says whether they flip.
 * @param {string} set
 */
function applySet(set) {
  store.request(async ({ puzzle: { grid } }, cancelled) => {
    const answer = await ask("puzzle/pieces", { puzzle: { grid, board: [], pieces: [{ set }] } }, { signal: cancelled });
    const taken = fromFile(answer.puzzle);
    return changePuzzle((old) => ({ ...old, pieces: taken.pieces, flip: taken.flip, placed: [] }));
  }).catch(showError);
}

/** @param {string} name such as "one-sided-pentominoes" */
const titleOf = (name) => capitalize(name).replaceAll("-", " ").replace("One sided", "One-sided");

export function Tray() {
  const used = new Set(placements.value.map(({ piece }) => piece));
  const sets = catalog.pieces.sets.filter(({ grid }) => grid === lattice.value).map(({ name }) => [name, titleOf(name)]);
  const items = pieces.value.map((piece, index) => {
    const copies = describeCopies(piece);
    const title = `Change piece ${piece.name} ${copies}`.trim();
    return html`
      <li>
        <button class=${solution.value && !used.has(piece.name) ? "unused" : ""} title=${title} aria-label=${title} onClick=${() => editPiece(index)}>
          ${thumbnails.value[index]}<span>${piece.name}</span>${copies && html`<b>${copies}</b>`}
        </button>
      </li>`;
  });
  return html`
    <section>
      <h2 class="heading">Pieces <span id="pieces-area" class="aside">${describeArea()}</span></h2>
      <ul id="pieces-tray" class="tray" aria-label="Pieces">${items}</ul>
      <div class="cluster even">
        <button id="pieces-add" onClick=${() => editPiece(pieces.value.length)}><${Icon} name="plus" />Draw a piece</button>
        <${Menu} id="pieces-set" label="Use a set…" items=${sets} onPick=${applySet} />
      </div>
    </section>`;
}
