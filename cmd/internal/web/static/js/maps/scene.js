// Draws a level with its findings, warps and routes.

import { cellsOf, contains, overlap } from "../grid/layout.js";
import { inkOn } from "../lib/theme.js";
import { cellName } from "../lib/words.js";
import { brushesOf } from "./sheet.js";
import { describeWarp, toneOf } from "./wording.js";

/** @import { Scene } from "../grid/grid.js" */
/** @import { Pen } from "../grid/pen.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @typedef {object} Overlay What is drawn over the cells.
 * @property {Project | undefined} project
 * @property {number} index of the map on show, among the project's
 * @property {Finding | undefined} chosen
 * @property {StoryStep | undefined} to the step of its route that is on show
 * @property {StoryStep | undefined} from the step before
 * @property {Cell | undefined} start where the user has put the spawn, in the picture
 * @property {Cell[]} targets the cells that must be reached, in the picture
 * @property {Cell | undefined} ringed where the user was taken
 * @property {Cell[]} newWalls
 */

/** @type {Record<string, {fill?: string, name: string} | undefined>} */
export const TERRAIN = {
  "#": { fill: "wall", name: "wall" },
  ".": { fill: "floor", name: "floor" },
  ":": { fill: "remote", name: "floor, out of reach" },
  "!": { fill: "faulty", name: "floor, at fault" },
  "?": { fill: "faulty", name: "not in the legend" },
  "+": { fill: "adjoining", name: "another level" },
  " ": { name: "void" },
};

/** @type {Record<string, string | undefined>} by the name of a brush; the same as its swatch */
const ITEM_COLORS = { spawn: "accent", collectible: "orange", box: "orange", exit: "green", goal: "green" };

const DISC = new Path2D("M.1 .5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0");
const DOT = new Path2D("M.3 .5a.2 .2 0 1 0 .4 0a.2 .2 0 1 0-.4 0");
const DIAMOND = new Path2D("M.5 .06L.94 .5L.5 .94L.06 .5z");
const SMALL_DIAMOND = new Path2D("M.5 .26L.74 .5L.5 .74L.26 .5z");
const MIN_SIZE_FOR_LETTERS = 5; // pixels
const MIN_SIZE_FOR_LABELS = 20;

/**
 * @param {Picture} picture
 * @param {Overlay} overlay
 * @param {Bounds} bounds
 * @returns {Scene}
 */
export function levelScene(picture, overlay, bounds) {
  const { project, index, chosen } = overlay;
  const { place } = picture;
  const findings = project?.findings.filter(({ map }) => map === index) ?? [];
  const exits = project?.warps.filter(({ from }) => from === index) ?? [];
  const arrivals = project?.warps.filter(({ to, seam }) => to === index && !seam) ?? [];
  const objects = objectsOf(picture, exits);
  const newWalls = new Set(overlay.newWalls.map(place).map(cellName));

  return {
    bounds,

    draw(pen) {
      pen.fillCells((x, y) => (newWalls.size > 0 && newWalls.has(cellName({ x, y })) ? "green" : TERRAIN[picture.terrainAt(x, y)]?.fill));
      pen.gridLines("ruling");
      for (const { landing } of arrivals) if (landing) pen.shape(landing, SMALL_DIAMOND, "warp");
      if (chosen) drawRoute(pen, picture, chosen, overlay);
      if (pen.layout.size >= MIN_SIZE_FOR_LETTERS) drawItems(pen, picture);
      for (const { cell } of objects) pen.shape(cell, DOT, "orange");
      drawStarts(pen, picture, overlay.start);
      for (const warp of exits) drawWarp(pen, warp);
      for (const cell of overlay.targets) pen.outline(cell, "good");
      for (const finding of findings) {
        if (!finding.cell) continue;
        if (finding === chosen && !overlay.ringed) pen.ring(place(finding.cell), toneOf(finding), 0.8);
        pen.ring(place(finding.cell), toneOf(finding), finding === chosen ? 0.48 : 0.42);
      }
      if (overlay.ringed) pen.ring(place(overlay.ringed), "accent", 0.8);
      if (pen.layout.size >= MIN_SIZE_FOR_LABELS) for (const { cell, name } of objects) pen.label(cell, name);
    },

    describe(cell) {
      /** @param {Cell | undefined} other of the level */
      const isHere = (other) => other !== undefined && cellName(place(other)) === cellName(cell);
      const things = itemsAt(picture, cell);
      const markers = picture.map?.markers.filter((marker) => contains({ ...marker, ...place(marker) }, cell)) ?? [];
      const names = new Set([
        ...(things.length > 0 ? things : [TERRAIN[picture.terrainAt(cell.x, cell.y)]?.name]),
        ...markers.map(({ name, start }) => (start ? "spawn" : name)),
        ...exits.filter((warp) => contains(warp, cell)).map((warp) => `warp ${describeWarp(warp, project?.maps ?? [])}`),
        ...(arrivals.some(({ landing }) => isHere(landing)) ? ["landing"] : []),
        ...findings.filter((finding) => isHere(finding.cell)).map(({ rule }) => rule),
      ]);
      return `${cellName({ x: cell.x - picture.origin.x, y: cell.y - picture.origin.y })}: ${[...names].filter(Boolean).join(", ")}`;
    },
  };
}

