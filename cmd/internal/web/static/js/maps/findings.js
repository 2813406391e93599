// The lists of the Maps panel: findings, the story of the chosen one, and warps.

import { html } from "../lib/ui.js";
import { Entries, IconButton } from "../lib/widgets.js";
import { capitalize, cellName, count, sentence } from "../lib/words.js";
import { baseName } from "./document.js";
import { choose, chosen, goTo, goToStep, project, show, shownIndex, step, steps, store } from "./state.js";
import { follow } from "./tools.js";
import { isEmptySheet } from "./verdict.js";
import { describeFailure, describePhrase, describeWarp, mapName, toneOf } from "./wording.js";

/** A map's panel lists the whole project's findings if there are no more than this. */
const MAX_FROM_ALL_MAPS = 20;
const MAX_LISTED = 300;

export function Findings() {
  const result = project.value;
  if (!result || isEmptySheet(result)) return null;
  const { maps, findings, failures } = result;
  const { overview } = store.doc;
  const listsAll = overview || findings.length <= MAX_FROM_ALL_MAPS;
  const relevant = findings.filter((finding) => listsAll || finding.map === shownIndex.value || finding === chosen.value);
  const listed = relevant.slice(0, MAX_LISTED);
  const failed = maps.length > 0 || failures.length > 1 ? failures.slice(0, MAX_LISTED) : [];
  const entries = [
    ...listed.map((finding) => toEntry(finding, maps)),
    ...failed.map((failure) => ({ tone: "bad", caption: "Not checked", aside: baseName(failure.path ?? ""), text: describeFailure(failure) })),
  ];
  /** @param {number} index */
  const onChoose = (index) => {
    const finding = listed[index];
    if (finding) choose(finding);
    else show({ path: failed[index - listed.length]?.path ?? "", level: 0 });
  };
  const unlisted = findings.length - listed.length;
  return html`
    <${Entries} id="maps-findings" label="Findings" entries=${entries} chosen=${listed.findIndex((finding) => finding === chosen.value)} onChoose=${onChoose} />
    ${unlisted > 0 && html`<p class="note">${count(unlisted, "more finding")}: choose a map to see its own.</p>`}`;
}

/**
 * @param {Finding} finding
 * @param {GameMap[]} maps
 */
function toEntry(finding, maps) {
  const { severity, rule, line, column, cell, message, excerpt, help } = finding;
  const map = maps[finding.map];
  // A cell means more than a line in a file that only an editor opens.
  const place = cell && !map?.source ? [cellName(cell)] : [line && `line ${line}`, column && `column ${column}`];
  return {
    tone: toneOf(finding),
    caption: `${capitalize(severity)} · ${rule}`,
    aside: [maps.length > 1 && map && mapName(map), ...place].filter(Boolean).join(", "),
    text: sentence(message),
    excerpt,
    more: help && describePhrase(help),
  };
}

/** Steps through the chosen finding's story. It lies by the map, so that a phone shows both. */
export function StoryBar() {
  const story = steps.value;
  if (story.length === 0 || store.doc.overview) return null;
  const at = step.value;
  const text = story[at]?.text;
  return html`
    <div id="maps-story" class="story">
      <${IconButton} id="maps-previous" icon="back" title="Previous step" aria-disabled=${at <= 0} onClick=${() => goToStep(at - 1)} />
      <p role="status">
        ${text ? html`<b>Step ${at + 1} of ${story.length}</b> ${sentence(text)}` : html`<b>${count(story.length, "step")}</b> Follow the player's route.`}
      </p>
      <${IconButton} id="maps-next" icon="next" title="Next step" aria-disabled=${at === story.length - 1} onClick=${() => goToStep(at + 1)} />
    </div>`;
}

export function Story() {
  const story = steps.value;
  return story.length > 0 && html`
    <ol id="maps-steps" class="rows numbered" aria-label="The player's route">
      ${story.map(({ text }, index) => html`
        <li><button aria-current=${index === step.value ? "step" : undefined} onClick=${() => goToStep(index)}>${sentence(text)}</button></li>`)}
    </ol>`;
}

export function Warps() {
  const { maps = [], warps = [] } = project.value ?? {};
  const exits = warps.filter(({ from }) => from === shownIndex.value);
  const arrivals = warps.filter(({ from, to, seam }) => to === shownIndex.value && from !== to && !seam);
  if (store.doc.overview || exits.length + arrivals.length === 0) return null;
  return html`
    <section>
      <h2 class="heading">Warps <span class="aside">${exits.length} out, ${arrivals.length} in</span></h2>
      <ul id="maps-warps" class="rows">
        ${exits.map((warp) => html`
          <li><button onClick=${() => follow(warp)}>
            <i class="swatch ${warp.fault ? "broken" : "warp"}" />
            <span>
              ${capitalize(describeWarp(warp, maps))}<small>${warp.seam ? "across the edge" : warp.name}</small>
              ${warp.fault && html`<em>${warp.fault}</em>`}
            </span>
            <small>${cellName(warp)}</small>
          </button></li>`)}
        ${arrivals.map((warp) => html`
          <li><button onClick=${() => goTo(warp.from, warp, true)}>
            <i class="swatch landing" />
            <span>From ${mapName(/** @type {GameMap} */ (maps[warp.from]))}<small>${warp.name}</small></span>
            <small>${warp.landing && cellName(warp.landing)}</small>
          </button></li>`)}
      </ul>
    </section>`;
}
