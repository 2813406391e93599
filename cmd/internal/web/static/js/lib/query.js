// What the engine says about a document. A query follows the document, and can
// never write to it.

import { ask, isTransient, RETRY_MS } from "./engine.js";
import { effect, signal, untracked } from "./ui.js";
import { same } from "./values.js";

/**
 * @template Request, Answer
 * @typedef {object} Outcome
 * @property {Answer} [answer] the latest to arrive; it stays while the next is pending, and after a failure
 * @property {Request} [answered] the request that the answer is for
 * @property {boolean} fresh whether that is the present request
 * @property {boolean} pending whether the present request is still to be answered
 * @property {unknown} [error] why the present request failed
 */

/**
 * Returns a query that sends its request to one route of the API.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {() => object | undefined} makeRequest
 * @param {{letFinish?: boolean}} [options]
 */
export const queryRoute = (route, makeRequest, options) =>
  query(makeRequest, (request, cancelled) => ask(route, request, { signal: cancelled }), options);

/**
 * Returns a signal that holds the answer to a request, and asks again whenever the
 * request changes. It begins when a component or an effect first reads it, and
 * keeps trying while the engine is out of reach.
 * @template Request, Answer
 * @param {() => Request | undefined} makeRequest reads the document; undefined asks nothing
 * @param {(request: Request, signal: AbortSignal) => Promise<Answer>} fetchAnswer
 * @param {{letFinish?: boolean | (() => boolean)}} options With letFinish, an outdated request
 *   runs to its end before the next is sent, so that answers keep coming however fast the edits do.
 * @returns {{readonly value: Outcome<Request, Answer>}}
 */
export function query(makeRequest, fetchAnswer, { letFinish = false } = {}) {
  /** @type {Request | undefined} */ let wanted;
  /** @type {AbortController | undefined} */ let running;
  let retryTimer = 0;
  let begun = false;

  const outcome = signal(/** @type {Outcome<Request, Answer>} */ ({ fresh: false, pending: true }), {
    watched() {
      if (!begun) queueMicrotask(() => effect(follow)); // a signal cannot be set while it is being read
      begun = true;
    },
  });

  /** @param {Partial<Outcome<Request, Answer>>} changes */
  function report(changes) {
    outcome.value = { ...outcome.peek(), ...changes };
  }

  function follow() {
    const request = makeRequest();
    if (request !== undefined && same(request, wanted)) return;
    wanted = request;
    const fresh = request !== undefined && same(request, outcome.peek().answered);
    const pending = request !== undefined && !fresh;
    report({ fresh, pending, error: undefined });
    const waits = typeof letFinish === "function" ? letFinish() : letFinish;
    if (waits && running && pending) return;
    running?.abort();
    running = undefined;
    clearTimeout(retryTimer);
    if (pending) untracked(send);
  }

  async function send() {
    const request = /** @type {Request} */ (wanted);
    const controller = new AbortController();
    running = controller;
    const [result] = await Promise.allSettled([fetchAnswer(request, controller.signal)]);
    if (controller.signal.aborted) return;
    running = undefined;
    const current = same(request, wanted);
    if (!current) send();
    if (result.status === "fulfilled") {
      report({ answer: result.value, answered: request, fresh: current, pending: !current, error: undefined });
    } else if (current) {
      if (isTransient(result.reason)) retryTimer = setTimeout(send, RETRY_MS);
      report({ pending: false, error: result.reason });
    }
  }

  return outcome;
}
