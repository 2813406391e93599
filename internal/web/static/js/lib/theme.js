// Light and dark. The style sheets own the colours, and the canvas asks here.

import { button, create } from "./dom.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const probe = create("span", { hidden: true });
/** @type {Map<string, string>} */
const colors = new Map();
/** @type {(() => void)[]} */
const listeners = [];

export const motionAllowed = () => !reducedMotion.matches;

/**
 * Returns the present value of a CSS colour property, as a canvas takes it.
 * @param {string} name without its dashes
 */
export function color(name) {
  let value = colors.get(name);
  if (value === undefined) {
    probe.style.color = `var(--${name})`;
    value = getComputedStyle(probe).color;
    colors.set(name, value);
  }
  return value;
}

/**
 * Returns the name of a colour that can be read on this one.
 * @param {string} name
 */
export function inkOn(name) {
  const [red = 0, green = 0, blue = 0] = color(name).match(/\d+/g)?.map(Number) ?? [];
  return 0.299 * red + 0.587 * green + 0.114 * blue < 125 ? "paper" : "ink";
}

/** @param {() => void} listener */
export function onThemeChange(listener) {
  listeners.push(listener);
}

/** Follows the system's scheme, unless the user switches to the other. */
export function startTheme() {
  const root = document.documentElement;
  const repaint = () => {
    colors.clear();
    for (const listener of listeners) listener();
  };
  document.body.append(probe);
  systemDark.addEventListener("change", repaint);
  button("theme").onclick = () => {
    const other = systemDark.matches ? "light" : "dark";
    root.style.colorScheme = root.style.colorScheme === other ? "" : other;
    repaint();
  };
}
