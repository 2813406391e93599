// The fields that describe a board. In a game a change deals anew, and in a position it changes the rules around it.

import { boundsOf } from "../grid/layout.js";
import { Checkbox, InputField, Segments, SelectField } from "../lib/controls.js";
import { catalog } from "../lib/engine.js";
import { html } from "../lib/ui.js";
import { capitalize } from "../lib/words.js";
import { study, studyOfGame } from "./analysis.js";
import { bestTimes } from "./best-times.js";
import { newGame, parseDeal, resizedRows, store } from "./document.js";
import { hundredths } from "./figures.js";
import { noteHelp, startNewGame } from "./play.js";
import { beginGame, current } from "./turns.js";

/** @import { Study } from "./document.js" */

const EXAMPLE_OFFSETS = "-2,0 -1,0 1,0 2,0 0,-2 0,-1 0,1 0,2";
const NEIGHBORHOODS = [["8", "All eight"], ["4", "Four sides"], ["hex", "Hexagons"], ["knight", "Knight’s moves"]];
const DEALS = [
  ["no-guess", "No guessing"],
  ["single", "No guessing, easy"],
  ["pair", "No guessing, medium"],
  ["group", "No guessing, hard"],
  ["opening", "Random, open start"],
  ["safe", "Random, safe start"],
];

const isAnalysing = () => store.doc.mode === "analyse";

/**
 * No file of a board says which cells are neighbours, so that choice keeps such a board.
 * @param {Partial<MinesSpec & Deal>} changes
 */
function changeGame(changes) {
  const settings = { ...store.doc.game, ...changes };
  const { rule, board, mines, width, height } = settings;
  const keepsBoard = rule === "given" && ("neighbors" in changes || "wrap" in changes);
  if (keepsBoard) beginGame({ ...newGame(settings), rule, board, seed: undefined });
  else beginGame(newGame({ ...settings, mines: Math.min(mines, width * height - 1) }));
}

/** @param {Partial<Omit<MinesSpec, "mines"> & Study>} changes */
function changeStudy(changes) {
  const { width, height, grid, mines, neighbors, wrap, trust_flags } = { ...boundsOf(study().grid), ...study(), ...changes };
  const total = mines === null ? null : Math.min(mines, width * height);
  store.edit((doc) => ({ ...doc, study: { grid: resizedRows(grid, width, height), mines: total, neighbors, wrap, trust_flags } }));
}

/** @param {Partial<MinesSpec>} changes */
const change = (changes) => (isAnalysing() ? changeStudy(changes) : changeGame(changes));

/** @type {(name: string) => (text: string) => void} */
const setNumber = (name) => (text) => change({ [name]: Number(text) });

/** @param {string} neighbors */
const setNeighbors = (neighbors) => change({ neighbors });

/** @param {string} name */
function applyPreset(name) {
  const { width, height, mines } = catalog.mines.presets.find((preset) => preset.name === name) ?? store.doc.game;
  change({ width, height, mines });
}

export function BoardForm() {
  const { width, height, mines, neighbors, wrap } = isAnalysing() ? { ...boundsOf(study().grid), ...study() } : store.doc.game;
  const { presets, max_side: longest } = catalog.mines;
  const preset = presets.find((size) => size.width === width && size.height === height && size.mines === mines);
  const isNamed = NEIGHBORHOODS.some(([name]) => name === neighbors);
  const best = isAnalysing() ? undefined : bestTimes.value[current.value?.kind ?? ""];
  return html`
    <section>
      <h2 class="heading">Board ${best !== undefined && html`<span id="mines-best" class="aside">Best time ${hundredths(best / 1000)} s</span>`}</h2>
      <${Segments} id="mines-presets" class="even" label="Preset" value=${preset?.name ?? ""} onChange=${applyPreset}
        options=${presets.map(({ name }) => [name, capitalize(name)])} />
      <div class="fields thirds">
        <${InputField} id="mines-width" label="Width" type="number" min="1" max=${longest} required value=${width} onCommit=${setNumber("width")} />
        <${InputField} id="mines-height" label="Height" type="number" min="1" max=${longest} required value=${height} onCommit=${setNumber("height")} />
        <${InputField} id="mines-total" label="Mines" type="number" min="0" max=${width * height} required value=${mines ?? ""}
          onCommit=${setNumber("mines")} />
        <${SelectField} id="mines-neighbors" label="Neighbours" class=${isAnalysing() ? "whole" : "half"} value=${isNamed ? neighbors : EXAMPLE_OFFSETS}
          options=${[...NEIGHBORHOODS, [EXAMPLE_OFFSETS, "Other offsets…"]]} onChange=${setNeighbors} />
        ${!isAnalysing() && html`<${DealField} />`}
        ${!isNamed && html`<${InputField} id="mines-offsets" label="Offsets, as DX,DY" class="whole" required value=${neighbors} onCommit=${setNeighbors} />`}
        <${Checkbox} id="mines-wrap" label="Edges wrap" class="check half" checked=${wrap} onChange=${() => change({ wrap: !wrap })} />
        ${isAnalysing() && html`<${TrustField} />`}
      </div>
      ${isAnalysing() ? html`<${StudyButtons} />` : html`<button id="mines-new" onClick=${startNewGame}>New game</button>`}
    </section>`;
}

function DealField() {
  const { rule, difficulty } = store.doc.game;
  return html`
    <${SelectField} id="mines-deal" label="Deal" class="half" value=${difficulty ?? rule}
      options=${rule === "given" ? [["given", "From a file"], ...DEALS] : DEALS} onChange=${(/** @type {string} */ value) => changeGame(parseDeal(value))} />`;
}

const TrustField = () => html`
  <${Checkbox} id="mines-trust" label="Trust the flags" class="check half" checked=${study().trust_flags}
    onChange=${() => changeStudy({ trust_flags: !study().trust_flags })} />`;

function copyGame() {
  store.edit((doc) => ({ ...doc, study: studyOfGame() }));
  noteHelp();
}

const StudyButtons = () => html`
  <div class="cluster even">
    <button id="mines-copy" onClick=${copyGame}>Copy the game</button>
    <button id="mines-clear" onClick=${() => changeStudy({ grid: [] })}>Cover all</button>
  </div>`;
