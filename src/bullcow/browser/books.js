// The solver's large books are not in the packs. Each is fetched when Python first looks for its file.

/** @import { Files } from "./python.js" */

const FOLDER = "/lib/python3.14/site-packages/bullcow/solver/books";
const PATIENCE_MS = 4000;

/**
 * @param {Files} files
 * @param {string} address that of the folder that holds them
 */
export function fetchBooksWhenNeeded(files, address) {
  const folder = files.lookupPath(FOLDER).node;
  const { lookup } = folder.node_ops;
  const asked = new Set();
  // Emscripten calls `lookup` only for a name that the folder lacks, as it does again while the file is written.
  folder.node_ops = {
    ...folder.node_ops,
    lookup(parent, name) {
      if (!name.endsWith(".txt") || asked.has(name)) return lookup(parent, name);
      asked.add(name);
      const book = download(address + name);
      if (!book) return lookup(parent, name);
      files.writeFile(`${FOLDER}/${name}`, book);
      return files.lookupPath(`${FOLDER}/${name}`).node;
    },
  };
}

/**
 * The request blocks, since Python is in the middle of a call. Without its book, the solver searches.
 * @param {string} address
 */
function download(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  Object.assign(request, { responseType: "arraybuffer", timeout: PATIENCE_MS });
  try {
    request.send();
  } catch {
    return null;
  }
  // Some hosts answer for a missing file with a page.
  const isBook = request.status === 200 && !request.getResponseHeader("Content-Type")?.includes("html");
  return isBook ? new Uint8Array(request.response) : null;
}
