// The dialog in which one piece is drawn, named and counted. Its draft joins the document when it is saved.

import { GridView } from "../grid/grid-view.js";
import { Grid } from "../grid/grid.js";
import { Checkbox, InputField, Segments, SelectField } from "../lib/controls.js";
import { Dialog } from "../lib/dialog.js";
import { ask, isCancellation } from "../lib/engine.js";
import { describeError } from "../lib/notice.js";
import { focusOn, html, setterOf, signal } from "../lib/ui.js";
import { count } from "../lib/words.js";
import { Solid } from "./assembly.js";
import { colorBrushes, colorOfBrush, dotsOf, paletteOf, pieceColor } from "./colors.js";
import { changePuzzle, isDrawable, puzzle, store } from "./document.js";
import { boxOf, placesIn, sheetFor } from "./lattice.js";
import { colored, copiesOf, namesOf, pieceFrom, placesOf, sorted, without, withPiece } from "./puzzle.js";
import { sheetScene } from "./scene.js";

/** @import { Tool } from "../grid/grid.js" */
/** @typedef {{index: number, piece: Piece, room: Place[], problem?: string}} Draft the sheet has room for those cells */

/** The smallest sheet of each lattice, along x, y and z. */
const MIN_SHEET_SIZE = { square: [4, 4], hex: [3, 4], triangle: [2, 3], cube: [3, 3, 3] };
const LAYERS_ASPECT = matchMedia("(width < 560px)").matches ? 1.2 : 2.2;

const grid = new Grid("piece", { min: 8, max: 48 });
const draft = signal(/** @type {Draft | undefined} */ (undefined));
const brush = signal("cell");

/**
 * A flat sheet has a margin to draw on. A solid one has a spare row, column and layer.
 * @param {Place[]} cells
 */
function roomFor(cells) {
  const { grid: lattice } = puzzle.value;
  const { low, size } = boxOf(cells);
  const smallest = placesIn(lattice, { low: [0, 0, 0], size: MIN_SHEET_SIZE[lattice] });
  const farCorner = lattice === "cube" && cells.length > 0 ? [low.map((least, axis) => least + (size[axis] ?? 0))] : [];
  return [...smallest, ...cells, ...farCorner];
}

/** @param {number} index one past the last for a new piece */
export function editPiece(index) {
  const { pieces } = puzzle.value;
  const name = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !pieces.some((piece) => piece.name === letter)) ?? String(index);
  const piece = pieces[index] ?? { name, cells: [], count: 1, colors: {} };
  draft.value = { index, piece, room: roomFor(piece.cells) };
  brush.value = "cell";
  grid.fit();
}

/** @param {Partial<Piece>} changes */
function change(changes) {
  if (draft.value) draft.value = { ...draft.value, piece: { ...draft.value.piece, ...changes }, problem: undefined };
}

function close() {
  store.cancel();
  draft.value = undefined;
}

/** @param {Draft} shown */
const sheetOf = ({ room }) => sheetFor(puzzle.value.grid, room, 1, LAYERS_ASPECT);

/** @type {Tool} */
const TOOL = {
  stroke(firstSpot, erases) {
    const before = /** @type {Draft} */ (draft.value);
    const { cells, colors } = before.piece;
    const { placeAt } = sheetOf(before);
    const color = colorOfBrush(brush.value);
    const removes = erases || namesOf(color === undefined ? cells : placesOf(colors, color)).has(String(placeAt(firstSpot)));
    /** @type {Place[]} */
    const places = [];
    return {
      paint(spot) {
        const place = placeAt(spot);
        if (!place || !isDrawable([...cells, ...places, place])) return;
        places.push(place);
        if (removes) change({ cells: color === undefined ? without(cells, places) : cells, colors: colored(colors, places, undefined) });
        else change({ cells: sorted([...cells, ...places]), colors: color === undefined ? colors : colored(colors, places, color) });
      },
      finish() {
        if (draft.value) draft.value = { ...draft.value, room: sorted([...before.room, ...roomFor(draft.value.piece.cells)]) };
      },
      cancel: () => change({ cells, colors }),
    };
  },
};

