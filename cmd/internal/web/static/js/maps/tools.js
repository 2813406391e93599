// What the pointer and the keys do on a map: paint it, or follow its warps.

import { contains } from "../grid/layout.js";
import { notify } from "../lib/notice.js";
import { computed, signal } from "../lib/ui.js";
import { sentence } from "../lib/words.js";
import { baseName, endingsOf, fileAt, hasEnding, withBareCopy, withCellsMoved, withFile, withRules, withStart } from "./document.js";
import { keepSheet, sheetOf } from "./picture.js";
import { hasRoomFor, paint } from "./sheet.js";
import { goTo, heldBounds, picture, project, shownIndex, store } from "./state.js";

/** @import { Stroke, Tool } from "../grid/grid.js" */
/** @import { Doc } from "./document.js" */
/** @import { Picture } from "./picture.js" */

/** @type {Brush} paints nothing, and so lets a click follow a warp and a finger scroll */
const LOOK = { name: "look", glyph: "", terrain: "" };
/** @type {Brush} */
const ERASER = { name: "void", glyph: " ", terrain: " " };

export const brushes = computed(() => {
  const { brushes: own = [], map } = picture.value ?? {};
  return map && !map.source ? [LOOK, ...own] : own;
});

/** The choice is for one legend, so that a spawn brush is not still chosen on the next kind of map. */
const picked = signal({ legend: "", name: "" });
const legend = computed(() => brushes.value.map(({ name }) => name).join());

export const brush = computed(() => {
  const name = picked.value.legend === legend.value ? picked.value.name : "";
  return brushes.value.find((candidate) => candidate.name === name) ?? brushes.value[0];
});

/** @param {string} name */
export function pickBrush(name) {
  picked.value = { legend: legend.value, name };
}

/** @type {{readonly value: Tool}} */
export const tool = computed(() => (brush.value === LOOK ? { press: followWarpAt } : { stroke: beginStroke }));

/** @param {Warp} warp */
export function follow({ to, landing, target, fault }) {
  if (to === null) notify(sentence(`this warp leads to no map here${target ? `: it names “${target}”` : ""}`), fault ? "warn" : "info");
  else goTo(to, landing, true);
}

/** @param {Cell} cell */
function followWarpAt(cell) {
  const warp = project.value?.warps.find((candidate) => candidate.from === shownIndex.value && contains(candidate, cell));
  if (warp) follow(warp);
}

/**
 * @param {Cell} _first
 * @param {boolean} erases
 * @returns {Stroke}
 */
function beginStroke(_first, erases) {
  const active = erases ? ERASER : brush.value;
  const shown = picture.value;
  const { path } = store.doc;
  const gesture = store.gesture();
  /** @type {Cell[]} */
  const cells = [];
  let applied = 0;
  // The file is written once for all the cells that one event crosses.
  const apply = () => {
    if (applied === cells.length || !active || !shown) return;
    applied = cells.length;
    gesture.update((doc) => (active.glyph === "" ? moveStart(doc, shown, cells) : paintCells(doc, active, cells)));
  };
  heldBounds.value = shown?.bounds;
  return {
    paint(cell) {
      cells.push(cell);
      queueMicrotask(apply);
    },
    finish() {
      apply();
      heldBounds.value = undefined;
      if (active && shown && !cells.some((cell) => canTake(shown, active, cell))) notify(`The ${active.name} needs a free floor cell.`, "info");
      if (store.doc.path !== path) {
        notify(`Painting cannot keep the layout of ${baseName(path)}, so this is a copy of its rows alone: ${baseName(store.doc.path)}.`, "warn");
      }
    },
    cancel() {
      applied = cells.length;
      gesture.cancel();
      heldBounds.value = undefined;
    },
  };
}

/**
 * @param {Picture} shown
 * @param {Brush} active
 * @param {Cell} cell
 */
function canTake(shown, active, cell) {
  if (active.glyph === "") return ".:!".includes(shown.terrainAt(cell.x, cell.y));
  return !active.replaces || !shown.sheet || hasRoomFor(shown.sheet, active, cell);
}

/**
 * @param {Doc} doc
 * @param {Picture} shown
 * @param {Cell[]} cells
 */
function moveStart(doc, shown, cells) {
  const target = cells.findLast((cell) => canTake(shown, LOOK, cell));
  if (!target) return doc;
  const isOnlyLevel = shown.sheet ? doc.files.length === 1 : project.value?.maps.length === 1;
  return withStart(doc, { x: target.x - shown.origin.x, y: target.y - shown.origin.y }, isOnlyLevel);
}

/**
 * @param {Doc} doc
 * @param {Brush} active
 * @param {Cell[]} cells
 */
function paintCells(doc, active, cells) {
  const before = sheetOf(fileAt(doc, doc.path), doc.level);
  const after = before && paint(before, active, cells);
  if (!before || !after || after === before) return doc;
  const target = after.bare ? withBareCopy(doc) : doc;
  const file = { ...after.write(after.rows, after.origin.y), path: target.path };
  keepSheet(file, doc.level, { ...after, bare: false });
  const moved = withCellsMoved(withFile(target, file), { x: before.origin.x - after.origin.x, y: before.origin.y - after.origin.y });
  return needsFormat(doc, after.format) ? withRules(moved, { format: after.format }) : moved;
}

/**
 * Reports whether only its content shows a file's format, which a half-drawn level might no longer do.
 * @param {Doc} doc
 * @param {string} format
 */
function needsFormat({ files, path }, format) {
  const endings = endingsOf(format);
  return files.length === 1 && endings.length > 0 && !hasEnding(path, endings);
}
