// Turns a file into text and back, so that what an edit leaves alone keeps its bytes.

import { fromBase64, toUpload } from "../lib/files.js";

const BYTE_ORDER_MARK = "\ufeff";

/** The line ends that the engine knows. Python's csv module writes the first on Windows. */
const LINE_END = /\r\r\n|\r\n|\r|\n/;

/**
 * Returns a file's text, and a function that makes a file like it from other text.
 * Text from the engine goes through `respell`, if there is one, before it joins the file's.
 * @param {Upload} file
 * @returns {{text: string, encode: (text: string) => Upload, respell?: (text: string) => string}}
 */
export function decode({ path, text = "", base64 }) {
  if (base64 === undefined) {
    const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    return { text: text.slice(mark.length), encode: (edited) => ({ path, text: mark + edited }) };
  }
  const bytes = fromBase64(base64);
  const littleEndian = bytes[0] === 0xff && bytes[1] === 0xfe;
  if (littleEndian || (bytes[0] === 0xfe && bytes[1] === 0xff)) {
    const decoder = new TextDecoder(littleEndian ? "utf-16le" : "utf-16be");
    return { text: decoder.decode(bytes), encode: (edited) => toUpload(path, toUtf16(BYTE_ORDER_MARK + edited, littleEndian)) };
  }
  // The code page is not known, so each byte stands for itself. The engine reads cells as UTF-8 all the same.
  return { text: atob(base64), encode: (edited) => toUpload(path, toBytes(edited)), respell: toUtf8Characters };
}

/** @param {string} text to spell with a character for each byte of its UTF-8 */
const toUtf8Characters = (text) => Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");

/**
 * @param {string} text
 * @param {boolean} littleEndian
 */
function toUtf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

/** @param {string} text whose characters are bytes; any other is written as UTF-8 */
function toBytes(text) {
  const utf8 = new TextEncoder();
  return Uint8Array.from([...text].flatMap((char) => (char <= "\xff" ? char.charCodeAt(0) : [...utf8.encode(char)])));
}

/**
 * Cuts text around some of its lines, so that text = above + those lines and their breaks + below.
 * Around line 2 of "a\nb\nc", above is "a\n" and below is "\nc".
 * With no lines, a place is made for them at the end.
 * @param {string} text
 * @param {number} first counts from 1
 * @param {number} count
 */
export function cutAround(text, first, count) {
  const parts = text.split(new RegExp(`(${LINE_END.source})`)); // a line, its end, a line, …
  const start = 2 * (first - 1);
  const newline = parts[start + 1] ?? parts[1] ?? "\n";
  if (count === 0) return { above: parts.at(-1) === "" ? text : text + newline, lines: [], below: newline, newline };
  const end = start + 2 * count - 1;
  const lines = parts.slice(start, end).filter((_, i) => i % 2 === 0);
  return { above: parts.slice(0, start).join(""), lines, below: parts.slice(end).join(""), newline };
}

/** @param {string} text */
export const countLineEnds = (text) => text.split(LINE_END).length - 1;
