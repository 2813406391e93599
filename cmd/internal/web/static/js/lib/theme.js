// Light or dark, and whether to animate. The style sheets own the colours, and a canvas asks here.

import { readSession, writeSession } from "./address.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const probe = Object.assign(document.createElement("span"), { hidden: true });
/** @type {Map<string, {css: string, rgba: number}>} */
const colors = new Map();
/** @type {(() => void)[]} */
const listeners = [];

export const motionAllowed = () => !reducedMotion.matches;

/** @param {Element | null} element */
export const scrollToShow = (element) => element?.scrollIntoView({ block: "nearest", behavior: motionAllowed() ? "smooth" : "instant" });

/** @param {string} name of a CSS colour property, without its dashes */
function lookUp(name) {
  let value = colors.get(name);
  if (value === undefined) {
    probe.style.color = `var(--${name})`;
    const css = getComputedStyle(probe).color;
    const [red = 0, green = 0, blue = 0] = css.match(/\d+/g)?.map(Number) ?? [];
    value = { css, rgba: (red << 24) | (green << 16) | (blue << 8) | 0xff };
    colors.set(name, value);
  }
  return value;
}

/**
 * Returns a colour's present value, as a canvas takes it.
 * @param {string} name
 */
export const color = (name) => lookUp(name).css;

/**
 * Returns an opaque colour as four bytes, red first.
 * @param {string} name
 */
export const rgba = (name) => lookUp(name).rgba;

/**
 * Returns the name of a colour that can be read on this one.
 * @param {string} name
 */
export function inkOn(name) {
  /** @param {number} shift */
  const channel = (shift) => (rgba(name) >>> shift) & 0xff;
  return 0.299 * channel(24) + 0.587 * channel(16) + 0.114 * channel(8) < 125 ? "paper" : "ink";
}

/** @param {() => void} listener */
export function onThemeChange(listener) {
  listeners.push(listener);
}

function repaint() {
  colors.clear();
  for (const listener of listeners) listener();
}

/** Follows the system's scheme, unless the user has switched to the other. */
export function startTheme() {
  document.documentElement.style.colorScheme = readSession("scheme");
  document.body.append(probe);
  systemDark.addEventListener("change", repaint);
}

export function switchTheme() {
  const { style } = document.documentElement;
  const other = systemDark.matches ? "light" : "dark";
  style.colorScheme = style.colorScheme === other ? "" : other;
  writeSession("scheme", style.colorScheme);
  repaint();
}
