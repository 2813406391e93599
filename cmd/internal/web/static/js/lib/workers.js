// Carries requests to the engine of the static site: WebAssembly, in workers.
//
// A worker does one request at a time, and hears nothing while it works. So each
// request takes a worker of its own, and the way to end a search is to end its worker.

/** @import { Watch } from "./engine.js" */

const MAX_WORKERS = 4;
const MAX_IDLE_WORKERS = 2;
/** How long a cancelled request may run on. Most end sooner, and save starting a new worker. */
const GRACE_MS = 300;
/** WebAssembly never gives memory back, so a worker that grew past this many bytes is ended. */
const MAX_IDLE_MEMORY = 256 << 20;

const NOT_LOADED = { code: "offline", error: "the engine could not be loaded: is this device online? Your work is kept" };
const OUT_OF_MEMORY = { code: "crashed", error: "the browser ran out of memory for this. Your work is kept" };

/** @type {Promise<WebAssembly.Module> | undefined} */ let compiled;
/** @type {Worker[]} */ const idle = [];
/** @type {(() => void)[]} the requests that wait for their turn */ const waiting = [];
let working = 0;

/**
 * Returns the answer or the failure. A cancelled request returns at once.
 * @param {string} route
 * @param {string} body
 * @param {Watch} watch
 * @returns {Promise<any>}
 */
export function askWorker(route, body, watch) {
  return new Promise((resolve) => {
    const onAbort = () => resolve(undefined);
    watch.signal?.addEventListener("abort", onAbort);
    withSlot(() => work(route, body, watch))
      .then(resolve)
      .finally(() => watch.signal?.removeEventListener("abort", onAbort));
  });
}

/** @param {() => Promise<unknown>} task runs once fewer than MAX_WORKERS others do */
async function withSlot(task) {
  while (working >= MAX_WORKERS) await new Promise((resolve) => waiting.push(() => resolve(undefined)));
  working++;
  try {
    return await task();
  } finally {
    working--;
    waiting.shift()?.();
  }
}

/**
 * @param {string} route
 * @param {string} body
 * @param {Watch} watch
 */
async function work(route, body, { signal, onProgress }) {
  if (signal?.aborted) return undefined;
  const worker = idle.pop() ?? (await startWorker());
  if (!worker) return NOT_LOADED;

  return new Promise((resolve) => {
    let grace = 0;
    /** @type {(answer: unknown, reusable: boolean) => void} */
    const finish = (answer, reusable) => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", onAbort);
      worker.onmessage = null;
      if (reusable && idle.length < MAX_IDLE_WORKERS) idle.push(worker);
      else worker.terminate();
      resolve(answer);
    };
    const onAbort = () => {
      grace = setTimeout(() => finish(undefined, false), GRACE_MS);
    };
    if (signal?.aborted) return finish(undefined, true);
    signal?.addEventListener("abort", onAbort);
    worker.onmessage = ({ data }) => {
      if (data.crash !== undefined) finish(describeCrash(data.crash), false);
      else if (data.answer !== undefined) finish(JSON.parse(data.answer), data.memory < MAX_IDLE_MEMORY);
      else if (!signal?.aborted) onProgress?.(JSON.parse(data.progress));
    };
    worker.postMessage({ route, body });
  });
}

/** @returns {Promise<Worker | undefined>} */
async function startWorker() {
  try {
    compiled ??= compile();
    const worker = new Worker(new URL("../engine-worker.js", import.meta.url), { type: "module" });
    return await new Promise((resolve, reject) => {
      const fail = () => {
        worker.terminate();
        reject(new Error("the worker did not start"));
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }) => (data.ready ? resolve(worker) : fail());
      compiled?.then((module) => worker.postMessage({ module }), fail);
    });
  } catch {
    compiled = undefined; // so that the next request tries again
    return undefined;
  }
}

/** The engine is stored compressed, since many file hosts send WebAssembly as it is. */
async function compile() {
  const response = await fetch("engine.bin");
  const bytes = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string} output what the engine wrote as it died */
function describeCrash(output) {
  if (/out of memory|cannot allocate/i.test(output)) return OUT_OF_MEMORY;
  return { code: "crashed", error: `the engine failed (${output.split("\n")[0]}). Your work is kept` };
}
