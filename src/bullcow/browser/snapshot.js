// A copy of Python's memory as it is just after the game's imports, which halves every later start.
// The browser makes its own at the first start, since one would be too large to download. It holds no game.
// It is only a short cut, so a browser that cannot keep it does without.

export class Snapshot {
  /**
   * @param {string} name tells this copy of the site from others
   * @param {string[]} madeFrom the addresses of the files that the memory depends on
   */
  constructor(name, madeFrom) {
    this.cacheName = `${name} snapshot`;
    this.key = `${madeFrom[0]}?${encodeURIComponent(madeFrom.join())}`;
  }

  async load() {
    try {
      const response = await caches.match(this.key, { cacheName: this.cacheName });
      return response && new Uint8Array(await response.arrayBuffer());
    } catch {
      return undefined;
    }
  }

  /** It replaces that of any other version. @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    await this.delete();
    await self.caches
      ?.open(this.cacheName)
      .then((cache) => cache.put(this.key, new Response(memory)))
      .catch(() => {});
  }

  async delete() {
    await self.caches?.delete(this.cacheName).catch(() => {});
  }
}
