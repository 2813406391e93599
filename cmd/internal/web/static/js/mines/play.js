// Playing a game: its toolbar, its field, and what the panel says of it.

import { Checkbox, Segments } from "../lib/controls.js";
import { describeError } from "../lib/notice.js";
import { html, setterOf, signal, useDelayed, useEffect, useState } from "../lib/ui.js";
import { History, Icon, IconButton, Verdict } from "../lib/widgets.js";
import { cellName, count, percent, sentence } from "../lib/words.js";
import { bestTimes } from "./best-times.js";
import { newGame, resizedRows, store } from "./document.js";
import { Figures, hundredths } from "./figures.js";
import { grid, Minefield, showStage } from "./minefield.js";
import { highlightedStep, proofOf, Reasons } from "./reasons.js";
import { timeOf } from "./stopwatch.js";
import { beginGame, current, takeTurn, viewed, waiting } from "./turns.js";

const CLOCK_TICK_MS = 200;

/** What a plain click does. */
const clickAction = signal("open");

/** Returns the position on show. */
export function shownRows() {
  const { width, height } = store.doc.game;
  return current.value?.position.grid ?? resizedRows([], width, height);
}

/**
 * @param {Cell} cell
 * @param {string} action unless the cell shows a number, on which any click chords
 */
function click(cell, action) {
  const seen = shownRows()[cell.y]?.[cell.x];
  const isFirst = !store.doc.game.board && waiting.value.length === 0;
  if (seen !== "?" && seen !== "F") takeTurn("chord", cell);
  else if (action !== "chord") takeTurn(isFirst ? "open" : action, cell);
}

/** @type {import("../grid/grid.js").Tool} */
const TOOL = {
  press: (cell, secondary) => click(cell, secondary === (clickAction.value === "flag") ? "open" : "flag"),
  middle: (cell) => click(cell, "chord"),
};

export function startNewGame() {
  beginGame(newGame(store.doc.game));
  showStage();
}

async function askHint() {
  await takeTurn("hint");
  showStage(current.value?.hint?.cell);
}

function retry() {
  if (store.doc.game.board) takeTurn("retry");
  showStage();
}

export function toggleOdds() {
  store.amend((doc) => ({ ...doc, odds: !doc.odds }));
  if (store.doc.odds) noteHelp();
}

export const OddsToggle = () => html`<${Checkbox} id="mines-odds" label="Show odds" class="toggle" checked=${store.doc.odds} onChange=${toggleOdds} />`;

/** Puts on the game's record that the player has seen the odds, here or in another mode. */
export function noteHelp() {
  if (current.value?.running) takeTurn("odds");
}

function review() {
  if (!store.doc.game.board) return;
  store.edit((doc) => ({ ...doc, mode: "review", replay: undefined, move: 0 }));
  noteHelp();
  showStage();
}

/** @type {Record<string, (() => unknown) | undefined>} */
export const PLAY_KEYS = { f: () => click(grid.cursor, "flag"), h: askHint, o: toggleOdds, n: startNewGame, r: retry, v: review };

/** @param {Turn | undefined} turn */
const adviceIn = (turn) => turn?.loss?.instead ?? turn?.hint;

export function PlayStage() {
  const { game, odds } = store.doc;
  const turn = current.value;
  const state = turn?.position.state ?? "playing";
  const field = {
    rows: shownRows(),
    exploded: turn?.position.exploded,
    won: state === "won",
    mines: state === "playing" ? undefined : turn?.game.board,
    odds: odds && state === "playing" ? turn?.odds : undefined,
    proof: highlightedStep(proofOf(adviceIn(turn))),
    target: adviceIn(turn)?.cell,
    opensAt: turn?.opensAt,
    pressed: waiting.value,
  };
  const actions = [
    ["open", html`<${Icon} name="dig" /><span class="hide-on-phone">Open</span>`],
    ["flag", html`<${Icon} name="flag" /><span class="hide-on-phone">Flag</span>`],
  ];
  return html`
    <div class="toolbar">
      <${Segments} id="mines-action" label="What a click does" value=${clickAction.value} options=${actions} onChange=${setterOf(clickAction)} />
      <div class="cluster gauges">
        <span title="Mines less flags">
          <${Icon} name="flag" /><span class="visually-hidden">Mines left:</span><b id="mines-left">${turn?.mines_left ?? game.mines}</b>
        </span>
        <${Clock} />
      </div>
      <div class="cluster history">
        <${IconButton} id="mines-restart" icon="restart" title="New game" onClick=${startNewGame} />
        <${History} view="mines" store=${store} />
      </div>
    </div>
    <${Minefield} field=${field} rules=${game} tool=${TOOL} note=${game.rule !== "given" && game.seed && `seed ${game.seed}`} />`;
}

