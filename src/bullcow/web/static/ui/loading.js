// Scripts and style sheets load when they are needed, which keeps them off the first screen.

import { unreachableText } from "../game/client.js";
import { h } from "./dom.js";
import { showWaiting } from "./waiting.js";

const unreachable = () => new Error(unreachableText());
/** How often each module has failed to load. @type {Map<string, number>} */
const failures = new Map();

/**
 * @param {string} path under static/
 * @returns {Promise<unknown>} settles once the styles apply
 */
export function loadStyles(path) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(unreachable());
    document.head.append(h("link", { rel: "stylesheet", href: `/static/${path}`, onload, onerror }));
  });
}

/**
 * @param {string} path under static/
 * @returns {Promise<unknown>} the module
 */
export async function loadModule(path) {
  const tries = failures.get(path) ?? 0;
  // A browser remembers that an address failed, so each new try needs another.
  const address = `/static/${path}${tries ? `?try=${tries}` : ""}`;
  try {
    return await showWaiting(import(address));
  } catch (error) {
    failures.set(path, tries + 1);
    // If the module is reachable, the browser remembers one of its imports as failed. Only a reload cures
    // that.
    if (tries && (await isReachable(address))) location.reload();
    throw error instanceof TypeError ? unreachable() : error;
  }
}

/** @param {string} address of a script */
function isReachable(address) {
  return new Promise((resolve) => {
    const [onload, onerror] = [() => resolve(true), () => resolve(false)];
    document.head.append(h("link", { rel: "preload", as: "script", href: address, onload, onerror }));
  });
}
