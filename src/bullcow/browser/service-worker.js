// Keeps a whole copy of the site for offline play. `make site` writes the list of files above this script.
// Only the solver's large books are left out, and each of those is kept once it has been asked for.
// Every path but the page's holds a hash of its content, so all versions share one cache, and an update
// fetches only what has changed. A version serves nothing until all of its files are stored.

/** @typedef {Record<string, string>} Hashes each file's hash, by its path */

const worker =
  /** @type {ServiceWorkerGlobalScope & { SITE: { version: string, files: Hashes, books: Hashes } }} */ (
    /** @type {unknown} */ (self)
  );
const { version, files, books } = worker.SITE;
const { scope } = worker.registration;
const CACHE = `bullcow ${scope}`;
const PAGE = `${scope}?version=${version}`;

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// The page sends this when the player agrees to an update.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const isPage = address === scope || address === `${scope}index.html`;
  if (isPage) event.waitUntil(deleteOlderVersions(event.resultingClientId));
  const path = address.slice(scope.length);
  const storing = path in books ? store(path, books[path]) : Promise.resolve();
  const found = storing.then(() => stored(isPage ? PAGE : address));
  event.respondWith(found.then((response) => response ?? fetch(request)));
});

/** @param {string} address */
const stored = (address) =>
  caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @param {string} path @param {string} integrity */
async function store(path, integrity) {
  if (await stored(scope + path)) return;
  const cache = await caches.open(CACHE);
  const add = (/** @type {RequestCache} */ mode) =>
    cache.add(new Request(scope + path, { integrity, cache: mode }));
  // The browser's own cache saves a second download, but may hold a file that was only half uploaded.
  await add("default").catch(() => add("reload"));
}

/** An install that is cut short fails as a whole, and the next one goes on from the files that are stored. */
async function storeAll() {
  await Promise.all(Object.entries(files).map(([path, integrity]) => store(path, integrity)));
  // Some hosts add to a page's HTML, so it is known by its version and not by a hash.
  const html = await (await fetch(scope, { cache: "no-cache" })).text();
  if (!html.includes(version)) throw new Error("The host has the page of another version.");
  const cache = await caches.open(CACHE);
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** An open tab may still run an older version, and a newer one may be on its way. @param {string} opening */
async function deleteOlderVersions(opening) {
  const tabs = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some((tab) => tab.id !== opening)) return;
  const cache = await caches.open(CACHE);
  const paths = { ...files, ...books };
  const isKept = (/** @type {Request} */ { url }) => url === PAGE || url.slice(scope.length) in paths;
  await Promise.all((await cache.keys()).filter((each) => !isKept(each)).map((each) => cache.delete(each)));
}
