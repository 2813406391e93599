// A worker that runs the engine, cmd/gridkit-wasm. The page's lib/workers.js sends it
// {module} and waits for {ready}; then each {route, body} is met with any number of
// {progress}, and one {answer, memory} or {crash}.

/* global Go, answer */

import "./third-party/wasm_exec.js";

/** What the engine has written, which is nothing unless it is dying. */
let output = "";
/** @type {WebAssembly.Memory} */
let memory;

globalThis.fs.writeSync = (_, bytes) => {
  output += new TextDecoder().decode(bytes);
  return bytes.length;
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  go.exit = () => {}; // the missing answer tells of it
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = instance.exports.mem;
  go.run(instance); // returns once the engine has defined answer
  return { ready: true };
}

/** @param {{route: string, body: string}} request */
function serve({ route, body }) {
  const json = answer(route, body, (progress) => postMessage({ progress }));
  if (json === undefined) throw new Error("it gave no answer");
  return { answer: json, memory: memory.buffer.byteLength };
}

onmessage = async ({ data }) => {
  try {
    postMessage(data.module ? await start(data.module) : serve(data));
  } catch (error) {
    postMessage({ crash: output || String(error) });
  }
};
