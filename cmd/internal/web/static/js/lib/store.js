// The one owner of a view's work.
//
// The work is a document: plain JSON, replaced but never changed. An edit is an
// action, a function from the present document to the next. Nothing else can write
// one, so no stale copy can come back. Undo, links and downloads all derive from
// the document, and what the engine says about it lives in queries (query.js).

import { dismiss } from "./notice.js";
import { computed, signal } from "./ui.js";
import { same } from "./values.js";

const MAX_UNDO_STEPS = 200;

/**
 * @template Doc
 * @typedef {(doc: Doc) => Doc} Action
 */

/** @typedef {"edit" | "amend" | "undo" | "redo" | "load"} Cause */

/** @template Doc */
export class Store {
  #history;
  #present = computed(() => this.#history.value.present);
  #waiting = signal(0);
  #requests = new AbortController();
  /** @type {Promise<unknown>} the last request, which the next waits for */
  #queue = Promise.resolve();

  /** @param {Doc} doc stands in until the page loads a link or the example */
  constructor(doc) {
    this.#history = signal({
      past: /** @type {Doc[]} */ ([]),
      present: doc,
      future: /** @type {Doc[]} */ ([]),
      cause: /** @type {Cause} */ ("load"),
    });
  }

  /** @returns {Doc} */
  get doc() {
    return this.#present.value;
  }

  /** What made the present document. */
  get cause() {
    return this.#history.value.cause;
  }

  /** Whether a request is waiting for the engine. */
  get busy() {
    return this.#waiting.value > 0;
  }

  get canUndo() {
    return this.busy || this.#history.value.past.length > 0;
  }

  get canRedo() {
    return this.#history.value.future.length > 0;
  }

  /**
   * Starts afresh from a document, with nothing to undo.
   * @param {Doc} doc
   */
  load(doc) {
    this.#history.value = { past: [], present: doc, future: [], cause: "load" };
  }

  /**
   * Takes a step that can be undone, unless the action changes nothing. It is a gesture of one update.
   * @param {Action<Doc>} action
   */
  edit(action) {
    this.gesture().update(action);
  }

  /**
   * Changes the document with no step to undo, as for which level is on show.
   * @param {Action<Doc>} action
   */
  amend(action) {
    const history = this.#history.peek();
    const next = action(history.present);
    if (!same(next, history.present)) this.#history.value = { ...history, present: next, cause: "amend" };
  }

  /**
   * Begins one step that is revised as it goes, such as a drag. Each update
   * applies its action to the document as it was before the gesture, so dragging
   * a thing leaves no trail. If another edit comes in between, the gesture goes on
   * from there as a new step.
   */
  gesture() {
    let before = this.#history.peek();
    let written = before;
    /** @param {Action<Doc>} action */
    const update = (action) => {
      if (this.#history.peek() !== written) before = this.#history.peek();
      const next = action(before.present);
      const past = [...before.past.slice(1 - MAX_UNDO_STEPS), before.present];
      written = same(next, before.present) ? before : { past, present: next, future: [], cause: "edit" };
      dismiss();
      this.#history.value = written;
    };
    return { update, cancel: () => update((doc) => doc) };
  }

  /**
   * Makes an edit that needs the engine, such as opening a file. The work is given
   * the document, and returns the action. If the document has changed by then, the
   * action is dropped and the work runs again, so an answer about an older document
   * is never applied. Requests run in order. One that is cancelled fails with an
   * error that `showError` ignores.
   * @param {(doc: Doc, signal: AbortSignal) => Promise<Action<Doc>>} work
   * @returns {Promise<void>}
   */
  request(work) {
    const cancelled = this.#requests.signal;
    const attempt = async () => {
      for (;;) {
        cancelled.throwIfAborted();
        const asked = this.#present.peek();
        const action = await work(asked, cancelled);
        cancelled.throwIfAborted();
        if (asked === this.#present.peek()) return this.edit(action);
      }
    };
    this.#waiting.value++;
    const done = this.#queue.then(attempt).finally(() => {
      if (!cancelled.aborted) this.#waiting.value--;
    });
    this.#queue = done.catch(() => {}); // the caller hears of a failure
    return done;
  }

  /** Cancels the requests that are waiting. */
  cancel() {
    this.#requests.abort();
    this.#requests = new AbortController();
    this.#queue = Promise.resolve();
    this.#waiting.value = 0;
  }

  /** Takes back the last thing asked for: a request that is waiting, or else a step. */
  undo() {
    if (this.#waiting.peek() > 0) return this.cancel();
    const { past, present, future } = this.#history.peek();
    const previous = past.at(-1);
    if (previous === undefined) return;
    dismiss();
    this.#history.value = { past: past.slice(0, -1), present: previous, future: [present, ...future], cause: "undo" };
  }

  redo() {
    const { past, present, future } = this.#history.peek();
    const [next, ...later] = future;
    if (next === undefined) return;
    dismiss();
    this.#history.value = { past: [...past, present], present: next, future: later, cause: "redo" };
  }
}
