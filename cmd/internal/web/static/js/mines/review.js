// Reviewing a game: its playback, its figures, and the moments to learn from.

import { ask } from "../lib/engine.js";
import { describeError, showError } from "../lib/notice.js";
import { queryRoute } from "../lib/query.js";
import { computed, html, signal } from "../lib/ui.js";
import { Entries, History, Verdict } from "../lib/widgets.js";
import { sentence } from "../lib/words.js";
import { resizedRows, store } from "./document.js";
import { Figures, hundredths } from "./figures.js";
import { Minefield, showStage } from "./minefield.js";
import { OddsToggle, toggleOdds } from "./play.js";
import { goToMove, isPlaying, move, review, reviewed, reviewRequest, rows, times, togglePlaying } from "./playback.js";
import { highlightedStep, proofOf, Reasons } from "./reasons.js";
import { Timeline, toneOf } from "./timeline.js";
import { switchToGame } from "./turns.js";

/** @import { Study } from "./document.js" */

const isAtEnd = () => move.value === times.value.length;
const isOver = () => isAtEnd() && review.value?.state !== "playing";

/** @returns {Study | undefined} */
export function studyOfReview() {
  if (!review.value) return undefined;
  const { mines, neighbors, wrap } = review.value.playback;
  return { grid: rows.value, mines, neighbors, wrap, trust_flags: false };
}

const odds = queryRoute(
  "mines/analyze",
  () => (store.doc.odds && review.value && !isOver() ? { ...studyOfReview(), skip_best: true } : undefined),
  { letFinish: true },
);

const picked = signal(-1);

/** The index of the moment on show. One move may have several, such as a pause and then a guess. */
const chosen = computed(() => {
  const { moments = [], costliest = [] } = review.value ?? {};
  const candidates = isPlaying.value ? [] : [picked.value, ...costliest, ...moments.keys()];
  return candidates.find((index) => moments[index]?.move === move.value) ?? -1;
});

/** @param {number} index */
function choose(index) {
  const moment = review.value?.moments[index];
  if (!moment) return;
  picked.value = index;
  goToMove(moment.move);
  showStage(moment.cell);
}

/** @param {1 | -1} direction */
function stepMoment(direction) {
  const moments = review.value?.moments ?? [];
  if (chosen.value >= 0) choose(chosen.value + direction);
  else if (direction > 0) choose(moments.findIndex((moment) => moment.move > move.value));
  else choose(moments.findLastIndex((moment) => moment.move < move.value));
}

/** A game that is over is taken up before its last move. */
function tryAgain() {
  if (!review.value) return;
  const request = { ...reviewRequest(), move: isOver() ? move.value - 1 : move.value };
  store.request(async (_, cancelled) => {
    const { game } = await ask("mines/resume", request, { signal: cancelled });
    return (doc) => switchToGame(doc, game);
  }).then(() => showStage(), showError);
}

/** @type {Record<string, (() => unknown) | undefined>} */
export const REVIEW_KEYS = {
  p: togglePlaying,
  ",": () => goToMove(move.value - 1),
  ".": () => goToMove(move.value + 1),
  "[": () => stepMoment(-1),
  "]": () => stepMoment(1),
  o: toggleOdds,
  r: tryAgain,
};

const chosenMoment = () => review.value?.moments[chosen.value];

/** @param {GameReview} shown */
function fieldOf({ playback, state }) {
  const instead = chosenMoment()?.instead;
  const hasOdds = odds.value.fresh || (odds.value.pending && isPlaying.value); // in playback they lag a little, and do not flicker
  return {
    rows: rows.value,
    played: playback.moves[move.value - 1]?.cell,
    proof: highlightedStep(proofOf(instead)),
    target: instead?.cell,
    odds: hasOdds ? odds.value.answer : undefined,
    ...(isOver() && { mines: playback.grid, won: state === "won", exploded: playback.moves.at(-1)?.exploded }),
  };
}

export function ReviewStage() {
  const { game, replay } = store.doc;
  const shown = review.value;
  const field = shown ? fieldOf(shown) : { rows: resizedRows([], game.width, game.height) };
  return html`
    <div class="toolbar">
      <b id="mines-source" class="source">${replay ? replay.path || "A pasted replay" : "Your game"}</b>
      <${History} view="mines" store=${store} />
    </div>
    <${Minefield} field=${field} rules=${shown?.playback ?? game} tool=${{}} />
    ${shown && html`<${Timeline} review=${shown} chosen=${chosen.value} onChoose=${choose} />`}`;
}

/** @returns {Headline} */
function headline() {
  const { error } = reviewed.value;
  if (!reviewRequest()) return { tone: "info", title: "Nothing to review yet", detail: "Play a game, or drop a replay here: AVF, RMV, MVF, EVF or RAWVF." };
  if (error) return { tone: "bad", title: "Not reviewed", detail: describeError(error) };
  if (!review.value) return { tone: "busy", title: "Reviewing", detail: "Grading every move." };
  const { state, player, luck } = review.value;
  const result = { won: "Won", lost: "Lost", playing: "Unfinished" }[state];
  return { tone: state === "won" ? "good" : "info", title: player ? `${result} by ${player}` : result, detail: sentence(luck.text) };
}

export function ReviewPanel() {
  const shown = review.value;
  const others = [...(shown?.moments.keys() ?? [])].filter((index) => !shown?.costliest.includes(index));
  return html`
    <${Verdict} id="mines-verdict" ...${headline()} />
    ${shown && html`
      <${Figures} figures=${shown} />
      <div class="cluster even">
        <button id="mines-again" class="primary" onClick=${tryAgain}>Try again from here</button>
        <${OddsToggle} />
      </div>
      <${Moments} id="mines-costliest" label="The costliest moments" review=${shown} indices=${shown.costliest} />
      <${Moments} id="mines-moments" label=${shown.costliest.length > 0 ? "Other moments" : "Moments"} review=${shown} indices=${others} />`}`;
}

/**
 * Lists moments. The chosen one is followed by its proof.
 * @param {{id: string, label: string, review: GameReview, indices: number[]}} props
 */
function Moments({ id, label, review: { moments, timed }, indices }) {
  if (indices.length === 0) return null;
  const entries = indices.flatMap((index) => moments[index] ?? []).map((moment) => ({
    tone: toneOf(moment),
    caption: moment.title,
    aside: timed ? `move ${moment.move}, ${hundredths(moment.seconds)} s` : `move ${moment.move}`,
    text: sentence(moment.text),
  }));
  const position = indices.indexOf(chosen.value);
  const proof = proofOf(chosenMoment()?.instead);
  return html`
    <h2 class="heading">${label}</h2>
    <${Entries} id=${id} label=${label} entries=${entries} chosen=${position} onChoose=${(/** @type {number} */ i) => choose(indices[i] ?? -1)} />
    ${position >= 0 && proof.reasons.length > 0 && html`<h2 class="heading">Why that cell was safe</h2><${Reasons} ...${proof} />`}`;
}
