// Carries requests to gridkit serve.

/** @import { Watch } from "./engine.js" */

const OFFLINE = { code: "offline", error: "the server does not answer: is gridkit serve still running? Your work is kept" };

/**
 * Returns the answer or the failure.
 * @param {string} route
 * @param {string} body
 * @param {Watch} watch
 * @returns {Promise<any>}
 */
export async function askServer(route, body, { signal, onProgress }) {
  const headers = { "Content-Type": "application/json", Accept: onProgress ? "application/x-ndjson" : "application/json" };
  let answer = OFFLINE;
  try {
    const response = await fetch(`api/v1/${route}`, { method: "POST", headers, body, signal });
    for await (const line of lines(response)) {
      const value = JSON.parse(line);
      if (value.progress) onProgress?.(value.progress);
      else answer = value;
    }
  } catch {
    return OFFLINE;
  }
  return answer;
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read();
    if (chunk?.value === undefined) return;
    const parts = chunk.value.split("\n");
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? "";
    yield* parts;
  }
}
