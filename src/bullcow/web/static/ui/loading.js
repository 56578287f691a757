// Loading scripts and style sheets when they are needed, which keeps them off the first screen.

import { t } from "../text/messages.js";
import { h } from "./dom.js";

const unreachable = () => new Error(t("Cannot reach the server. Nothing is lost: try again."));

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
 * Wait for an `import()`. If the download fails, the error is in the player's words, not the browser's.
 * @template Module
 * @param {Promise<Module>} importing
 */
export function loadModule(importing) {
  return importing.catch((error) => Promise.reject(error instanceof TypeError ? unreachable() : error));
}
