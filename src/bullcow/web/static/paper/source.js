// The text or file that the tables were read from. It is read again after each answer.

import { readStored, writeStored } from "../storage.js";
import { formatMegabytes } from "../text/formats.js";
import { t } from "../text/messages.js";

/**
 * @typedef {object} Source
 * @property {string} data its bytes in base64
 * @property {string | null} fileName
 * @property {number} reading from 0, the likeliest
 * @property {string[]} menus what the page's menus were set to
 */

// Local storage is small, and a real game is far shorter.
const MAX_KEPT_CHARACTERS = 100_000;

export const keptSource = () => readStored("paper-source");

/** @param {Source | null} source */
export function keepSource(source) {
  writeStored("paper-source", source && source.data.length <= MAX_KEPT_CHARACTERS ? source : null);
}

/** @param {Source} source */
export function whatWasChecked({ fileName: name }) {
  return name ? t("Checked: the file {name}.", { name }) : t("Checked: the text in the box.");
}

/** @param {Blob} file @param {number} maxBytes */
export async function encoded(file, maxBytes) {
  if (file.size > maxBytes) {
    throw new Error(
      t("This is over {size}, which is too large for a game.", { size: formatMegabytes(maxBytes) }),
    );
  }
  // A browser will not read a file that has changed or moved since it was chosen.
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(t("The file cannot be read. It may have changed or moved: choose it again."));
  });
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}