/** The dialog stays open, with the drawing and the reason, if the engine refuses the piece. */
async function save() {
  if (!draft.value) return;
  const { index, piece } = draft.value;
  try {
    await store.request(async (doc, cancelled) => {
      const { grid: lattice } = doc.puzzle;
      /** @param {Puzzle} old */
      const saved = (old) => withPiece(old, index, pieceFrom(lattice, piece));
      await ask("puzzle/pieces", { puzzle: { grid: lattice, board: [], pieces: saved(doc.puzzle).pieces } }, { signal: cancelled });
      return changePuzzle(saved);
    });
    draft.value = undefined;
  } catch (error) {
    if (draft.value && !isCancellation(error)) draft.value = { ...draft.value, problem: describeError(error) };
  }
}

/** @param {number} index */
function remove(index) {
  close();
  store.edit(changePuzzle((old) => withPiece(old, index, undefined)));
  focusOn("pieces-add");
}

/** @param {{name: "flip" | "turn", label: string, piece: Piece}} props */
const OverrideField = ({ name, label, piece }) => html`
  <${SelectField} id="piece-${name}" label=${label} class="half" value=${String(piece[name] ?? "")}
    options=${[["", "As the rest"], ["true", "Yes"], ["false", "No"]]}
    onChange=${(/** @type {string} */ value) => change({ [name]: value === "" ? undefined : value === "true" })} />`;

/** @param {{piece: Piece}} props */
function Fields({ piece }) {
  const [least, most] = copiesOf(piece.count);
  /** @type {(fewest: number, greatest: number) => void} */
  const setCopies = (fewest, greatest) => change({ count: [fewest, greatest === Infinity ? "any" : greatest] });
  /** @param {string} text */
  const setLeast = (text) => setCopies(Number(text), Math.max(most, Number(text)));
  /** @param {string} text */
  const setMost = (text) => (text === "" ? setCopies(least, Infinity) : setCopies(Math.min(least, Number(text)), Number(text)));
  return html`
    <div class="fields thirds">
      <${InputField} id="piece-name" label="Name" required value=${piece.name} onCommit=${(/** @type {string} */ name) => change({ name })} />
      <${InputField} id="piece-least" label="At least" type="number" min="0" required value=${least} onCommit=${setLeast} />
      <${InputField} id="piece-most" label="At most" type="number" min="1" placeholder="any" value=${most === Infinity ? "" : most} onCommit=${setMost} />
      <${OverrideField} name="turn" label="May turn" piece=${piece} />
      <${OverrideField} name="flip" label=${puzzle.value.grid === "cube" ? "May mirror" : "May flip"} piece=${piece} />
    </div>`;
}

export function PieceEditor() {
  if (!draft.value) return null;
  const { index, piece, problem } = draft.value;
  const { grid: lattice, pieces } = puzzle.value;
  const isNew = index === pieces.length;
  const palette = paletteOf(puzzle.value);
  const body = { cells: piece.cells, fill: pieceColor(index), name: "" };
  const scene = sheetScene(sheetOf(draft.value), { open: [], optional: [], labels: [], dots: dotsOf(piece.colors, palette), pieces: [body] }, "remote");
  const brushes = [["cell", html`<i class="swatch" style=${{ background: `var(--${body.fill})` }} />Cell`], ...colorBrushes(palette)];
  return html`
    <${Dialog} id="piece-dialog" class=${lattice === "cube" ? "" : "narrow"} title=${isNew ? "Draw a piece" : "Change the piece"} onClose=${close}>
      <p id="piece-keys" class="note">Click or drag to add cells, or to take them away. A coloured cell must lie on its colour.</p>
      <div class="stage ${lattice === "cube" ? "layered" : ""}">
        <div class="toolbar">
          <${Segments} id="piece-brushes" label="Brush" value=${brush.value} options=${brushes} onChange=${setterOf(brush)} />
          <${Checkbox} id="piece-parts" label="In parts" title="Its cells need not touch" checked=${piece.parts ?? false}
            onChange=${() => change({ parts: !piece.parts })} />
        </div>
        ${lattice === "cube" && html`<div class="assembly"><${Solid} id="piece-solid" bodies=${[body]} whole=${piece.cells} /></div>`}
        <${GridView} grid=${grid} scene=${scene} tool=${TOOL} summary=${count(piece.cells.length, "cell")} />
      </div>
      <${Fields} piece=${piece} />
      <p id="piece-error" class="problem" role="alert">${problem}</p>
      <div class="cluster end">
        ${!isNew && html`<button id="piece-remove" class="quiet danger" onClick=${() => remove(index)}>Remove</button>`}
        <button id="piece-cancel" onClick=${close}>Cancel</button>
        <button id="piece-save" class="primary" onClick=${save}>Save</button>
      </div>
    <//>`;
}
