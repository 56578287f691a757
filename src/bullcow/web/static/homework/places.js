// The places inside a homework. Each is its link with a query, so the address bar always holds the whole link.

import { here } from "../ui/navigation.js";

export const HAND_IN = "hand-in";

/**
 * The way in, which also switches to the homework's language.
 * @param {string} link
 * @param {string} [pupil] left out to ask for a name
 */
export const entrance = (link, pupil = "") => `${link}?start=${pupil}`;

/**
 * A place in the open homework, in the language that it has now.
 * @param {string} pupil empty to ask for a name
 * @param {string | number} [item] its number from 1, or `HAND_IN`; left out for the list
 * @param {string | null} [lang]
 */
export function placeOf(pupil, item, lang = here().searchParams.get("lang")) {
  const query = { pupil, ...(item && { item: `${item}` }), ...(lang && { lang }) };
  return `${here().pathname}?${new URLSearchParams(query)}`;
}
