// Mines: a game to play, a position to analyse, and a replay to review.

import { Segments } from "../lib/controls.js";
import { html } from "../lib/ui.js";
import { KeyHelp } from "../lib/widgets.js";
import { AnalysisPanel, AnalysisStage, studyOfGame, typeKey } from "./analysis.js";
import { BoardForm } from "./board-form.js";
import { revive, store } from "./document.js";
import { FileSection, open } from "./files.js";
import { noteHelp, PLAY_KEYS, PlayPanel, PlayStage } from "./play.js";
import { REVIEW_KEYS, ReviewPanel, ReviewStage, studyOfReview } from "./review.js";
import { example } from "./turns.js";

/** @import { Doc } from "./document.js" */

const MODES = {
  play: {
    Stage: PlayStage,
    Panel: PlayPanel,
    keys: html`
      Click to open. Right-click or hold to flag. Click a number that has all its flags to open the rest around it.
      ${" "}<kbd>Arrows</kbd> move, <kbd>Space</kbd> opens and <kbd>F</kbd> flags. <kbd>H</kbd> gives a hint, <kbd>O</kbd> shows the odds,
      ${" "}<kbd>N</kbd> starts a new game, <kbd>R</kbd> retries the board and <kbd>V</kbd> reviews the game.`,
  },
  analyse: {
    Stage: AnalysisStage,
    Panel: AnalysisPanel,
    keys: html`
      Click a cell and type digits, <kbd>?</kbd> and <kbd>F</kbd>; the cursor moves on, and <kbd>Backspace</kbd> goes back.
      Right-click or hold to flag. Or take a brush, and paint.`,
  },
  review: {
    Stage: ReviewStage,
    Panel: ReviewPanel,
    keys: html`
      Drag along the plot, or choose one of its marks. The large ring is the next click. <kbd>P</kbd> plays and pauses,
      ${" "}<kbd>,</kbd> and <kbd>.</kbd> step by a move, and <kbd>[</kbd> and <kbd>]</kbd> by a moment. <kbd>O</kbd> shows the odds,
      and <kbd>R</kbd> tries again from here.`,
  },
};

/**
 * The first analysis is of the position on show, and later ones go on where the last left off.
 * @param {Doc["mode"]} mode
 */
function enter(mode) {
  const { study, replay } = store.doc;
  const showsGame = mode === "analyse" ? !study : mode === "review" && !replay;
  const first = mode === "analyse" && !study && { study: studyOfReview() ?? studyOfGame() };
  store.edit((doc) => ({ ...doc, ...first, mode }));
  if (showsGame) noteHelp();
}

/** @param {string} key */
function handleKey(key) {
  const { mode } = store.doc;
  if (key.startsWith("arrow") && document.activeElement === document.body) {
    document.getElementById(mode === "review" ? "mines-slider" : "mines-grid")?.focus();
    return true;
  }
  if (mode === "analyse") return typeKey(key);
  const action = (mode === "play" ? PLAY_KEYS : REVIEW_KEYS)[key];
  action?.();
  return action !== undefined;
}

function Page() {
  const { mode } = store.doc;
  const { Stage, Panel, keys } = MODES[mode];
  return html`
    <h1 class="visually-hidden">Where are the mines?</h1>
    <div class="stage ${mode}"><${Stage} /></div>
    <div class="panel">
      <section>
        <${Segments} id="mines-mode" class="even" label="Mode" value=${mode} onChange=${enter}
          options=${[["play", "Play"], ["analyse", "Analyse"], ["review", "Review"]]} />
        <${Panel} />
      </section>
      ${mode !== "review" && html`<${BoardForm} />`}
      <${FileSection} />
      <${KeyHelp} view="mines"><p>${keys}</p><//>
    </div>`;
}

export const mines = { name: "mines", store, example, revive, open, key: handleKey, Page };
