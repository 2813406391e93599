// The fields that describe a board. In a game a change deals anew, and in a position it changes the rules around it.

import { boundsOf } from "../grid/layout.js";
import { catalog } from "../lib/catalog.js";
import { Input, Segments, Select } from "../lib/controls.js";
import { html } from "../lib/ui.js";
import { capital } from "../lib/words.js";
import { study, studyOfGame } from "./analysis.js";
import { bestTimes } from "./best-times.js";
import { newGame, parseDeal, store } from "./document.js";
import { hundredths } from "./figures.js";
import { noteHelp, startNewGame } from "./play.js";
import { resized } from "./rows.js";
import { beginGame, current } from "./turns.js";

/** @import { Study } from "./document.js" */

const SOME_OFFSETS = "-2,0 -1,0 1,0 2,0 0,-2 0,-1 0,1 0,2";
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
  store.edit((doc) => ({ ...doc, study: { grid: resized(grid, width, height, "?"), mines: total, neighbors, wrap, trust_flags } }));
}

/** @param {Partial<MinesSpec>} changes */
const change = (changes) => (isAnalysing() ? changeStudy(changes) : changeGame(changes));

/** @param {string} name */
function takePreset(name) {
  const { width, height, mines } = catalog.mines.presets.find((preset) => preset.name === name) ?? store.doc.game;
  change({ width, height, mines });
}

export function BoardForm() {
  const { width, height, mines, neighbors, wrap } = isAnalysing() ? { ...boundsOf(study().grid), ...study() } : store.doc.game;
  const { presets, max_side: longest } = catalog.mines;
  const preset = presets.find((size) => size.width === width && size.height === height && size.mines === mines);
  const isNamed = NEIGHBORHOODS.some(([name]) => name === neighbors);
  const best = isAnalysing() ? undefined : bestTimes.value[current.value?.kind ?? ""];
  /** @type {(name: string) => (text: string) => void} */
  const setNumber = (name) => (text) => change({ [name]: Number(text) });
  return html`
    <section>
      <h2 class="heading">Board ${best !== undefined && html`<span id="mines-best" class="aside">Best time ${hundredths(best / 1000)} s</span>`}</h2>
      <${Segments} id="mines-presets" class="even" label="Preset" value=${preset?.name ?? ""} onChange=${takePreset}
        options=${presets.map(({ name }) => [name, capital(name)])} />
      <div class="fields thirds">
        <label class="field">
          Width <${Input} id="mines-width" type="number" min="1" max=${longest} required value=${width} onCommit=${setNumber("width")} />
        </label>
        <label class="field">
          Height <${Input} id="mines-height" type="number" min="1" max=${longest} required value=${height} onCommit=${setNumber("height")} />
        </label>
        <label class="field">
          Mines <${Input} id="mines-total" type="number" min="0" max=${width * height} required value=${mines ?? ""} onCommit=${setNumber("mines")} />
        </label>
        <label class="field ${isAnalysing() ? "whole" : "half"}">Neighbours
          <${Select} id="mines-neighbors" value=${isNamed ? neighbors : SOME_OFFSETS} options=${[...NEIGHBORHOODS, [SOME_OFFSETS, "Other offsets…"]]}
            onChange=${(/** @type {string} */ value) => change({ neighbors: value })} />
        </label>
        ${!isAnalysing() && html`<${DealField} />`}
        ${!isNamed && html`
          <label class="field whole">Offsets, as DX,DY
            <${Input} id="mines-offsets" required value=${neighbors} onCommit=${(/** @type {string} */ value) => change({ neighbors: value })} />
          </label>`}
        <label class="check half"><input id="mines-wrap" type="checkbox" checked=${wrap} onChange=${() => change({ wrap: !wrap })} />Edges wrap</label>
        ${isAnalysing() && html`<${TrustField} />`}
      </div>
      ${isAnalysing() ? html`<${StudyButtons} />` : html`<button id="mines-new" onClick=${startNewGame}>New game</button>`}
    </section>`;
}

function DealField() {
  const { rule, difficulty } = store.doc.game;
  return html`
    <label class="field half">Deal
      <${Select} id="mines-deal" value=${difficulty ?? rule} options=${rule === "given" ? [["given", "From a file"], ...DEALS] : DEALS}
        onChange=${(/** @type {string} */ value) => changeGame(parseDeal(value))} />
    </label>`;
}

const TrustField = () => html`
  <label class="check half">
    <input id="mines-trust" type="checkbox" checked=${study().trust_flags} onChange=${() => changeStudy({ trust_flags: !study().trust_flags })} />
    Trust the flags
  </label>`;

function copyGame() {
  store.edit((doc) => ({ ...doc, study: studyOfGame() }));
  noteHelp();
}

const StudyButtons = () => html`
  <div class="cluster even">
    <button id="mines-copy" onClick=${copyGame}>Copy the game</button>
    <button id="mines-clear" onClick=${() => changeStudy({ grid: [] })}>Cover all</button>
  </div>`;
