// The stage: a board to draw on, with the pieces that lie on it.

import { GridView } from "../grid/grid-view.js";
import { Grid } from "../grid/grid.js";
import { Input, Menu, Segments } from "../lib/controls.js";
import { catalog } from "../lib/engine.js";
import { notify } from "../lib/notice.js";
import { computed, effect, html, setterOf, signal } from "../lib/ui.js";
import { History } from "../lib/widgets.js";
import { count } from "../lib/words.js";
import { Assembly, laidPieces, piecesInPlace } from "./assembly.js";
import { colorBrushes, colorOfBrush, dotsOf, paletteOf } from "./colors.js";
import { changePuzzle, fits, isDrawable, puzzle, store } from "./document.js";
import { boardShapes } from "./examples.js";
import { boxOf, sheetFor } from "./lattice.js";
import { colored, namesOf, placeOf, placesOf, resizedBoard, sorted, withBoard, without } from "./puzzle.js";
import { sheetScene } from "./scene.js";

/** @import { Tool } from "../grid/grid.js" */
/** @import { Sheet } from "./lattice.js" */

/** On a narrow screen the layers lie below the solid, and on a wide one beside it. */
const LAYERS_ASPECT = matchMedia("(width < 860px)").matches ? 2.4 : 0.9;

const grid = new Grid("pieces", { min: 6, max: 76 });
const brush = signal("cell");
const palette = computed(() => paletteOf(puzzle.value));

/** Cells that were on the board before it was drawn on. The sheet keeps room for them, and so holds still as they are erased. */
const erased = signal(/** @type {Place[]} */ ([]));
/** Nor does the sheet grow under a stroke. */
const sheetInUse = signal(/** @type {Sheet | undefined} */ (undefined));

const extent = computed(() => [...puzzle.value.board, ...puzzle.value.labels.map(placeOf), ...erased.value]);
const sheet = computed(() => sheetInUse.value ?? sheetFor(puzzle.value.grid, extent.value, 1, LAYERS_ASPECT));

/** Fits the sheet to a board that is new. */
export function refit() {
  erased.value = [];
  grid.fit();
}

effect(() => {
  if (store.cause === "undo" || store.cause === "redo") erased.value = [];
});

const scene = computed(() => {
  const { board, optional, labels, colors } = puzzle.value;
  const pieces = piecesInPlace.value;
  const dots = [colors, ...pieces.map((piece) => piece.colors)].flatMap((some) => dotsOf(some, palette.value));
  return sheetScene(sheet.value, { open: board, optional, labels, dots, pieces });
});

/**
 * Returns what a stroke does to the cells that it crosses. It takes away what its first cell has, or else adds it.
 * @param {string} first the name of that cell
 * @param {boolean} erases whatever the first cell has
 * @returns {(old: Puzzle, places: Place[]) => Puzzle}
 */
function strokeFrom(first, erases) {
  const { board, optional, colors, placed } = puzzle.value;
  /** @param {Place[]} places */
  const removes = (places) => erases || namesOf(places).has(first);
  /** @type {(old: Puzzle, places: Place[]) => Puzzle} */
  const adding = (old, places) => withBoard(old, [...old.board, ...places]);

  const color = colorOfBrush(brush.value);
  if (color !== undefined) {
    if (removes(placesOf(colors, color))) return (old, places) => ({ ...old, colors: colored(old.colors, places, undefined) });
    return (old, places) => ({ ...adding(old, places), colors: colored(old.colors, places, color) });
  }
  if (brush.value === "optional") {
    if (removes(optional)) return (old, places) => ({ ...old, optional: without(old.optional, places) });
    return (old, places) => ({ ...adding(old, places), optional: sorted([...old.optional, ...places]) });
  }
  const lifted = placed.find(({ cells }) => namesOf(cells.map(placeOf)).has(first));
  if (lifted) return (old) => ({ ...old, placed: old.placed.filter((placement) => placement !== lifted) });
  return removes(board) ? (old, places) => withBoard(old, without(old.board, places)) : adding;
}

/** @type {Tool} */
const TOOL = {
  stroke(firstSpot, erases) {
    const { placeAt } = sheet.value;
    const change = strokeFrom(String(placeAt(firstSpot)), erases);
    const gesture = store.gesture();
    /** @type {Place[]} */
    const places = [];
    sheetInUse.value = sheet.value;
    erased.value = sorted(extent.value);
    const finish = () => {
      sheetInUse.value = undefined;
    };
    return {
      paint(spot) {
        const place = placeAt(spot);
        if (!place || !isDrawable([...erased.value, ...places, place])) return;
        places.push(place);
        gesture.update(changePuzzle((old) => change(old, places)));
      },
      finish,
      cancel() {
        gesture.cancel();
        finish();
      },
    };
  },
};

/**
 * @param {number} axis
 * @param {number} length
 */
function resize(axis, length) {
  const before = boxOf(extent.value);
  const size = before.size.with(axis, length);
  if (!fits(size)) return notify(`A board of ${size.join("×")} is too large for the page. The command line takes it.`, "bad");
  store.edit(changePuzzle((old) => resizedBoard(old, before, size)));
  return refit();
}

/** @param {string} shape */
function reshape(shape) {
  const cells = boardShapes(puzzle.value.grid, boxOf(extent.value)).find(({ name }) => name === shape)?.cells ?? [];
  erased.value = cells.length === 0 ? sorted(extent.value) : [];
  store.edit(changePuzzle((old) => withBoard(old, cells)));
}

function Size() {
  const { size } = boxOf(extent.value);
  const axes = puzzle.value.grid === "cube" ? ["Width", "Height", "Depth"] : ["Width", "Height"];
  const shapes = boardShapes(puzzle.value.grid, boxOf([])).map(({ name }) => [name, name]);
  return html`
    <div class="cluster size">
      ${axes.map((name, axis) => html`
        ${axis > 0 && "×"}
        <${Input} id="pieces-${name.toLowerCase()}" type="number" min="1" max=${catalog.pieces.max_side} required aria-label=${name}
          title="Along ${"xyz"[axis]}" value=${size[axis]} onCommit=${(/** @type {string} */ text) => resize(axis, Number(text))} />`)}
      <${Menu} id="pieces-shape" label="Fill" items=${shapes} onPick=${reshape} />
    </div>`;
}

export function Stage() {
  const { grid: lattice, board, optional } = puzzle.value;
  const brushes = [
    ["cell", html`<i class="swatch board" /><span class="hide-on-phone">Cell</span>`],
    ["optional", html`<i class="swatch optional" title="A cell that may stay empty" /><span class="hide-on-phone">Optional</span>`],
    ...colorBrushes(palette.value),
  ];
  const summary = count(board.length, "open cell") + (optional.length > 0 ? `, ${optional.length} optional` : "");
  return html`
    <div class="stage ${lattice === "cube" ? "layered" : ""}">
      <div class="toolbar">
        <${Segments} id="pieces-brushes" label="Brush" value=${brush.value} options=${brushes} onChange=${setterOf(brush)} />
        <${Size} />
        <${History} view="pieces" store=${store} />
      </div>
      ${lattice === "cube" && html`<${Assembly} pieces=${laidPieces.value} board=${board} />`}
      <${GridView} grid=${grid} scene=${scene.value} tool=${TOOL} summary=${summary} />
    </div>`;
}
