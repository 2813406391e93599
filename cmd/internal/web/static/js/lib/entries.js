// A list of findings or reasons, one of which may be chosen.

import { create } from "./dom.js";

/** @typedef {{tone: string, caption: string, aside?: string, text: string, excerpt?: string, more?: string}} Entry */

/**
 * Fills a list. Choosing the chosen entry again gives -1.
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 * @param {number} chosen
 * @param {(index: number) => void} onChoose
 */
export function showEntries(list, entries, chosen, onChoose) {
  const mark = () => {
    for (const [i, button] of buttons.entries()) button.ariaPressed = String(i === chosen);
  };
  const buttons = entries.map(({ tone, caption, aside = "", text, excerpt, more }, index) => {
    const onclick = () => {
      chosen = chosen === index ? -1 : index;
      mark();
      onChoose(chosen);
    };
    return create("button", { className: tone, onclick },
      create("span", { className: "caption" }, create("b", {}, caption), aside),
      create("span", {}, text),
      excerpt ? create("span", { className: "note excerpt" }, excerpt) : "",
      more ? create("span", { className: "note" }, more) : "");
  });
  mark();
  list.replaceChildren(...buttons.map((button) => create("li", {}, button)));
}
