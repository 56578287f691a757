// The language menu. The server writes its list, so this loads only when a language is pressed.

import * as client from "../game/client.js";
import { here, reload, replaceStep } from "./navigation.js";

/** @param {string} tag */
export async function switchTo(tag) {
  await client.chooseLanguage(tag);
  const address = here();
  address.searchParams.delete("lang");
  replaceStep({}, address.pathname + address.search + address.hash);
  reload();
}

/** Each language's tag, and its own name for itself. */
export function languages() {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#languages [lang]"));
  return [...buttons].map(({ lang, textContent }) => ({ tag: lang, name: textContent ?? lang }));
}
