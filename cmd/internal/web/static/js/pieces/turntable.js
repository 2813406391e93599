// Shows pieces of cubes as a solid, which the pointer and the arrow keys turn.

import { color, inkOn, motionAllowed, onThemeChange } from "../lib/theme.js";
import { oncePerFrame } from "../lib/ui.js";
import { clamp } from "../lib/values.js";
import { DEFAULT_CAMERA, facesOf, middleOf, plus, project } from "./solid.js";

/** @import { Body, Face, Vector } from "./solid.js" */

const RADIANS_PER_PIXEL = 0.011;
const KEY_TURN = Math.PI / 12;
const MAX_CUBE_SIZE = 84; // pixels
const MIN_SIZE_FOR_NAMES = 32; // pixels, below which names are only clutter
const DARKEST_SHADE = 0.36;
const EASING_MS = 70; // in which a moving piece covers about two thirds of the way that is left

/** @type {Record<string, [number, number] | undefined>} */
const KEYS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Turntable {
  #canvas;
  #camera = DEFAULT_CAMERA;
  /** @type {Body[]} */ #bodies = [];
  /** @type {WeakMap<object, Vector>} where each body is on its way to its shift, by its cells */ #shifts = new WeakMap();
  /** @type {Vector} */ #middle = [0, 0, 0];
  #radius = 1;
  #shownRadius = 0;
  #lastFrame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    /** @type {PointerEvent | undefined} of the pointer that is dragging */
    let last;
    canvas.onpointerdown = (down) => {
      last = down;
      canvas.setPointerCapture(down.pointerId);
    };
    canvas.onpointermove = (move) => {
      if (move.pointerId !== last?.pointerId || !canvas.hasPointerCapture(move.pointerId)) return;
      this.#turn((last.clientX - move.clientX) * RADIANS_PER_PIXEL, (move.clientY - last.clientY) * RADIANS_PER_PIXEL);
      last = move;
    };
    canvas.onkeydown = (event) => {
      const step = KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#turn(step[0] * KEY_TURN, step[1] * KEY_TURN);
    };
    new ResizeObserver(() => this.#draw()).observe(canvas);
    onThemeChange(() => this.#redraw());
  }

  /**
   * A body that was shown before, with the same array of cells, glides to its new shift.
   * @param {Body[]} bodies
   * @param {number[][]} whole the cells around which the solid turns, and which the picture has room for
   */
  show(bodies, whole) {
    this.#bodies = bodies;
    this.#middle = middleOf(whole);
    const cubes = [...whole, ...bodies.flatMap(({ cells, shift = [] }) => cells.map((cell) => plus(cell, shift)))];
    this.#radius = cubes.reduce((most, cube) => Math.max(most, Math.hypot(...plus(cube, this.#middle, -1))), 0) + 1;
    this.#redraw();
  }

  /**
   * @param {number} around
   * @param {number} over
   */
  #turn(around, over) {
    const pitch = clamp(this.#camera.pitch + over, -Math.PI / 2, Math.PI / 2);
    this.#camera = { yaw: this.#camera.yaw + around, pitch };
    this.#redraw();
  }

  #redraw = oncePerFrame(() => this.#draw());

  /** Moves each body, and the camera's distance, a little nearer to where they are going. */
  #glide() {
    const elapsed = Math.min(performance.now() - this.#lastFrame, EASING_MS / 2);
    this.#lastFrame = performance.now();
    const share = motionAllowed() ? 1 - Math.exp(-elapsed / EASING_MS) : 1;
    this.#shownRadius ||= this.#radius;
    this.#shownRadius += (this.#radius - this.#shownRadius) * share;
    let farthest = Math.abs(this.#radius - this.#shownRadius);
    const bodies = this.#bodies.map((body) => {
      const goal = body.shift ?? [0, 0, 0];
      const from = this.#shifts.get(body.cells) ?? goal;
      const left = plus(goal, from, -1);
      const shift = plus(from, left, share);
      this.#shifts.set(body.cells, shift);
      farthest = Math.max(farthest, Math.hypot(...left));
      return { ...body, shift };
    });
    if (farthest > 0.005) this.#redraw();
    return bodies;
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const context = this.#canvas.getContext("2d");
    if (!context || width === 0) return;
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    const faces = facesOf(this.#glide(), this.#camera);
    const scale = Math.min(Math.min(width, height) / (2 * this.#shownRadius), MAX_CUBE_SIZE);
    const middle = project(this.#middle, this.#camera);
    /** @param {Point} point */
    const onScreen = ({ x, y }) => ({ x: width / 2 + (x - middle.x) * scale, y: height / 2 + (y - middle.y) * scale });

    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    context.font = `600 ${scale * 0.28}px ${getComputedStyle(this.#canvas).fontFamily}`;
    for (const face of faces) paintFace(context, face, onScreen, scale >= MIN_SIZE_FOR_NAMES);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Face} face
 * @param {(point: Point) => Point} onScreen
 * @param {boolean} isNamed
 */
function paintFace(context, { body, corners, creases, shade, facing }, onScreen, isNamed) {
  /** @type {(lines: Point[][], ink: string, width: number) => void} */
  const stroke = (lines, ink, width) => {
    context.beginPath();
    for (const line of lines) {
      for (const [i, { x, y }] of line.map(onScreen).entries()) context[i === 0 ? "moveTo" : "lineTo"](x, y);
    }
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.stroke();
  };
  const points = corners.map(onScreen);
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  for (const fill of [color(body.fill), `rgb(10 14 24 / ${shade * DARKEST_SHADE})`]) {
    context.fillStyle = fill;
    context.fill();
  }
  stroke([[...corners, ...corners.slice(0, 1)]], "rgb(10 14 24 / 0.1)", 1);
  stroke(creases, color("ink"), 1.5);

  // The name is on each face that can be read, since colour alone does not tell pieces apart for everyone.
  if (!isNamed || !body.name || facing < 0.4) return;
  const [x = 0, y = 0] = middleOf(points.map((point) => [point.x, point.y]));
  context.fillStyle = color(inkOn(body.fill));
  context.globalAlpha = 0.7;
  context.fillText(body.name, x, y);
  context.globalAlpha = 1;
}
