// How the Maps view names things.

import { cellName, phraseText, sentence } from "../lib/words.js";
import { baseName } from "./document.js";

/** @import { Wording } from "../lib/words.js" */

/** The labels of the fields under Rules, by the settings that they hold. */
export const RULE_LABELS = {
  format: "Format",
  neighbors: "Leaks pass",
  wall: "Wall characters",
  floor: "Floor characters",
  start: "Start",
  reach: "Must reach",
  solid: "Solid",
  gate: "Gates",
  separator: "Separator",
  skip_lines: "Lines to skip",
  skip_columns: "Columns to skip",
};

/** @param {string} setting */
const labelOf = (setting) => /** @type {Record<string, string | undefined>} */ (RULE_LABELS)[setting.replaceAll("-", "_")];

/**
 * Reports whether a failure says which rule would mend it.
 * @param {Failure} failure
 */
export const asksForRule = ({ phrase = [] }) => phrase.some((part) => typeof part !== "string" && labelOf(part.name));

/** @type {Wording} A setting with no field here is a key of the configuration. */
export function nameSetting({ name, value }) {
  if (name === "fix") return "“Seal the map”";
  const label = labelOf(name);
  if (!label) return `“${name}${value ? ` = ${value}` : ""}” in gridkit.toml`;
  return `the rule “${label}”${value ? ` the value ${value}` : ""}`;
}

/** @param {Phrase} phrase */
export const describePhrase = (phrase) => sentence(phraseText(phrase, nameSetting));

/** @param {Failure} failure */
export const describeFailure = ({ error, phrase }) => describePhrase(phrase ?? [error]);

/** @param {Finding} finding */
export const toneOf = ({ severity }) => (severity === "error" ? "bad" : "warn");

/**
 * An editor's map goes by its file's name without the ending, as in warps and findings.
 * @param {GameMap} map
 */
export function mapName({ name, path, level, source }) {
  const file = source ? baseName(path) : baseName(path).replace(/\.[^.]+$/, "");
  return name || (level > 0 ? `${file}, level ${level + 1}` : file);
}

/**
 * Says where a warp leads, as in "to cellar.tmx at 3,4".
 * @param {Warp} warp
 * @param {GameMap[]} maps
 */
export function describeWarp({ to, target, landing }, maps) {
  const map = to === null ? undefined : maps[to];
  return `to ${map ? mapName(map) : `“${target}”`}${landing ? ` at ${cellName(landing)}` : ""}`;
}
