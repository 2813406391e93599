// The colours of pieces on the screen, and those that a puzzle gives to cells.

import { html } from "../lib/ui.js";

const PIECE_COLORS = 21; // as in palette.css

/** @type {Map<string, string>} the CSS property for each colour that a puzzle may name */
const INKS = new Map(Object.entries({ red: "vermilion", blue: "blue", green: "green", orange: "orange", purple: "purple", black: "ink", white: "paper" }));
const MIN_COLORS_OFFERED = 2;

/** @param {number} index of a piece in its puzzle */
export const pieceColor = (index) => `piece-${index % PIECE_COLORS}`;

/**
 * Returns the CSS property of each of a puzzle's colours, and of one more to paint with.
 * @param {Puzzle} puzzle
 * @returns {Map<string, string>}
 */
export function paletteOf({ colors, pieces }) {
  const used = new Set([colors, ...pieces.map((piece) => piece.colors)].flatMap(Object.keys).sort());
  const spare = [...INKS.keys()].filter((name) => !used.has(name));
  const names = [...used, ...spare.slice(0, Math.max(1, MIN_COLORS_OFFERED - used.size))];
  const named = [...INKS.keys()].filter((name) => names.includes(name));
  const others = names.filter((name) => !INKS.has(name));
  const freeInks = [...INKS].filter(([name]) => !named.includes(name)).map(([, ink]) => ink);
  return new Map([...others, ...named].map((name, index) => [name, INKS.get(name) ?? freeInks[index] ?? pieceColor(index)]));
}

/**
 * @param {Colors} colors
 * @param {Map<string, string>} palette
 */
export const dotsOf = (colors, palette) =>
  Object.entries(colors).flatMap(([color, places]) => places.map((place) => ({ place, color, ink: palette.get(color) ?? "gray" })));

const COLOR_BRUSH = "color:";

/**
 * Returns the options of a bar of brushes, one for each colour.
 * @param {Map<string, string>} palette
 */
export const colorBrushes = (palette) => [...palette].map(([name, ink]) => [COLOR_BRUSH + name, html`
  <i class="swatch dot" title="Colour: ${name}" style=${{ background: `var(--${ink})` }} /><span class="visually-hidden">Colour: ${name}</span>`]);

/**
 * Returns the colour that a brush paints, if it paints one.
 * @param {string} brush
 */
export const colorOfBrush = (brush) => (brush.startsWith(COLOR_BRUSH) ? brush.slice(COLOR_BRUSH.length) : undefined);
