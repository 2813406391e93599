// The service worker, which keeps the site's files so that it works offline.
// Package site puts two constants above this: FILES, and VERSION, their digest.
//
// A new version takes over once the pages of the old one are closed, so that a page
// never meets another version's engine.

/* global FILES, VERSION */

// Several copies of the site may share an origin, under different paths.
const PREFIX = `gridkit ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  // The page is kept as its folder, since some hosts redirect from index.html.
  const addresses = FILES.map((name) => (name === "index.html" ? "./" : name));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" }))).catch(async () => {
    await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" }))); // others serve no folders
  });
}

async function takeOver() {
  const names = await caches.keys();
  const outdated = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true, ignoreVary: true });
  if (kept) return kept;
  const isIndex = new URL(request.url).pathname === new URL("index.html", registration.scope).pathname;
  return (isIndex && (await cache.match("./"))) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