function Clock() {
  const [, setTick] = useState(0); // only to draw the clock again
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), CLOCK_TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { game } = store.doc;
  const seconds = Math.floor((current.value?.running ? timeOf(game) : game.milliseconds) / 1000);
  return html`
    <span title="Time">
      <span class="visually-hidden">Time:</span><b id="mines-clock">${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}</b>
    </span>`;
}

export function PlayPanel() {
  const { game } = store.doc;
  const turn = current.value;
  const isDealing = useDelayed(!game.board && waiting.value.length > 0);
  const dealing = { tone: "busy", title: "Dealing", detail: "Looking for such a board. Undo gives up." };
  return html`
    <${Verdict} id="mines-verdict" ...${isDealing ? dealing : headline(game, turn)} />
    ${turn?.figures ? html`
      <${Figures} figures=${turn.figures} />
      <div class="cluster even">
        <button id="mines-review" class="primary" onClick=${review}>Review <kbd>V</kbd></button>
        <button id="mines-retry" onClick=${retry}>Retry the board <kbd>R</kbd></button>
      </div>` : html`
      <div class="cluster even">
        <button id="mines-hint" class="primary" onClick=${askHint}><${Icon} name="hint" />Hint</button>
        <${OddsToggle} />
      </div>`}
    <${Reasons} ...${proofOf(adviceIn(turn))} />`;
}

/**
 * @param {SavedGame} game
 * @param {Turn | undefined} turn
 * @returns {Headline}
 */
function headline(game, turn) {
  const { error } = viewed.value;
  if (error) return { tone: "bad", title: "This game cannot be played", detail: describeError(error) };
  if (turn?.loss) return { tone: "bad", title: turn.loss.verdict === "unlucky" ? "Bad luck" : "That was a mine", detail: sentence(turn.loss.text) };
  if (turn?.position.state === "won") return victory(turn);
  if (turn?.hint) return hintHeadline(turn.hint);

  const promise = game.rule === "no-guess" ? "Logic alone clears this board." : "This board may need a guess.";
  if (!game.board) return { tone: "info", title: "Click anywhere to start", detail: `The first click is safe. ${promise}` };
  if (!turn) return { tone: "busy", title: "Opening the game", detail: "" };
  const covered = [...turn.position.grid.join("")].filter((seen) => seen === "?" || seen === "F").length;
  const start = game.start && !turn.running ? `Start at (${cellName(game.start)}). ` : "";
  return { tone: "info", title: `${count(covered - game.mines, "cell")} to open`, detail: start + promise };
}

/**
 * @param {Turn} turn
 * @returns {Headline}
 */
function victory({ game, kind, ranked }) {
  const best = bestTimes.value[kind];
  const title = `Cleared in ${hundredths(game.milliseconds / 1000)} s`;
  if (!ranked) return { tone: "good", title, detail: "A game with a hint, the odds or an undo sets no best time." };
  if (best === game.milliseconds) return { tone: "good", title, detail: "That is your best time for this kind of game." };
  return { tone: "good", title, detail: best === undefined ? "" : `Your best for this kind of game is ${hundredths(best / 1000)} s.` };
}

/**
 * @param {Suggestion} hint
 * @returns {Headline}
 */
function hintHeadline({ cell, flagged, chance, reasons, text }) {
  if (!cell) return { tone: "info", title: store.doc.game.board ? "No hint" : "Start anywhere", detail: sentence(text) };
  const flag = flagged ? "Take its flag off first. " : "";
  if (chance > 0) return { tone: "warn", title: `A guess, with ${percent(chance)}% risk`, detail: flag + sentence(text) };
  const why = reasons.length > 0 ? "Here is why. Choose a step to see it on the board." : sentence(text);
  return { tone: "good", title: `(${cellName(cell)}) is safe`, detail: flag + why };
}
