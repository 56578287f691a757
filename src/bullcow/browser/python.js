// Starting Pyodide, and installing the packs of compiled files that `make site` builds.

/**
 * @typedef {object} Build where the build put things
 * @property {string} pyodide the address of its folder
 * @property {string[]} play those of the packs that every worker needs
 * @property {string[]} extras those of the packs with the solver, and with what else play does without
 * @property {object} lockFile
 *
 * @typedef {(stream: unknown, bytes: Uint8Array, offset: number, length: number, position: number) => number} Transfer
 * @typedef {object} Files the part of Emscripten's file system that is used here
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, options?: { canOwn: boolean }) => void} writeFile
 * @property {(path: string) => { node: { stream_ops: { write: Transfer } } }} lookupPath
 * @property {(path: string) => { size: number }} stat
 * @property {(path: string, size: number) => void} truncate
 * @property {(path: string, flags: string) => unknown} open
 * @property {(stream: unknown) => void} close
 * @property {Transfer} read
 * @property {Transfer} write
 */

/** Its text is in the form that worker.js looks for. */
const DOWNLOAD_FAILED = "failure: download";

/**
 * @param {Build} build
 * @param {string[]} packs the addresses of those to install
 * @param {(bytes: number) => void} onProgress is told of each piece that arrives
 * @returns {Promise<import("pyodide").PyodideInterface>}
 */
export function startPython(build, packs, onProgress) {
  return new Promise((resolve, reject) => {
    // Pyodide only logs a failure of this call, and would then wait for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await checked(Promise.resolve(source));
        const copy = response.clone();
        const whole = bytesOf(counted(copy, onProgress));
        // A host may send it as any type. Only the first way lets the browser keep the compiled code.
        const isTyped = response.headers.get("Content-Type") === "application/wasm";
        const started = isTyped
          ? instantiate(response, imports)
          : WebAssembly.instantiate(await whole, imports);
        return (await Promise.all([whole, started]))[1];
      } catch (error) {
        reject(error);
        throw error;
      }
    };
    const loading = Promise.all(packs.map((address) => loadPack(address, onProgress)));
    loading.catch(reject);
    Promise.all([importFrom(`${build.pyodide}pyodide.mjs`), importFrom(`${build.pyodide}pyodide.asm.mjs`)])
      .then(([{ loadPyodide }, runtime]) =>
        loadPyodide({
          indexURL: build.pyodide,
          createPyodideModule: runtime.default,
          lockFileContents: build.lockFile,
          env: { PYTHONPATH: "/lib/python3.14" },
          // The standard library is in the packs, so Pyodide gets an empty archive.
          stdLibURL: URL.createObjectURL(new Blob(["PK\x05\x06", new Uint8Array(18)])),
          fsInit: async (/** @type {Files} */ files) => {
            for (const pack of await loading) install(files, pack);
          },
        }),
      )
      .then(resolve, reject);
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
