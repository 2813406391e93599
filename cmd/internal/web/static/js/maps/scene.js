// Draws a level with its findings.

import { cellsOf, contains } from "../grid/layout.js";
import { inkOn } from "../lib/theme.js";
import { cellName } from "../lib/words.js";

/** @import { Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */
/** @import { Sketch } from "./sketch.js" */

/**
 * @typedef {object} Overlay What is drawn over the cells, in the level's coordinates.
 * @property {Drawing} drawing
 * @property {Finding[]} findings
 * @property {number} chosen the index of one of the findings, or -1
 * @property {Set<string>} sealed the names of the walls that the last repair added
 */

/** @type {Record<string, {fill?: string, name: string} | undefined>} */
const TERRAIN = {
  "#": { fill: "wall", name: "wall" },
  ".": { fill: "floor", name: "floor" },
  ":": { fill: "remote", name: "floor, out of reach" },
  "!": { fill: "faulty", name: "floor, at fault" },
  "?": { fill: "faulty", name: "not in the legend" },
  "+": { fill: "adjoining", name: "another level" },
  " ": { name: "void" },
};

/** @type {Record<string, string | undefined>} by the name of a brush; the same as its swatch */
const THINGS = { spawn: "accent", collectible: "orange", box: "orange", exit: "green", goal: "green" };

const DISC = new Path2D("M.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0");
const DOT = new Path2D("M.28 .5a.22 .22 0 1 0 .44 0a.22 .22 0 1 0-.44 0");
const SMALLEST_LETTERED = 5; // pixels

/**
 * @param {Sketch} sketch
 * @param {Overlay} overlay
 * @returns {Scene}
 */
export function levelScene(sketch, overlay) {
  const { drawing } = overlay;
  const place = sketch.place.bind(sketch);
  /** @param {string} glyph */
  const brushOf = (glyph) => drawing.brushes.find((brush) => glyph && (brush.glyph === glyph || brush.replaces?.includes(glyph)));

  /** @param {Pen} pen */
  function drawThings(pen) {
    const ground = new Set(["", " ", "_", ...drawing.brushes.filter(({ name }) => !THINGS[name]).map(({ glyph }) => glyph)]);
    for (const cell of pen.layout.size < SMALLEST_LETTERED ? [] : cellsOf(pen.visible)) {
      const glyph = sketch.glyphAt(cell.x, cell.y);
      if (ground.has(glyph)) continue;
      const fill = THINGS[brushOf(glyph)?.name ?? ""];
      if (fill) pen.shape(cell, DISC, fill);
      if (glyph !== ".") pen.text(cell, glyph, inkOn(fill ?? TERRAIN[sketch.terrainAt(cell.x, cell.y)]?.fill ?? "surface"), 0.5);
    }
  }

  /** @param {Pen} pen */
  function drawMarkers(pen) {
    const spawnHasGlyph = drawing.brushes.every(({ glyph }) => glyph !== "");
    for (const marker of drawing.markers) {
      const cell = marker.start && sketch.start ? sketch.start : place(marker);
      if (!marker.start) pen.shape(cell, DOT, "purple");
      else if (pen.layout.size < SMALLEST_LETTERED) pen.ring(cell, "accent", 0.4);
      else if (!spawnHasGlyph || sketch.start) pen.shape(cell, DISC, "accent");
    }
  }

  return {
    bounds: sketch.bounds,

    draw(pen) {
      const { findings, sealed } = overlay;
      const chosen = findings[overlay.chosen];
      pen.flood((x, y) => (sealed.size > 0 && sealed.has(cellName({ x, y })) ? "green" : TERRAIN[sketch.terrainAt(x, y)]?.fill));
      pen.rule("ruling");
      if (chosen?.route) pen.route(chosen.route.map(place), toneOf(chosen));
      drawThings(pen);
      drawMarkers(pen);
      for (const finding of findings) {
        if (!finding.cell) continue;
        if (finding === chosen) pen.ring(place(finding.cell), toneOf(finding), 0.8);
        pen.ring(place(finding.cell), toneOf(finding), finding === chosen ? 0.48 : 0.42);
      }
    },

    describe({ x, y }) {
      const cell = { x: x - sketch.shift.x, y: y - sketch.shift.y };
      const thing = brushOf(sketch.glyphAt(x, y))?.name ?? "";
      const names = new Set([
        THINGS[thing] ? thing : TERRAIN[sketch.terrainAt(x, y)]?.name,
        ...drawing.markers.filter((marker) => contains(marker, cell)).map(({ name, start }) => (start ? "spawn" : name)),
        ...overlay.findings.filter((finding) => finding.cell?.x === cell.x && finding.cell.y === cell.y).map(({ rule }) => rule),
      ]);
      return `${cellName(cell)}: ${[...names].join(", ")}`;
    },
  };
}

/** @param {Finding} finding */
export function toneOf({ severity }) {
  return severity === "error" ? "bad" : "warn";
}
