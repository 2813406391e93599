// Keeps a view's state in the address, as #view/packed-state, so that a reload
// or a link restores it. The tab's session storage holds a copy, for the views
// that are not showing and for a state that is too long for an address.

import { fromBase64, toBase64 } from "./files.js";

const MAX_STATE_LENGTH = 500_000; // characters; browsers refuse addresses from about 1 MB
const WRITTEN_BY_PAGE = "written by the page";

/** Whether the page was loaded by a reload or by Back, not by a link, and has yet to act on its address. */
let isRevisit = performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type !== "navigate");

/**
 * Returns the view that the address names, its packed state if any, and whether
 * this page wrote the address. If not, the user followed a link.
 */
export function readAddress() {
  const [view = "", packed = ""] = location.hash.slice(1).split("/");
  return { view, packed, own: history.state === WRITTEN_BY_PAGE || isRevisit };
}

/** Reads the address to act on it. From then on it is the page's own, and may be replaced. */
export function takeAddress() {
  const address = readAddress();
  isRevisit = false;
  history.replaceState(WRITTEN_BY_PAGE, "");
  return address;
}

/**
 * @param {string} view
 * @param {string} packed
 */
export function writeAddress(view, packed) {
  const fits = packed !== "" && packed.length <= MAX_STATE_LENGTH;
  history.replaceState(WRITTEN_BY_PAGE, "", fits ? `#${view}/${packed}` : `#${view}`);
}

/** @param {string} key */
export function readSession(key) {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return ""; // storage is switched off
  }
}

/**
 * Returns whether the value was stored.
 * @param {string} key
 * @param {string} value
 */
export function writeSession(key, value) {
  try {
    sessionStorage.removeItem(key); // so that a failure leaves no stale value
    sessionStorage.setItem(key, value);
    return true;
  } catch {
    return false; // storage is full or switched off
  }
}

/** @param {unknown} state */
export async function pack(state) {
  const stream = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed
 * @returns {Promise<any>}
 */
export function unpack(packed) {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
