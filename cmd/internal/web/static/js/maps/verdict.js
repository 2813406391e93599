// The head of the Maps panel: the verdict, and what can be done about it.

import { describeError, showError } from "../lib/notice.js";
import { html, useDelayed } from "../lib/ui.js";
import { Icon, Verdict } from "../lib/widgets.js";
import { count } from "../lib/words.js";
import { proposeConfig, seal } from "./commands.js";
import { withRules } from "./document.js";
import { checked, project, shownIndex, store } from "./state.js";
import { describeFailure, describePhrase, nameSetting } from "./wording.js";

/** @import { Doc } from "./document.js" */

export function MapsVerdict() {
  const { error, pending } = checked.value;
  const slow = useDelayed(pending || store.busy);
  /** @type {Headline} */
  let words = { tone: "busy", title: "Checking…", detail: "" };
  if (error) words = { tone: "bad", title: "Not checked", detail: describeError(error, nameSetting) };
  else if (project.value && !(slow && store.busy)) words = describeProject(project.value, store.doc);
  // An answer about an older document stays on show, but not as the last word.
  if (slow && !error) words = { ...words, tone: "busy" };
  return html`<${Verdict} id="maps-verdict" ...${words} />`;
}

/**
 * @param {Project} result
 * @param {Doc} doc
 * @returns {Headline}
 */
function describeProject(result, doc) {
  const { maps, errors, warnings, failures } = result;
  const failure = failureOnShow(result, doc);
  if (failure) return describeUnchecked(failure);
  if (isEmptySheet(result)) return { tone: "info", title: "An empty sheet", detail: "Paint some floor, and wall it in." };

  const tally = [
    errors > 0 && count(errors, "error"),
    warnings > 0 && count(warnings, "warning"),
    failures.length > 0 && `${count(failures.length, "file")} not checked`,
  ].filter(Boolean).join(", ");
  const detail = details(result, doc).filter(Boolean).join(" ");
  const passed = maps.length > 1 ? "No errors" : "Sealed";
  if (errors > 0 || failures.length > 0) return { tone: "bad", title: tally, detail };
  if (result.verdict !== "OK") return { tone: "warn", title: "Not proved: the search stopped", detail };
  if (warnings > 0) return { tone: "warn", title: `${passed}, with ${tally}`, detail };
  return { tone: "good", title: passed, detail };
}

/**
 * @param {Project} result
 * @param {Doc} doc
 */
function details({ verdict, maps, findings, errors, warnings, known, waived, warps }, { rules }) {
  const failing = maps.filter((map) => map.errors > 0).length;
  const warpCount = warps.filter(({ seam }) => !seam).length;
  // A target is confirmed only if no finding about it can have been set aside.
  const confirms = verdict === "OK" && known + waived === 0 && !findings.some(({ rule }) => !["diagonal-gap", "enclosed-void"].includes(rule));
  return [
    maps.length > 1 && `Checked ${count(maps.length, "map")}${warpCount > 0 ? ` and ${count(warpCount, "warp")}` : ""}.`,
    maps.length > 1 && failing > 0 && `There are errors in ${count(failing, "map")}.`,
    maps.length === 1 && verdict === "OK" && warnings === 0 && known + waived === 0 && "Nothing is wrong with this map.",
    confirms && rules.reach && `The player can reach ${rules.reach.join(" and ")}.`,
    confirms && rules.gate && `The ${rules.gate.length > 1 ? "gates hold" : "gate holds"}.`,
    known > 0 && `The baseline holds ${count(known, "known finding")}.`,
    waived > 0 && `The maps waive ${count(waived, "finding")}.`,
    findings.length > 0 && (errors + warnings > findings.length ? `The first ${findings.length} are listed.` : "Choose a finding to see where it is."),
  ];
}

/** @param {Project} result */
export const isEmptySheet = ({ maps }) => maps.length === 1 && maps[0]?.source?.lines === 0 && store.doc.path.startsWith("map.");

/**
 * Returns why the file on show has no map, or why there is none at all.
 * @param {Project} result
 * @param {Doc} doc
 */
function failureOnShow({ maps, failures }, { path, overview }) {
  const own = failures.find((failure) => failure.path === path);
  if (maps.length === 0) return own ?? failures[0];
  return overview ? undefined : own;
}

/**
 * @param {Failure} failure
 * @returns {Headline}
 */
function describeUnchecked(failure) {
  const reason = describeFailure(failure);
  if (failure.choices && !store.doc.rules.solid) return { tone: "warn", title: "Which are the walls?", detail: "Choose what is solid." };
  if (failure.code === "missing-file") return { tone: "warn", title: "One more file is needed", detail: `${reason} Drop it here, or open it.` };
  return { tone: "bad", title: "Not checked", detail: reason };
}

export function Remedies() {
  const result = project.value;
  if (!result) return null;
  const { choices = [] } = failureOnShow(result, store.doc) ?? {};
  const leaks = result.findings.some(({ map, rule }) => map === shownIndex.value && rule === "leak");
  const canSeal = leaks && !store.doc.overview && result.maps[shownIndex.value]?.sealable && !isEmptySheet(result);
  const isGame = result.maps.filter(({ source }) => !source).length > 1 || (choices.length > 0 && store.doc.path.includes("/"));
  /** @param {string} solid */
  const chooseSolid = (solid) => store.edit((doc) => withRules(doc, { solid: [solid] }));
  return html`
    ${isGame && result.configs.length === 0 && result.warps.every(({ seam }) => seam) && html`
      <div class="offer">
        <p class="note">A gridkit.toml tells the check of the game's walls, warps, keys and doors.</p>
        <button id="maps-propose" class="primary" disabled=${store.busy} onClick=${() => proposeConfig().catch(showError)}>Propose one</button>
      </div>`}
    <div id="maps-choices" class="cluster wrap">${choices.map((solid) => html`<button onClick=${() => chooseSolid(solid)}>${solid}</button>`)}</div>
    ${canSeal && html`
      <button id="maps-seal" class="primary" disabled=${store.busy} onClick=${() => seal().catch(showError)}><${Icon} name="seal" />Seal the map</button>`}
    ${result.notes.map((note) => html`<p class="note">${describePhrase(note)}</p>`)}`;
}
