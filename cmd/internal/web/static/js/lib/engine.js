// Asks the engine, in which every rule of the three jobs lives. The engine is the
// server, or on the static site a worker in this browser.

import { askServer } from "./server.js";
import { signal as makeSignal } from "./ui.js";
import { askWorker } from "./workers.js";

/**
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] ends the request
 * @property {(progress: any) => void} [onProgress]
 */

/** How long to wait before asking again, after a transient error. */
export const RETRY_MS = 2000;

export const isStaticSite = document.documentElement.dataset.engine === "worker";

/**
 * What the menus list: api.Catalog. The page carries it, so that they need not wait for the engine.
 * @type {{maps: MapsCatalog, mines: MinesCatalog, pieces: PiecesCatalog}}
 */
export const catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "");

/** Whether the engine answered the last request, even with a refusal. */
export const reachable = makeSignal(true);

/** A request that the engine refused, or that never reached it. */
export class ApiError extends Error {
  /** @param {Failure} failure */
  constructor({ error, code, phrase, path, choices = [] }) {
    super(error);
    this.code = code;
    this.phrase = phrase;
    this.path = path;
    this.choices = choices;
  }
}

/**
 * Reports whether an error only means that the page no longer wants the answer.
 * @param {unknown} error
 */
export const isCancellation = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Reports whether an error says nothing of the request, which may succeed later.
 * @param {unknown} error
 */
export const isTransient = (error) => error instanceof ApiError && ["offline", "busy"].includes(error.code);

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request
 * @param {Watch} watch
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, watch = {}) {
  watch.signal?.throwIfAborted();
  const transport = isStaticSite ? askWorker : askServer;
  const answer = await transport(route, JSON.stringify(request), watch);
  watch.signal?.throwIfAborted();
  reachable.value = answer.code !== "offline";
  if (answer.error) throw new ApiError(answer);
  return answer;
}
