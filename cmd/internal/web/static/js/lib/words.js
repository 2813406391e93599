// Writes numbers and messages for people.

import { clamp } from "./values.js";

/** @param {number | bigint} n */
export const number = (n) => n.toLocaleString("en");

/**
 * Returns "1 cell" or "2 cells".
 * @param {number | bigint} n
 * @param {string} singular
 */
export const count = (n, singular) => `${number(n)} ${singular}${Number(n) === 1 ? "" : "s"}`;

/**
 * Writes an integer of any size, to three figures once it is too long to read.
 * @param {string} digits
 */
export function magnitude(digits) {
  if (digits.length <= 15) return number(BigInt(digits));
  const exponent = [...String(digits.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${digits[0]}.${digits.slice(1, 3)} × 10${exponent}`;
}

/**
 * Writes a chance in per cent, never rounding a risk to a certainty.
 * @param {number} chance
 * @param {number} decimals
 */
export function percent(chance, decimals = 0) {
  if (chance === 0 || chance === 1) return String(chance * 100);
  const least = 10 ** -decimals;
  return clamp(chance * 100, least, 100 - least).toFixed(decimals);
}

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Turns one of the library's messages into a sentence. One that starts with a
 * file's name keeps its case.
 * @param {string} text
 */
export const sentence = (text) => (/^\S*[.:/]\S/.test(text) ? text : capitalize(text)) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {Cell} cell */
export const cellName = ({ x, y }) => `${x},${y}`;

/** @typedef {(setting: Setting) => string | undefined} Wording names a setting as a view shows it */

/**
 * Joins a message in which the engine mentions settings.
 * @param {Phrase} phrase
 * @param {Wording} [wording]
 */
export function phraseText(phrase, wording) {
  /** @param {Setting} setting */
  const plainly = ({ name, value }) => `“${capitalize(name.replaceAll("-", " "))}”${value ? ` set to ${value}` : ""}`;
  return phrase.map((part) => (typeof part === "string" ? part : (wording?.(part) ?? plainly(part)))).join("");
}
