// Asks the server. Every rule of the three jobs lives there.

/** A request that the server refused, or that never reached it. */
export class ApiError extends Error {
  /** @param {Failure} failure */
  constructor({ error, code, path, choices = [] }) {
    super(error);
    this.code = code;
    this.path = path;
    this.choices = choices;
  }
}

/**
 * Reports whether an error only means that the page no longer wants the answer.
 * @param {unknown} error
 */
export const isAbandoned = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * @template {keyof Answers} Endpoint
 * @param {Endpoint} endpoint
 * @param {object} request
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} options
 * @returns {Promise<Answers[Endpoint]>}
 */
export async function ask(endpoint, request, { signal, onProgress } = {}) {
  let answer;
  try {
    const response = await fetch(`api/v1/${endpoint}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: onProgress ? "application/x-ndjson" : "application/json" },
      body: JSON.stringify(request),
      signal,
    });
    for await (const line of lines(response)) {
      const value = JSON.parse(line);
      if (value.progress) onProgress?.(value.progress);
      else answer = value;
    }
  } catch {
    answer = undefined;
  }
  signal?.throwIfAborted();
  answer ??= { code: "offline", error: "the server does not answer: is gridkit serve still running? Your work is kept" };
  if (answer.error) throw new ApiError(answer);
  return answer;
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; (chunk = (await reader?.read())?.value) !== undefined; ) {
    const parts = chunk.split("\n");
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? "";
    yield* parts;
  }
}

/** A series of requests, of which only the latest is wanted. */
export class Latest {
  #controller = new AbortController();

  /** Abandons the request before, and returns the signal for the next. */
  next() {
    this.abandon();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  abandon() {
    this.#controller.abort();
  }
}
