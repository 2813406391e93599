// Turns a finding's route into steps to walk through.

import { cellName } from "../lib/words.js";
import { mapName } from "./wording.js";

/**
 * Returns the steps of a finding's story. The engine tells only what matters, such
 * as a key or a door, so the start and each warp are added here.
 * @param {Finding | undefined} finding
 * @param {GameMap[]} maps
 * @returns {StoryStep[]}
 */
export function stepsOf(finding, maps) {
  if (!finding || (finding.story.length === 0 && finding.legs.length < 2)) return [];
  const { legs, story } = finding;
  /** @param {number} index */
  const nameOf = (index) => (maps[index] ? mapName(maps[index]) : "another map");

  /** @type {StoryStep[]} */
  const steps = [];
  for (const [leg, { map, cells }] of legs.entries()) {
    /** @type {(index: number, describe: (place: string) => string) => void} */
    const add = (index, describe) => {
      const cell = cells[index];
      if (cell) steps.push({ text: describe(`${cellName(cell)} in ${nameOf(map)}`), map, cell, leg, index });
    };
    const told = story.filter((step) => step.leg === leg);
    const last = cells.length - 1;
    const next = legs[leg + 1];
    if (leg === 0) add(0, (place) => `start at ${place}`);
    steps.push(...told);
    if (told.some(({ index }) => index === last)) continue;
    add(last, (place) => (next ? `go from ${place} to ${nameOf(next.map)}` : `walk to ${place}`));
  }
  return steps;
}