/**
 * Returns the names of the things that a cell's character stands for.
 * @param {Picture} picture
 * @param {Cell} cell
 */
function itemsAt({ brushes, glyphAt }, { x, y }) {
  const glyph = glyphAt(x, y);
  return glyph === " " ? [] : brushesOf(brushes, glyph).map(({ name }) => name).filter((name) => ITEM_COLORS[name]);
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 */
function drawItems(pen, picture) {
  if (!picture.sheet) return;
  const ground = new Set([" ", "_", "-", ...picture.brushes.filter(({ name }) => !ITEM_COLORS[name]).map(({ glyph }) => glyph)]);
  for (const cell of cellsOf(pen.visible)) {
    const glyph = picture.glyphAt(cell.x, cell.y);
    if (ground.has(glyph)) continue;
    const [upper, lower] = itemsAt(picture, cell).map((name) => ITEM_COLORS[name]);
    if (lower) pen.tile(cell, lower);
    if (upper) pen.shape(cell, DISC, upper);
    if (glyph !== ".") pen.text(cell, glyph, inkOn(upper ?? TERRAIN[picture.terrainAt(cell.x, cell.y)]?.fill ?? "surface"), 0.5);
  }
}

/**
 * @param {Pen} pen
 * @param {Warp} warp which may reach far off the map
 */
function drawWarp(pen, warp) {
  for (const cell of cellsOf(overlap(warp, pen.visible))) pen.shape(cell, DIAMOND, warp.fault ? "bad" : "warp");
}

/**
 * Returns the named objects of an editor's map, but for its starts and warps.
 * @param {Picture} picture
 * @param {Warp[]} exits
 */
function objectsOf({ map }, exits) {
  const warpCorners = new Set(exits.map(cellName));
  const others = map?.markers.filter((marker) => marker.name && !marker.start && !warpCorners.has(cellName(marker))) ?? [];
  return others.map(({ x, y, width, height, name }) => ({ name, cell: { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) } }));
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Cell | undefined} movedStart
 */
function drawStarts(pen, picture, movedStart) {
  const markers = picture.map?.markers ?? [];
  const starts = movedStart ? [movedStart] : markers.filter(({ start }) => start).map(picture.place);
  const spawnHasGlyph = picture.brushes.every(({ glyph }) => glyph !== "");
  for (const cell of starts) {
    if (pen.layout.size < MIN_SIZE_FOR_LETTERS) pen.ring(cell, "accent", 0.4);
    else if (movedStart || !spawnHasGlyph) pen.shape(cell, DISC, "accent");
  }
}

/**
 * Draws the legs of a route that cross this map. At a step of its story, the way
 * from the step before stands out, and the way ahead is left out.
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Finding} finding
 * @param {Overlay} overlay
 */
function drawRoute(pen, { place }, finding, overlay) {
  const { index, from = { leg: 0, index: 0 }, to = { leg: Infinity, index: 0 } } = overlay;
  for (const [leg, { map, cells }] of finding.legs.entries()) {
    if (map !== index || leg > to.leg) continue;
    const walked = cells.slice(0, leg === to.leg ? to.index + 1 : undefined).map(place);
    if (leg <= from.leg) pen.route(walked, "gray");
    if (leg >= from.leg) pen.route(walked.slice(leg === from.leg ? from.index : 0), toneOf(finding));
  }
}
