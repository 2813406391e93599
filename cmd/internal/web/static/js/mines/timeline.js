// A game's progress over time, as a plot that is also the slider of its playback.

import { Select } from "../lib/controls.js";
import { html, setterOf, useMemo } from "../lib/ui.js";
import { IconButton } from "../lib/widgets.js";
import { hundredths } from "./figures.js";
import { dragTo, goToMove, isPlaying, move, shownTime, speed, times, togglePlaying } from "./playback.js";

const SPEEDS = [0.5, 1, 2, 4, 8].map((factor) => [String(factor), `${factor}×`]);

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10, Home: -Infinity, End: Infinity };

/** @type {Record<string, Tone | undefined>} */
const TONES = { "needless-guess": "bad", "ungraded-guess": "warn", "forced-guess": "warn", "wrong-flag": "bad" };

/** @param {Moment} moment */
export const toneOf = ({ kind }) => TONES[kind] ?? "info";

const duration = () => times.value.at(-1) || 1;

/** @param {number} seconds */
const across = (seconds) => (100 * seconds) / duration();

/**
 * Returns the 3BV that is done as a line of steps, in a box 100 wide and 100 high.
 * @param {GameReview} review
 */
function progressLine(review) {
  const steps = review.playback.moves.map(({ solved_3bv: solved }, index) =>
    `H${across(times.value[index] ?? 0).toFixed(2)}V${(100 - (100 * solved) / (review["3bv"] || 1)).toFixed(2)}`);
  return `M0 100${steps.join("")}H100`;
}

/** @param {{review: GameReview, chosen: number, onChoose: (index: number) => void}} props */
export function Timeline({ review, chosen, onChoose }) {
  const line = useMemo(() => progressLine(review), [review]);
  const last = times.value.length;
  const solved = review.playback.moves[move.value - 2]?.solved_3bv ?? 0;
  // The list in the panel reaches the same moments by keyboard.
  const marks = review.moments.map((moment, index) => html`
    <button class="mark ${moment.kind} ${toneOf(moment)}" tabindex="-1" title=${moment.title} aria-pressed=${String(index === chosen)}
      style=${{ left: `${across(times.value[moment.move - 1] ?? 0)}%` }} onClick=${() => onChoose(index)} />`);
  return html`
    <div id="mines-timeline" class="timeline">
      <div class="marks">${marks}</div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="3BV done, over time">
          <path class="area" d="${line}V100Z" /><path class="line" d=${line} />
        </svg>
        <span class="legend">3BV ${solved} of ${review["3bv"]}</span>
        <${Slider} />
      </div>
      <div class="cluster transport">
        <${IconButton} id="mines-back" icon="back" title="Back a move" disabled=${move.value === 1} onClick=${() => goToMove(move.value - 1)} />
        <${IconButton} id="mines-playing" icon=${isPlaying.value ? "pause" : "play"} title=${isPlaying.value ? "Pause" : "Play"} onClick=${togglePlaying} />
        <${IconButton} id="mines-forward" icon="next" title="On a move" disabled=${move.value === last} onClick=${() => goToMove(move.value + 1)} />
        <span id="mines-place">${review.timed && html`<${Time} />`} ${move.value === last ? "The end" : `Before move ${move.value} of ${last - 1}`}</span>
        <${Select} id="mines-speed" aria-label="Speed" value=${speed.value} options=${SPEEDS} onChange=${setterOf(speed)} />
      </div>
    </div>`;
}

const Time = () => html`<b>${hundredths(shownTime.value)} s</b>`;

/** The pointer drags it through time, and the keys step it from move to move. */
function Slider() {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const step = STEPS[event.key];
    if (event.key === " ") togglePlaying();
    else if (step) goToMove(move.value + step);
    else return;
    event.preventDefault();
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = ({ currentTarget: { valueAsNumber: percentage } }) => dragTo((percentage / 100) * duration());
  return html`
    <input id="mines-slider" type="range" step="any" min="0" max="100" value=${across(shownTime.value)} aria-label="Time"
      aria-valuetext="Before move ${move.value}" onInput=${onInput} onChange=${() => goToMove(move.value)} onKeyDown=${onKeyDown} />`;
}
