// What `make site` has written into the page, and the names under which this copy of the site stores things.

/**
 * @typedef {object} Site
 * @property {string} version
 * @property {string} page the folder of the page's files
 * @property {Record<string, string>} languages each language's tag, by the tags in lower case that lead to it
 * @property {{ pyodide: string, play: string[], extras: string[], books: string, lockFile: object }} python
 * @property {number} startBytes how much must arrive before the first score
 * @property {string[]} coachRoutes
 */

/** @param {string} id */
export const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/** @type {Site} */
export const site = embedded("site");
export const siteAddress = new URL(".", document.baseURI).href;
/** It holds the path, so that two copies on one origin do not mix. */
export const storageName = `bullcow ${new URL(siteAddress).pathname}`;
export const LANGUAGE_KEY = `${storageName}:language`;
