// Undo and redo, over states that are replaced but never changed.

import { button } from "./dom.js";

const DEEPEST = 200;

/** @template State */
export class Undo {
  /** @type {State[]} */ #past = [];
  /** @type {State[]} */ #future = [];
  #back;
  #forth;
  #begun = false;

  /**
   * @param {string} prefix of the ids of the two buttons
   * @param {State} present a stand-in, until the first push
   * @param {() => void} onTravel called once undo or redo has changed the present
   */
  constructor(prefix, present, onTravel) {
    this.present = present;
    this.#back = button(`${prefix}-undo`);
    this.#forth = button(`${prefix}-redo`);
    /** @type {(from: State[], to: State[]) => void} */
    const travel = (from, to) => {
      const state = from.pop();
      if (state === undefined) return;
      to.push(this.present);
      this.replace(state);
      onTravel();
    };
    this.#back.onclick = () => travel(this.#past, this.#future);
    this.#forth.onclick = () => travel(this.#future, this.#past);
    this.replace(present);
  }

  /**
   * Takes a step that can be undone.
   * @param {State} state
   */
  push(state) {
    if (this.#begun) this.#past = [...this.#past.slice(1 - DEEPEST), this.present];
    this.#begun = true;
    this.#future = [];
    this.replace(state);
  }

  /** Takes back a step that was never meant, so that it cannot be redone. */
  retract() {
    this.#back.click();
    this.#future = [];
    this.replace(this.present);
  }

  /**
   * Amends the present, without a step.
   * @param {State} state
   */
  replace(state) {
    this.present = state;
    this.#back.disabled = this.#past.length === 0;
    this.#forth.disabled = this.#future.length === 0;
  }
}
