// Traces the outline of cells of any lattice, as an SVG path.

/** @typedef {{from: Point, to: Point}} Edge */

const GAP = 0.04; // of a cell, around a piece
const ROUNDING = 0.13; // how much of an edge a rounded corner takes

/** @param {Point} point */
const pointName = ({ x, y }) => `${Math.round(x * 1000)},${Math.round(y * 1000)}`;

/** @param {Point} point */
const coordinates = ({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** @param {Edge} edge */
const heading = ({ from, to }) => Math.atan2(to.y - from.y, to.x - from.x);

/**
 * Returns a path that fills cells as one piece, with rounded corners and a small gap around it.
 * @param {Point[][]} polygons the corners of each cell, clockwise
 */
export function outline(polygons) {
  return loopsOf(outerEdges(polygons)).map(roundedLoop).join("");
}

/**
 * Two cells that touch walk their common edge in opposite directions. The edges with no such twin are the boundary:
 * of a domino's eight edges, the two in the middle cancel, and six are left.
 * @param {Point[][]} polygons
 */
function outerEdges(polygons) {
  /** @type {Map<string, Edge>} */
  const edges = new Map();
  for (const corners of polygons) {
    for (const [i, from] of corners.entries()) {
      const to = corners[i + 1] ?? corners[0] ?? from;
      const hadTwin = edges.delete(`${pointName(to)} ${pointName(from)}`);
      if (!hadTwin) edges.set(`${pointName(from)} ${pointName(to)}`, { from, to });
    }
  }
  return [...edges.values()];
}

/**
 * Returns the angle between two edges, from -π to π. A right turn is positive.
 * @param {Edge} before
 * @param {Edge} after
 */
function turnBetween(before, after) {
  const angle = heading(after) - heading(before);
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

/**
 * Joins edges end to end. Where two cells meet at a corner alone, the sharpest right turn keeps them apart.
 * @param {Edge[]} edges
 */
function loopsOf(edges) {
  /** @type {Map<string, Edge[]>} */
  const leaving = new Map();
  for (const edge of edges) leaving.set(pointName(edge.from), [...(leaving.get(pointName(edge.from)) ?? []), edge]);
  const unused = new Set(edges);
  const loops = [];
  for (const first of unused) {
    const loop = [];
    /** @type {Edge | undefined} */
    let edge = first;
    while (edge && unused.delete(edge)) {
      /** @type {Edge} */
      const last = edge;
      loop.push(last);
      edge = leaving.get(pointName(last.to))?.toSorted((a, b) => turnBetween(last, b) - turnBetween(last, a))[0];
    }
    loops.push(loop);
  }
  return loops;
}

/**
 * @param {Point} point
 * @param {number} angle
 * @param {number} distance
 */
const moved = ({ x, y }, angle, distance) => ({ x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) });

/** @param {Edge[]} loop */
function roundedLoop(loop) {
  const curves = loop.flatMap((after, i) => {
    const before = loop.at(i - 1) ?? after;
    const turn = turnBetween(before, after);
    if (Math.abs(turn) < 0.01) return [];
    // The inside is on the right, so the corner moves that way along its bisector.
    const corner = moved(after.from, heading(before) + turn / 2 + Math.PI / 2, GAP / Math.cos(turn / 2));
    const start = moved(corner, heading(before), -ROUNDING);
    const end = moved(corner, heading(after), ROUNDING);
    return `${coordinates(start)}Q${coordinates(corner)} ${coordinates(end)}`;
  });
  return `M${curves.join("L")}Z`;
}
