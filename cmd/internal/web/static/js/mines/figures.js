// The figures that players compare.

import { html } from "../lib/ui.js";

/**
 * Writes a time to a hundredth. It rounds down, as the players' own programs do.
 * @param {number} seconds
 */
export const hundredths = (seconds) => (Math.floor(Math.round(seconds * 1000) / 10) / 100).toFixed(2);

/** @param {{figures: GameFigures}} props */
export function Figures({ figures }) {
  const { left, right, chord } = figures.clicks;
  const threeBV = figures.state === "won" ? figures["3bv"] : `${figures.solved_3bv}/${figures["3bv"]}`;
  const rows = [
    ["Time", `${hundredths(figures.seconds)} s`, "From the first click"],
    ["3BV", threeBV, "The fewest clicks that clear the board without flags"],
    ["3BV/s", figures["3bv_per_second"].toFixed(2), "Speed"],
    ["Clicks L+R+C", `${left}+${right}+${chord}`, "Left clicks, right clicks and chords"],
    ["Efficiency", `${Math.round(figures.efficiency * 100)}%`, "3BV per click"],
    [`ZiNi ${figures.zini}`, figures.state === "won" ? `${Math.round(figures.zini_efficiency * 100)}%` : "–", "A good player’s clicks with flags, over these"],
  ];
  return html`
    <dl id="mines-figures" class="figures">
      ${rows.map(([name, value, meaning]) => html`<div title=${meaning}><dt>${name}</dt><dd>${value}</dd></div>`)}
    </dl>`;
}
