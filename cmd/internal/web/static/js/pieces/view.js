// Pieces: a board and pieces are drawn on any lattice, then fitted, solved or counted.

import { html } from "../lib/ui.js";
import { KeyHelp } from "../lib/widgets.js";
import { takeApart } from "./assembly.js";
import { Stage } from "./board.js";
import { puzzle, revive, store } from "./document.js";
import { PieceEditor } from "./editor.js";
import { example, FileSection, open, Sources } from "./files.js";
import { Questions } from "./panel.js";
import { hasManySolutions } from "./search.js";
import { cancel, reveal, running, solve, step } from "./solving.js";
import { Tray } from "./tray.js";

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  s: solve,
  h: reveal,
  n: () => hasManySolutions(puzzle.value.goal) && step(1),
  p: () => step(-1),
  "[": () => takeApart(1),
  "]": () => takeApart(-1),
};

/** @param {string} key */
function handleKey(key) {
  const action = key === "escape" && running.value ? cancel : KEYS[key];
  action?.();
  return action !== undefined;
}

const Page = () => html`
  <h1 class="visually-hidden">Do these pieces fit?</h1>
  <${Stage} />
  <div class="panel">
    <${Sources} />
    <${Questions} />
    <${Tray} />
    <${FileSection} />
    <${KeyHelp} view="pieces">
      <p>Click or drag on the board to take cells away, or to add them. Click a piece in the list to change it.</p>
      <p><kbd>Arrows</kbd> move and <kbd>Space</kbd> switches a cell. <kbd>S</kbd> solves and <kbd>H</kbd> reveals a piece.</p>
      <p><kbd>N</kbd> and <kbd>P</kbd> step through the solutions, and <kbd>Esc</kbd> cancels a search.</p>
      <p>Drag a solid to turn it; <kbd>[</kbd> takes a piece off it, and <kbd>]</kbd> puts one back.</p>
    <//>
  </div>
  <${PieceEditor} />`;

export const pieces = { name: "pieces", store, example, revive, open, key: handleKey, Page };
