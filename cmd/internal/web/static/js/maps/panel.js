// The words and the fields around a map.

import { ApiError } from "../lib/api.js";
import { button, choose, chosen, create, input, part, select } from "../lib/dom.js";
import { showEntries } from "../lib/entries.js";
import { describeError, showVerdict } from "../lib/notice.js";
import { capital, count, sentence } from "../lib/words.js";
import { toneOf } from "./scene.js";

/**
 * @typedef {object} Rules The flags of a check, as the API takes them.
 * @property {string} [format]
 * @property {string} [neighbors]
 * @property {string} [wall]
 * @property {string} [floor]
 * @property {string} [start]
 * @property {string[]} [reach]
 * @property {string[]} [solid]
 * @property {string[]} [gate]
 */

const MENUS = /** @type {const} */ (["format", "neighbors"]);
const WORDS = /** @type {const} */ (["wall", "floor", "start"]);
const LISTS = /** @type {const} */ (["reach", "solid", "gate"]);

/** @type {Record<string, string | undefined>} what the page calls the flags that the library's advice names */
const FIELDS = {
  "--fix": "“Seal the map”",
  "--format": "the rule “Format”",
  "--wall": "the rule “Wall characters”",
  "--floor": "the rule “Floor characters”",
  "--start": "the rule “Start”",
  "--solid": "the rule “Solid”",
};

/** @param {string} advice */
const withoutFlags = (advice) => advice.replaceAll(/--[a-z]+/g, (flag) => FIELDS[flag] ?? flag);

export function readRules() {
  /** @type {Rules} */
  const rules = {};
  for (const name of MENUS) rules[name] = select(`maps-${name}`).value;
  for (const name of WORDS) rules[name] = input(`maps-${name}`).value;
  for (const name of LISTS) rules[name] = input(`maps-${name}`).value.split(";").map((item) => item.trim()).filter(Boolean);
  return rules;
}

/** @param {Rules} rules */
export function showRules(rules) {
  for (const name of MENUS) select(`maps-${name}`).value = rules[name] ?? "";
  for (const name of WORDS) setUnlessTyping(input(`maps-${name}`), rules[name] ?? "");
  for (const name of LISTS) setUnlessTyping(input(`maps-${name}`), rules[name]?.join("; ") ?? "");
}

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function setUnlessTyping(field, value) {
  if (field !== document.activeElement) field.value = value;
}

/** @param {Brush[]} brushes */
export function showBrushes(brushes) {
  const bar = part("maps-brushes");
  const names = brushes.map(({ name }) => name);
  if (bar.dataset.names === names.join()) return;
  const before = chosen(bar);
  bar.dataset.names = names.join();
  bar.classList.toggle("brushes", names.length > 1);
  bar.replaceChildren(...names.map((name) => create("label", {},
    create("input", { type: "radio", name: "brush", value: name }),
    create("i", { className: `swatch ${name}` }),
    create("span", {}, capital(name)))));
  choose(bar, names.includes(before) && before !== "spawn" ? before : (names[0] ?? ""));
}

/**
 * @param {Upload[]} files
 * @param {string} path
 */
export function showFiles(files, path) {
  part("maps-name").textContent = path || "Pasted text";
  part("maps-file-field").hidden = files.length < 2;
  select("maps-file").replaceChildren(...files.map((file) => new Option(file.path, file.path, false, file.path === path)));
}

/**
 * Returns the findings of the level that is drawn.
 * @param {Checked} checked
 */
export function showResult({ files: [{ levels, findings }], drawing }) {
  const { name, format, width, height, walls } = levels[drawing.level] ?? levels[0];
  const { errors, warnings } = drawing;
  const failing = levels.filter((level) => !level.ok).length;
  const others = levels.length > 1 && failing > 0 ? `\nLevels with errors: ${failing} of ${levels.length}.` : "";
  const tally = [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ");
  const listed = errors + warnings > drawing.findings.length ? `The first ${drawing.findings.length} are listed.` : "Choose a finding to see where it is.";
  const blank = width === 0 && format === "plain";
  const own = blank ? [] : drawing.findings.flatMap((index) => findings[index] ?? []);

  if (blank) showVerdict("maps-verdict", "info", "An empty sheet", "Paint some floor, and wall it in.");
  else if (errors > 0) showVerdict("maps-verdict", "bad", tally, listed + others);
  else if (warnings > 0) showVerdict("maps-verdict", "warn", `Sealed, with ${tally}`, listed + others);
  else showVerdict("maps-verdict", "good", "Sealed", `Nothing is wrong with this map.${others}`);

  part("maps-summary").textContent = [name, format, `${width}×${height}`, count(walls, "wall")].filter(Boolean).join(" · ");
  part("maps-choices").replaceChildren();
  button("maps-seal").hidden = !drawing.sealable || !own.some(({ rule }) => rule === "leak");
  showLevels(levels, drawing.level);
  return own;
}

/**
 * @param {CheckedLevel[]} levels
 * @param {number} shown
 */
function showLevels(levels, shown) {
  part("maps-level-field").hidden = levels.length < 2;
  select("maps-level").replaceChildren();
  for (const [i, level] of levels.entries()) {
    select("maps-level").add(new Option(`${level.name || i + 1}${level.ok ? "" : " (has errors)"}`, String(i), false, i === shown));
  }
}

/**
 * @param {Finding[]} findings
 * @param {string} header the lines above the map, for the findings that lie there
 * @param {number} chosenIndex
 * @param {(index: number) => void} onChoose
 */
export function showFindings(findings, header, chosenIndex, onChoose) {
  const lines = header.split(/\r\n|\r|\n/);
  const entries = findings.map((finding) => ({
    tone: toneOf(finding),
    caption: `${capital(finding.severity)} · ${finding.rule}`,
    aside: [finding.line && `line ${finding.line}`, finding.column && `column ${finding.column}`].filter(Boolean).join(", "),
    text: sentence(finding.message),
    excerpt: lines[(finding.line ?? 0) - 1],
    more: finding.help && sentence(withoutFlags(finding.help)),
  }));
  showEntries(part("maps-findings"), entries, chosenIndex, onChoose);
}

/**
 * Says why a level could not be checked, and what would help.
 * @param {unknown} error
 * @param {(solid: string) => void} onSolid
 */
export function showFailure(error, onSolid) {
  const { code = "", choices = [] } = error instanceof ApiError ? error : {};
  const reason = withoutFlags(describeError(error));
  if (choices.length > 0) showVerdict("maps-verdict", "warn", "Which are the walls?", "Choose what is solid in this map.");
  else if (code === "missing-file") showVerdict("maps-verdict", "warn", "One more file is needed", `${reason} Drop it here, or open it.`);
  else showVerdict("maps-verdict", "bad", "Not checked", reason);
  part("maps-choices").replaceChildren(...choices.map((solid) => create("button", { onclick: () => onSolid(solid) }, solid)));
  part("maps-findings").replaceChildren();
  part("maps-summary").textContent = "";
  part("maps-level-field").hidden = true;
  button("maps-seal").hidden = true;
}
