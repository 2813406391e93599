// The Maps view's document, what the engine says of it, and what is chosen in that.

import { Grid } from "../grid/grid.js";
import { ask } from "../lib/engine.js";
import { query } from "../lib/query.js";
import { Store } from "../lib/store.js";
import { batch, computed, signal } from "../lib/ui.js";
import { same } from "../lib/values.js";
import { fileAt, isOnShow, newDoc, requestOf } from "./document.js";
import { FIRST_EXAMPLE } from "./examples.js";
import { pictureOf } from "./picture.js";
import { stepsOf } from "./story.js";

/** @typedef {ReturnType<typeof requestOf>} Request */

const CACHE_SIZE = 6;

export const store = new Store(newDoc([FIRST_EXAMPLE]));
export const grid = new Grid("maps", { min: 2, max: 56 });

/** The bounds of the grid while a stroke lasts. They stay put, so that it does not move under the brush. */
export const heldBounds = signal(/** @type {Bounds | undefined} */ (undefined));

/** @type {{request: Request, project: Project}[]} the latest first, for Undo and for edits that asked ahead */
let answers = [];

/**
 * @param {Request} request
 * @param {Project} project
 */
export function cacheAnswer(request, project) {
  answers = [{ request, project }, ...answers.slice(0, CACHE_SIZE - 1)];
}

/**
 * @param {Request} request
 * @param {AbortSignal} cancelled
 */
export async function check(request, cancelled) {
  const kept = answers.find((answer) => same(answer.request, request));
  if (kept) return kept.project;
  const answer = await ask("project", request, { signal: cancelled });
  if (!heldBounds.peek()) cacheAnswer(request, answer);
  return answer;
}

export const checked = query(() => requestOf(store.doc), check, { letFinish: () => heldBounds.peek() !== undefined });

/** The latest answer, unless the present document could not be checked. */
export const project = computed(() => (checked.value.error ? undefined : checked.value.answer));

/** The index of the map on show among the project's, or -1. */
export const shownIndex = computed(() => project.value?.maps.findIndex((map) => isOnShow(store.doc, map)) ?? -1);

export const picture = computed(() => {
  const { answer, answered, error } = checked.value;
  const map = answer?.maps.find((candidate) => isOnShow(store.doc, candidate));
  const drawn = pictureOf(store.doc, map, answered && fileAt(answered, store.doc.path));
  return error && drawn?.map?.source && !drawn.sheet ? undefined : drawn;
});

/** @type {(finding: Finding) => string} Two projects in one folder may share a fingerprint. */
const keyOf = ({ map, fingerprint }) => `${map} ${fingerprint}`;

const chosenKey = signal("");

/** The finding that the user chose, or else the first in the map on show. */
export const chosen = computed(() => {
  const findings = project.value?.findings ?? [];
  const picked = findings.find((finding) => keyOf(finding) === chosenKey.value);
  return picked ?? (store.doc.overview ? undefined : findings.find(({ map }) => map === shownIndex.value));
});

/** The steps of the chosen finding's route. */
export const steps = computed(() => stepsOf(chosen.value, project.value?.maps ?? []));

const chosenStep = signal(-1);

/** The index of the step on show among those, or -1. */
export const step = computed(() => {
  const finding = chosen.value;
  const isStepping = finding && keyOf(finding) === chosenKey.value && chosenStep.value < steps.value.length;
  return isStepping ? chosenStep.value : -1;
});

/** The cell that the user was last taken to. It is ringed if it is a warp's end. */
export const destination = signal(/** @type {{map: GameMap, cell: Cell | undefined, ringed: boolean} | undefined} */ (undefined));

/** The walls that the last repair added, for as long as its file is on show. */
export const repair = signal(/** @type {{file: Upload, walls: Cell[]} | undefined} */ (undefined));

/** @param {{path: string, level: number}} level */
export function show({ path, level }) {
  batch(() => {
    chosenKey.value = "";
    store.amend((doc) => ({ ...doc, path, level, overview: false }));
  });
}

export function showOverview() {
  store.amend((doc) => ({ ...doc, overview: true }));
}

/**
 * Shows a map, and scrolls to a cell of it.
 * @param {number} index of the map
 * @param {Cell | undefined} cell
 */
export function goTo(index, cell, ringed = false) {
  const map = project.value?.maps[index];
  if (!map) return;
  batch(() => {
    show(map);
    destination.value = { map, cell, ringed };
  });
}

/** @param {Finding} finding */
export function choose(finding) {
  batch(() => {
    goTo(finding.map, finding.cell);
    chosenKey.value = keyOf(finding);
    chosenStep.value = -1;
  });
}

/**
 * Goes to a step of the chosen finding's route. Returns whether there is such a step.
 * @param {number} index
 */
export function goToStep(index) {
  const finding = chosen.value;
  const target = steps.value[index];
  if (!finding || !target) return false;
  batch(() => {
    goTo(target.map, target.cell, true);
    chosenKey.value = keyOf(finding);
    chosenStep.value = index;
  });
  return true;
}
