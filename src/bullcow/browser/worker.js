// A worker that runs the game's Python. A tab has two: one for play, and one with the solver for the coach.
// static/game/browser/workers.js starts them. Each message comes with a port for its answer.

/** @import { Build, Files } from "./python.js" */
/** @typedef {{ build: Build, hasSolver: boolean, name: string, address: string }} Setup */

import { fetchBooksWhenNeeded } from "./books.js";
import { install, loadPack, startPython } from "./python.js";
import { SavedFile } from "./saved-file.js";
import { Snapshot } from "./snapshot.js";

const DATABASE = "/home/pyodide/bullcow.db";

/** @type {ReturnType<typeof start>} */
let started;

self.onmessage = async ({ data: { method, args }, ports: [port] }) => {
  try {
    if (method === "start") started = start(args[0]);
    const python = await started;
    port.postMessage({ value: method === "start" ? null : await python(method, args) });
  } catch (error) {
    console.error(error);
    port.postMessage({ failure: failureOf(error) });
  }
};

/** @param {Setup} setup */
async function start({ build, hasSolver, name, address }) {
  const report = (/** @type {number} */ bytes) => postMessage({ method: "progress", args: [bytes] });
  const packs = hasSolver ? [...build.play, ...build.extras] : build.play;
  const pyodide = await startPython(build, packs, new Snapshot(name, [build.pyodide, ...build.play]), report);
  const files = /** @type {Files} */ (/** @type {unknown} */ (pyodide.FS));
  if (hasSolver) fetchBooksWhenNeeded(files, build.books);
  const file = new SavedFile(name, files, DATABASE);
  const bridge = {
    has_solver: hasSolver,
    lock: () => file.lock(),
    save: () => file.save(),
    unlock: () => file.unlock(),
    async load_extras() {
      for (const pack of build.extras) install(files, await loadPack(pack, () => {}));
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
    },
    solve: (/** @type {string} */ job) => askPage("solve", job),
  };
  const worker = pyodide.pyimport("bullcow.browser.worker").Worker(DATABASE, bridge, address);
  const toBytes = pyodide.runPython("lambda buffer: buffer.to_bytes()");

  /** @param {string} method @param {(string | Blob)[]} args @returns {Promise<string>} */
  return async (method, args) => {
    const read = async (/** @type {string | Blob} */ each) =>
      each instanceof Blob ? toBytes(new Uint8Array(await each.arrayBuffer())) : each;
    const given = await Promise.all(args.map(read));
    try {
      return await worker[method](...given);
    } finally {
      for (const each of given) each.destroy?.();
    }
  };
}

/** @param {string} method @param {string} argument */
function askPage(method, argument) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) =>
      data.failure ? reject(new Error(`failure: ${data.failure}`)) : resolve(data.value);
    postMessage({ method, args: [argument] }, [port2]);
  });
}

/** Python wraps the errors of the bridge, so only their text tells them apart. @param {unknown} error */
function failureOf(error) {
  const passedOn = /failure: (\w+)/.exec(String(error));
  if (passedOn) return passedOn[1];
  if (error instanceof RangeError || /MemoryError|out of memory|OOM/i.test(String(error))) return "memory";
  return error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "old" : "fault";
}
