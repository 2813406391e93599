// Turns pieces of cubes into flat faces, as seen from one direction.

import { clamp } from "../lib/values.js";

/**
 * @typedef {[number, number, number]} Vector x runs right, y away from the viewer, and z up
 * @typedef {{yaw: number, pitch: number}} Camera in radians: around the solid, and above the table
 * @typedef {{cells: number[][], fill: string, name?: string, shift?: Vector}} Body
 *
 * @typedef {object} Face
 * @property {Body} body
 * @property {Point[]} corners
 * @property {[Point, Point][]} creases the edges at which the body's surface turns or ends
 * @property {number} shade from 0, in full light, to 1
 * @property {number} facing 1 if it is seen head on, and 0 if edge on
 */

/** @type {Camera} */
export const DEFAULT_CAMERA = { yaw: 0.55, pitch: 0.55 };

/** Each side of a cube: the way that it faces, and the two directions along it. */
const SIDES = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => ({
  normal: along(axis, sign),
  across: along((axis + 1) % 3, 1),
  down: along((axis + 2) % 3, 1),
})));

/** The corners of a side, in steps across and down from its middle. */
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/**
 * @param {number} axis
 * @param {number} length
 * @returns {Vector}
 */
function along(axis, length) {
  return [axis === 0 ? length : 0, axis === 1 ? length : 0, axis === 2 ? length : 0];
}

/**
 * Returns a + b × times.
 * @param {number[]} a
 * @param {number[]} b
 * @returns {Vector}
 */
export function plus([x = 0, y = 0, z = 0], [dx = 0, dy = 0, dz = 0], times = 1) {
  return [x + dx * times, y + dy * times, z + dz * times];
}

/** @param {number[][]} cells */
export const middleOf = (cells) => cells.reduce((/** @type {Vector} */ sum, cell) => plus(sum, cell, 1 / cells.length), [0, 0, 0]);

/**
 * Returns where a point is on the screen, and how near it is to the viewer.
 * @param {number[]} point
 * @param {Camera} camera
 */
export function project([x = 0, y = 0, z = 0], { yaw, pitch }) {
  const right = x * Math.cos(yaw) + y * Math.sin(yaw);
  const forward = x * Math.sin(yaw) - y * Math.cos(yaw);
  return {
    x: right,
    y: forward * Math.sin(pitch) - z * Math.cos(pitch),
    near: forward * Math.cos(pitch) + z * Math.sin(pitch),
  };
}

/**
 * Lists the faces that look towards the camera, the farthest first, so that painting them in order hides what is behind.
 * @param {Body[]} bodies
 * @param {Camera} camera
 * @returns {Face[]}
 */
export function facesOf(bodies, camera) {
  const sides = SIDES.filter(({ normal }) => project(normal, camera).near > 0.001);
  const cubes = bodies.flatMap((body) => {
    const names = new Set(body.cells.map(String));
    return body.cells.map((cell) => {
      const center = plus(cell, body.shift ?? []);
      /** @param {Vector} step */
      const continues = (step) => names.has(String(plus(cell, step)));
      return { body, center, continues, near: project(center, camera).near };
    });
  });
  cubes.sort((a, b) => a.near - b.near);
  return cubes.flatMap((cube) => sides.filter(({ normal }) => !cube.continues(normal)).map((side) => faceOf(cube, side, camera)));
}

/**
 * @param {{body: Body, center: Vector, continues: (step: Vector) => boolean}} cube
 * @param {{normal: Vector, across: Vector, down: Vector}} side
 * @param {Camera} camera
 * @returns {Face}
 */
function faceOf({ body, center, continues }, { normal, across, down }, camera) {
  const middle = plus(center, normal, 0.5);
  const steps = CORNERS.map(([i = 0, j = 0]) => plus(plus([], across, i / 2), down, j / 2));
  /** @param {Vector} step */
  const cornerAt = (step) => project(plus(middle, step), camera);

  /** @type {[Point, Point][]} */
  const creases = [];
  for (const [i, step] of steps.entries()) {
    const previous = steps.at(i - 1) ?? step;
    const overEdge = plus(previous, step);
    const isFlat = continues(overEdge) && !continues(plus(overEdge, normal));
    if (!isFlat) creases.push([cornerAt(previous), cornerAt(step)]);
  }

  // The light comes from above the viewer's left shoulder.
  const seen = project(normal, camera);
  const light = -0.3 * seen.x - 0.8 * seen.y + 0.5 * seen.near;
  return { body, corners: steps.map(cornerAt), creases, shade: clamp(0.9 - light, 0, 1), facing: seen.near };
}
