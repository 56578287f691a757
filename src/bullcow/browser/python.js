// Starting Pyodide, and installing the packs of compiled files that `make site` builds.

/** @import { Snapshot } from "./snapshot.js" */
/** @typedef {{ makeMemorySnapshot: () => Uint8Array<ArrayBuffer> }} Snapshotting */

/**
 * @typedef {object} Build where the build put things
 * @property {string} pyodide the address of its folder
 * @property {string[]} play those of the packs that every worker needs
 * @property {string[]} extras those of the packs with the solver, and with what else play does without
 * @property {string} books the address of the folder with the solver's large books
 * @property {object} lockFile
 *
 * @typedef {(stream: unknown, bytes: Uint8Array, offset: number, length: number, position: number) => number} Transfer
 * @typedef {object} FileNode
 * @property {{ write: Transfer }} stream_ops
 * @property {{ lookup: (parent: FileNode, name: string) => FileNode }} node_ops
 *
 * @typedef {object} Files the part of Emscripten's file system that is used here
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, options?: { canOwn: boolean }) => void} writeFile
 * @property {(path: string) => { node: FileNode }} lookupPath
 * @property {(path: string) => { size: number }} stat
 * @property {(path: string, size: number) => void} truncate
 * @property {(path: string, flags: string) => unknown} open
 * @property {(stream: unknown) => void} close
 * @property {Transfer} read
 * @property {Transfer} write
 */

/** Its text is in the form that worker.js looks for. */
const DOWNLOAD_FAILED = "failure: download";

const WASM_PAGE_BYTES = 65_536;
// Collecting garbage among the modules would take a tenth of the start, and free nothing.
const IMPORT_GAME = `
import gc
gc.disable()
import bullcow.browser.worker, bullcow.operations.play.matches
gc.freeze()
gc.enable()`;
// A snapshot remembers which files there were, and would repeat the random numbers of the visit that made it.
const AFTER_SNAPSHOT = "import importlib, random; importlib.invalidate_caches(); random.seed()";

/**
 * Start Python, with the game imported.
 * @param {Build} build
 * @param {string[]} packs the addresses of those to install
 * @param {Snapshot} snapshot
 * @param {(bytes: number) => void} onProgress is told of each piece that arrives
 */
export async function startPython(build, packs, snapshot, onProgress) {
  const [loading, restoring] = [
    Promise.all(packs.map((address) => loadPack(address, onProgress))),
    snapshot.load(),
  ];
  const importing = Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importFrom(build.pyodide + name)),
  );
  const instantiating = watchInstantiation(restoring, onProgress);

  async function start() {
    const [[{ loadPyodide }, runtime], memory] = await Promise.all([importing, restoring]);
    /** @type {import("pyodide").PyodideInterface} */
    const pyodide = await loadPyodide({
      indexURL: build.pyodide,
      createPyodideModule: runtime.default,
      lockFileContents: build.lockFile,
      env: { PYTHONPATH: "/lib/python3.14" },
      // The standard library is in the packs, so Pyodide gets an empty archive.
      stdLibURL: URL.createObjectURL(new Blob(["PK\x05\x06", new Uint8Array(18)])),
      fsInit: async (/** @type {Files} */ files) => {
        for (const pack of await loading) install(files, pack);
      },
      // Pyodide calls these two options experimental, so check them when its pinned version changes.
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    });
    pyodide.runPython(memory ? AFTER_SNAPSHOT : IMPORT_GAME);
    // Pyodide keeps its options for good, so the bytes are freed here, in the browsers that can.
    if (memory) memory.buffer.transfer?.(0);
    else snapshot.save(/** @type {Snapshotting} */ (/** @type {unknown} */ (pyodide)).makeMemorySnapshot());
    return pyodide;
  }

  try {
    // Pyodide would wait for ever if either of the others failed, so they are waited for too.
    return (await Promise.all([start(), loading, instantiating]))[0];
  } catch (error) {
    await snapshot.delete();
    throw error;
  }
}

/**
 * Take over Pyodide's call that starts its WebAssembly, to count the bytes, hear of a failure, and make room.
 * @param {Promise<Uint8Array | undefined>} restoring the snapshot that the memory must hold
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<unknown>} settles as that call does
 */
function watchInstantiation(restoring, onProgress) {
  const { instantiate, instantiateStreaming } = WebAssembly;

  /** @type {typeof instantiateStreaming} */
  async function instantiateWatched(source, imports) {
    const response = await checked(Promise.resolve(source));
    const copy = counted(response.clone(), onProgress);
    // A host may send it as any type. Only the first way lets the browser keep the compiled code.
    const starting =
      response.headers.get("Content-Type") === "application/wasm"
        ? Promise.all([
            instantiateStreaming(response, imports),
            copy.pipeTo(new WritableStream()).catch(downloadFailed),
          ])
        : Promise.all([instantiate(await bytesOf(copy), imports)]);
    const [[started], snapshot] = await Promise.all([starting, restoring]);
    const memory = /** @type {WebAssembly.Memory} */ (started.instance.exports.memory);
    if (snapshot) memory.grow(Math.floor((snapshot.length - memory.buffer.byteLength) / WASM_PAGE_BYTES));
    return started;
  }

  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const call = instantiateWatched(source, imports);
      resolve(call);
      return call;
    };
  });
}

/**
 * A pack is gzipped whole, since not every host would compress it. tools/site/packs.py writes it.
 * @param {string} address
 * @param {(bytes: number) => void} onProgress
 */
export async function loadPack(address, onProgress) {
  const body = counted(await checked(fetch(address)), onProgress);
  return bytesOf(body.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {Files} files
 * @param {Uint8Array} pack a line of JSON with each file's path and size, and then the files
 */
export function install(files, pack) {
  let start = pack.indexOf(10) + 1;
  /** @type {Record<string, Record<string, number>>} */
  const folders = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  for (const [folder, sizes] of Object.entries(folders)) {
    files.mkdirTree(folder);
    for (const [name, size] of Object.entries(sizes)) {
      files.writeFile(`${folder}/${name}`, pack.subarray(start, start + size), { canOwn: true });
      start += size;
    }
  }
}

/** @param {unknown} cause @returns {never} */
function downloadFailed(cause) {
  throw cause instanceof RangeError ? cause : new Error(DOWNLOAD_FAILED, { cause });
}

/** @param {string} address */
const importFrom = (address) =>
  import(address).catch((error) =>
    error instanceof SyntaxError ? Promise.reject(error) : downloadFailed(error),
  );

/** @param {Promise<Response>} asked */
async function checked(asked) {
  const response = await asked.catch(downloadFailed);
  return response.ok ? response : downloadFailed(response.status);
}

/** @param {Response} response @param {(bytes: number) => void} onProgress */
function counted(response, onProgress) {
  /** @type {Transformer<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const counter = {
    transform(piece, output) {
      onProgress(piece.length);
      output.enqueue(piece);
    },
  };
  return /** @type {ReadableStream} */ (response.body).pipeThrough(new TransformStream(counter));
}

/** @param {ReadableStream} stream */
const bytesOf = async (stream) =>
  new Uint8Array(await new Response(stream).arrayBuffer().catch(downloadFailed));
