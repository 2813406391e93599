// Draws cells of any lattice, with pieces on them: a board, or one piece that is being drawn.

import { cellsOf } from "../grid/layout.js";
import { inkOn } from "../lib/theme.js";
import { layoutOf, polygonsOf, shapeOf } from "./lattice.js";
import { outline } from "./outline.js";
import { namesOf, placeOf } from "./puzzle.js";

/** @import { Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */
/** @import { Sheet } from "./lattice.js" */

/**
 * @typedef {object} Drawing
 * @property {Place[]} open the cells of the board
 * @property {Place[]} optional
 * @property {Label[]} labels
 * @property {{place: Place, color: string, ink: string}[]} dots
 * @property {{cells: Place[], fill: string, name: string}[]} pieces
 */

const MAX_NAME_SHOWN = 3; // a longer name is not written on its piece
const DOT_RIM = disc(0.2);
const DOT = disc(0.16);

/** @param {number} radius */
function disc(radius) {
  const path = new Path2D();
  path.arc(0.5, 0.5, radius, 0, 2 * Math.PI);
  return path;
}

/** @param {string} name of a piece */
export const letterOf = (name) => (name.length <= MAX_NAME_SHOWN ? name : "");

/** @type {Map<Point[], {whole: Path2D, inner: Path2D}>} */
const tiles = new Map();

/** @param {Point[]} shape */
function tileOf(shape) {
  /** @param {number} scale */
  const path = (scale) => new Path2D(outline([shape.map(({ x, y }) => ({ x: 0.5 + x * scale, y: 0.5 + y * scale }))]));
  const tile = tiles.get(shape) ?? { whole: path(1), inner: path(0.68) };
  tiles.set(shape, tile);
  return tile;
}

/**
 * @param {Sheet} sheet
 * @param {Drawing} drawing
 * @param {string} paper the colour of the cells that are not open
 * @returns {Scene}
 */
export function sheetScene(sheet, drawing, paper = "beyond") {
  const { lattice, bounds, placeAt, spotOf } = sheet;
  const open = namesOf(drawing.open);
  const optional = namesOf(drawing.optional);
  const words = new Map(drawing.labels.map((label) => [String(placeOf(label)), label.text]));
  const dots = new Map(drawing.dots.map((dot) => [String(dot.place), dot]));
  const covering = new Map(drawing.pieces.flatMap((piece) => piece.cells.map((place) => [String(place), piece.name])));
  const shapes = drawing.pieces.map(({ cells, fill, name }) => ({
    path: new Path2D(outline(polygonsOf(lattice, cells.map(spotOf)))),
    fill,
    letter: letterOf(name),
    letterSpots: letterPlaces(lattice, cells.filter((place) => !dots.has(String(place)))).map(spotOf),
  }));

  /**
   * @param {Pen} pen
   * @param {Cell} spot
   * @param {string} name of its place
   */
  function drawCell(pen, spot, name) {
    const { whole, inner } = tileOf(shapeOf(lattice, spot));
    const word = words.get(name);
    const beyond = word ? "wall" : paper;
    pen.shape(spot, whole, open.has(name) ? "board" : beyond);
    if (optional.has(name)) pen.shape(spot, inner, "surface");
    if (word) pen.text(spot, word, open.has(name) ? "text" : "surface", 0.3);
  }

  return {
    bounds,
    hex: lattice === "hex" || lattice === "triangle", // for a round cursor
    layout: (within, size) => layoutOf(lattice, within, size),

    draw(pen) {
      for (const spot of cellsOf(pen.visible)) {
        const place = placeAt(spot);
        if (place && !covering.has(String(place))) drawCell(pen, spot, String(place));
      }
      for (const { path, fill, letter, letterSpots } of shapes) {
        pen.shape({ x: 0, y: 0 }, path, fill);
        for (const spot of letterSpots) pen.text(spot, letter, inkOn(fill), lattice === "square" ? 0.3 : 0.42);
      }
      for (const { place, ink } of dots.values()) {
        pen.shape(spotOf(place), DOT_RIM, "surface");
        pen.shape(spotOf(place), DOT, ink);
      }
      for (const { spot, text } of sheet.captions) pen.text(spot, text, "muted", 0.38);
    },

    describe(spot) {
      const place = placeAt(spot);
      if (!place) return "";
      const name = String(place);
      const piece = covering.get(name);
      const empty = open.has(name) ? "open" : "blocked";
      const facts = [piece === undefined ? empty : `piece ${piece}`.trim(), optional.has(name) && "optional", dots.get(name)?.color, words.get(name)];
      return `${name}: ${facts.filter(Boolean).join(", ")}`;
    },
  };
}

/**
 * A flat piece has its letter once. A solid one is cut up by the layers, and has it on each cell.
 * @param {Lattice} lattice
 * @param {Place[]} cells
 */
function letterPlaces(lattice, cells) {
  const middle = cells.length >> 1;
  return lattice === "cube" ? cells : cells.slice(middle, middle + 1);
}
