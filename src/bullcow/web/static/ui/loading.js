// Scripts and style sheets load when they are needed, which keeps them off the first screen.

import { Refusal, unreachableText, waitingText } from "../game/client.js";
import { onLeave, unlessLeft } from "../visit.js";
import { h } from "./dom.js";
import { reload } from "./navigation.js";

const NOTICEABLE_MS = 400;
const slow = new Set();
const unreachable = () => new Refusal({ code: "unreachable", detail: unreachableText(), status: 0 });
/** How often each module has failed to load. @type {Map<string, number>} */
const failures = new Map();
/** @type {Map<string, { link: HTMLLinkElement, loaded: Promise<unknown> }>} */
const sheets = new Map();

/** @param {string} path under static/ */
export const fileAddress = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * The styles apply until the player leaves this place.
 * @param {string} path under static/
 * @returns {Promise<unknown>} settles once they do
 */
export function loadStyles(path) {
  const { link, loaded } = sheets.get(path) ?? addSheet(path);
  // A sheet that is disabled or removed would be fetched again.
  link.media = "all";
  onLeave(() => link.setAttribute("media", "not all"));
  return unlessLeft(loaded);
}

/** @param {string} path */
function addSheet(path) {
  const link = h("link", { rel: "stylesheet", href: fileAddress(path) });
  const loaded = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      sheets.delete(path);
      link.remove();
      reject(unreachable());
    };
  });
  document.head.append(link);
  sheets.set(path, { link, loaded });
  return { link, loaded };
}

/**
 * @template {string} Path
 * @param {Path} path under static/
 * @param {string} [styles] the path of its style sheet
 * @returns {Promise<import("./late-modules.js").LateModule<Path>>}
 */
export async function loadModule(path, styles) {
  if (styles) return (await Promise.all([loadModule(path), loadStyles(styles)]))[0];
  const tries = failures.get(path) ?? 0;
  // A browser remembers that an address failed, so each new try needs another.
  const address = fileAddress(tries ? `${path}?try=${tries}` : path);
  try {
    return await unlessLeft(showWaiting(import(address)));
  } catch (error) {
    failures.set(path, tries + 1);
    // If the module is reachable, the browser remembers one of its imports as failed. Only a reload cures
    // that.
    if (tries && (await unlessLeft(isReachable(address)))) reload();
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

/**
 * A notice appears once a wait is long enough to see.
 * @template Result
 * @param {Promise<Result>} promise
 */
export function showWaiting(promise) {
  const timer = setTimeout(() => drawWaits(slow.add(promise)), NOTICEABLE_MS);
  const end = () => {
    clearTimeout(timer);
    if (slow.delete(promise)) drawWaits(slow);
  };
  onLeave(end);
  return promise.finally(end);
}

/** @param {Set<unknown>} waits */
function drawWaits(waits) {
  document.getElementById("waiting")?.replaceChildren(waits.size ? waitingText() : "");
}
