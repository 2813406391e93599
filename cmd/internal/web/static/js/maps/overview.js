// All the maps of a project at a glance, with an arrow wherever a warp leads.

import { onThemeChange, rgba } from "../lib/theme.js";
import { html, signal, useLayoutEffect, useRef } from "../lib/ui.js";
import { count } from "../lib/words.js";
import { TERRAIN } from "./scene.js";
import { goTo, project } from "./state.js";
import { mapName } from "./wording.js";

/** The sizes of a card and of its slot, in pixels. maps.css has the first too. */
const CARD = { width: 168, height: 148 };
const SLOT = { width: 236, height: 204 };
const MOST_CARDS = 1000;

const themeChanges = signal(0);
onThemeChange(() => themeChanges.value++);

export function Overview() {
  const { maps = [], warps = [] } = project.value ?? {};
  const cards = maps.slice(0, MOST_CARDS).map((map, index) => html`<${Card} map=${map} index=${index} />`);
  const slots = maps.flatMap(({ slot }) => slot ?? []);
  const isLinked = slots.length === maps.length && maps.length <= MOST_CARDS;
  const width = Math.max(0, ...slots.map(({ x }) => x)) * SLOT.width + CARD.width;
  const height = Math.max(0, ...slots.map(({ y }) => y)) * SLOT.height + CARD.height;
  return html`
    <div id="maps-overview" class="overview">
      ${isLinked && maps.length > 0
        ? html`<div class="linked" style=${{ width: `${width}px`, height: `${height}px` }}><${Arrows} maps=${maps} warps=${warps} />${cards}</div>`
        : html`<div class="gallery">${cards}</div>`}
    </div>
    <div class="statusbar">
      <span>${maps.length > MOST_CARDS ? `The first ${MOST_CARDS} of ` : ""}${count(maps.length, "map")}. Choose one to look inside.</span>
    </div>`;
}

/** @param {{map: GameMap, index: number}} props */
function Card({ map, index }) {
  const { slot, errors, warnings } = map;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => drawThumbnail(canvas.current, map), [map, themeChanges.value]);
  const position = slot && { left: `${slot.x * SLOT.width}px`, top: `${slot.y * SLOT.height}px` };
  const tone = errors > 0 ? "bad" : warnings > 0 ? "warn" : "good";
  const state = { bad: count(errors, "error"), warn: count(warnings, "warning"), good: "OK" }[tone];
  return html`
    <button class="card ${tone}" style=${position} title=${map.path} onClick=${() => goTo(index, undefined)}>
      <canvas ref=${canvas} />
      <span>${mapName(map)}</span>
      <small>${state}</small>
    </button>`;
}

/**
 * Draws a map at a pixel to a cell, or less if it is large.
 * @param {HTMLCanvasElement | null} canvas
 * @param {GameMap} map
 */
function drawThumbnail(canvas, { terrain, width, height }) {
  if (!canvas || terrain.length === 0) return;
  const stride = Math.ceil(Math.max(width, height) / (2 * CARD.width));
  const image = new ImageData(Math.ceil(width / stride), Math.ceil(height / stride));
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const fill = TERRAIN[terrain[y * stride]?.[x * stride] ?? " "]?.fill;
      if (fill) pixels.setUint32(4 * (y * image.width + x), rgba(fill));
    }
  }
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** @param {{maps: GameMap[], warps: Warp[]}} props */
function Arrows({ maps, warps }) {
  /** @type {Map<string, Warp>} one for each pair of maps, a broken one if there is any */
  const pairs = new Map();
  for (const warp of warps.filter(({ from, to }) => to !== null && to !== from)) {
    const pair = `${warp.from} ${warp.to}`;
    if (!pairs.has(pair) || warp.fault) pairs.set(pair, warp);
  }
  return html`
    <svg aria-hidden="true">
      ${[...pairs.values()].map(({ from, to, fault }) => html`
        <path class=${fault ? "broken" : undefined} d=${arrow(maps[from]?.slot, maps[to ?? from]?.slot)} />`)}
    </svg>`;
}

/**
 * Returns the path of an arrow from the edge of one card to the edge of another. It
 * keeps to its right, so that it lies beside the arrow that leads back.
 * @param {Cell | undefined} from
 * @param {Cell | undefined} to
 */
function arrow(from = { x: 0, y: 0 }, to = from) {
  const [gap, lane, head] = [6, 6, 7];
  const across = (to.x - from.x) * SLOT.width;
  const down = (to.y - from.y) * SLOT.height;
  const length = Math.hypot(across, down);
  const toEdge = gap + Math.min(CARD.width / Math.abs(across), CARD.height / Math.abs(down)) * (length / 2);
  /** @type {(along: number, right: number) => string} a point, measured from the middle of the first card */
  const point = (along, right) => {
    const x = from.x * SLOT.width + CARD.width / 2 + (across * along - down * right) / length;
    const y = from.y * SLOT.height + CARD.height / 2 + (down * along + across * right) / length;
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const tip = length - toEdge;
  const barbs = `M${point(tip - head, lane - 4)}L${point(tip, lane)}L${point(tip - head, lane + 4)}`;
  return `M${point(toEdge, lane)}L${point(tip, lane)}${barbs}`;
}
