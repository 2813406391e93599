// Which cells a number counts, where the eye cannot tell: knights' moves, other
// offsets, and edges that wrap.

import { ask } from "../lib/api.js";

/** @import { Spec } from "./settings.js" */

const PLAIN_TO_SEE = ["8", "4", "hex"];

/** @type {{key: string, table: Cell[][][]} | undefined} */
let latest;

/**
 * Returns each cell's neighbours, by row and column, unless they are plain to see.
 * @param {Omit<Spec, "mines">} spec
 */
export async function reachOf({ width, height, neighbors, wrap }) {
  if (!wrap && PLAIN_TO_SEE.includes(neighbors)) return undefined;
  const request = { width, height, neighbors, wrap };
  const key = JSON.stringify(request);
  if (latest?.key !== key) latest = { key, table: (await ask("mines/neighbors", request)).neighbors };
  return latest.table;
}
