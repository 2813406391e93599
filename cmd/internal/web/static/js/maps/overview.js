// All the maps of a project at a glance, with an arrow wherever a warp leads.

import { ZoomButtons } from "../grid/grid-view.js";
import { imageOf } from "../grid/pen.js";
import { onThemeChange } from "../lib/theme.js";
import { html, signal, useLayoutEffect, useRef, useSignal } from "../lib/ui.js";
import { clamp } from "../lib/values.js";
import { count } from "../lib/words.js";
import { TERRAIN } from "./scene.js";
import { goTo, project, shownIndex } from "./state.js";
import { mapName } from "./wording.js";

/** The sizes of a card and of its slot, in pixels. maps.css has the first too. */
const CARD = { width: 168, height: 148 };
const SLOT = { width: 236, height: 204 };
const PADDING = 44; // on both sides together, with a little to spare
const SCALE = { min: 0.15, minFitted: 0.6, max: 2, step: 1.4 };
const MAX_CARDS = 1000;

const themeChanges = signal(0);
onThemeChange(() => themeChanges.value++);

export function Overview() {
  const { maps = [], warps = [] } = project.value ?? {};
  const slots = maps.flatMap(({ slot }) => slot ?? []);
  const isLinked = slots.length > 0 && maps.length <= MAX_CARDS;
  const width = slots.reduce((most, { x }) => Math.max(most, x), 0) * SLOT.width + CARD.width;
  const height = slots.reduce((most, { y }) => Math.max(most, y), 0) * SLOT.height + CARD.height;
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const scale = useSignal(1);

  const fit = () => {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    const fitting = Math.min((clientWidth - PADDING) / width, (clientHeight - PADDING) / height);
    scale.value = clamp(fitting, SCALE.minFitted, 1);
  };
  /** @param {1 | -1} direction */
  const zoom = (direction) => {
    scale.value = clamp(scale.value * SCALE.step ** direction, SCALE.min, SCALE.max);
  };
  useLayoutEffect(fit, [width, height]);
  useLayoutEffect(() => centerOnCurrent(frame.current), [width, height, scale.value]);

  const cards = maps.slice(0, MAX_CARDS).map((map, index) => html`<${Card} map=${map} index=${index} current=${index === shownIndex.value} />`);
  const style = { width: `${width}px`, height: `${height}px`, zoom: scale.value };
  return html`
    <div id="maps-overview" class="overview" ref=${frame}>
      ${isLinked
        ? html`<div class="linked" style=${style}><${Arrows} maps=${maps} warps=${warps} />${cards}</div>`
        : html`<div class="gallery">${cards}</div>`}
    </div>
    <div class="statusbar">
      <span>${maps.length > MAX_CARDS ? `The first ${MAX_CARDS} of ` : ""}${count(maps.length, "map")}: choose one</span>
      ${isLinked && html`<${ZoomButtons} name="maps" onZoom=${zoom} onFit=${fit} />`}
    </div>`;
}

/**
 * Scrolls to the card of the map that was last on show. That takes the focus, if
 * the map's grid took it away with it.
 * @param {HTMLElement | null} frame
 */
function centerOnCurrent(frame) {
  const card = frame?.querySelector("[aria-current]");
  if (!frame || !(card instanceof HTMLElement)) return;
  const outer = frame.getBoundingClientRect();
  const inner = card.getBoundingClientRect();
  frame.scrollBy(inner.x - outer.x - (outer.width - inner.width) / 2, inner.y - outer.y - (outer.height - inner.height) / 2);
  if (document.activeElement === document.body) card.focus({ preventScroll: true });
}

/** @param {{map: GameMap, index: number, current: boolean}} props */
function Card({ map, index, current }) {
  const { slot, errors, warnings } = map;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => drawThumbnail(canvas.current, map), [map, themeChanges.value]);
  const position = slot && { left: `${slot.x * SLOT.width}px`, top: `${slot.y * SLOT.height}px` };
  const tone = errors > 0 ? "bad" : warnings > 0 ? "warn" : "good";
  const state = { bad: count(errors, "error"), warn: count(warnings, "warning"), good: "OK" }[tone];
  return html`
    <button class="card ${tone}" style=${position} title=${map.path} aria-current=${current || undefined} onClick=${() => goTo(index, undefined)}>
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
  canvas.width = Math.ceil(width / stride);
  canvas.height = Math.ceil(height / stride);
  const image = imageOf(canvas.width, canvas.height, (x, y) => TERRAIN[terrain[y * stride]?.[x * stride] ?? " "]?.fill);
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
  const gap = 6;
  const lane = 6;
  const head = 7;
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
