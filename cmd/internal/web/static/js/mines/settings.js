// The fields that describe a board.

import { choose, chosen, input, isValid, part, select } from "../lib/dom.js";
import { count } from "../lib/words.js";

/** @typedef {{width: number, height: number, mines: number, neighbors: string, wrap: boolean}} Spec */

/** @returns {Spec | undefined} undefined if a field needs mending first */
export function readSpec() {
  const neighbors = select("mines-neighbors").value;
  part("mines-offsets-field").hidden = neighbors !== "custom";
  input("mines-total").max = String(input("mines-width").valueAsNumber * input("mines-height").valueAsNumber);
  if (!isValid(part("mines-spec"))) return undefined;
  return {
    width: input("mines-width").valueAsNumber,
    height: input("mines-height").valueAsNumber,
    mines: input("mines-total").valueAsNumber,
    neighbors: neighbors === "custom" ? input("mines-offsets").value : neighbors,
    wrap: input("mines-wrap").checked,
  };
}

/** @param {Spec} spec */
export function showSpec({ width, height, mines, neighbors, wrap }) {
  const menu = select("mines-neighbors");
  const custom = ![...menu.options].some(({ value }) => value === neighbors);
  menu.value = custom ? "custom" : neighbors;
  part("mines-offsets-field").hidden = !custom;
  if (custom) input("mines-offsets").value = neighbors;
  input("mines-wrap").checked = wrap;
  showSizes([width, height, mines].map(String));
  part("mines-summary").textContent = `${width}×${height} · ${count(mines, "mine")}${wrap ? " · edges wrap" : ""}`;
}

/** @param {() => void} listener */
export function onSpecChange(listener) {
  part("mines-spec").onchange = listener;
  part("mines-presets").onchange = () => {
    showSizes(chosen(part("mines-presets")).split(" "));
    listener();
  };
}

/** @param {string[]} sizes the width, the height and the mines */
function showSizes(sizes) {
  for (const [i, name] of ["width", "height", "total"].entries()) input(`mines-${name}`).value = sizes[i] ?? "";
  choose(part("mines-presets"), sizes.join(" "));
}
