// The site's first script. A server would choose the language, so this does, before the page's own scripts run.

import { LANGUAGE_KEY, site } from "./site.js";

const tag = wantedTags().map(languageFor).find(Boolean) ?? "en";
// Offline, the other languages are all stored. On a first visit, English is better than no page.
if (tag !== document.documentElement.lang) await switchPage(tag).catch(() => {});
document.querySelector("header")?.removeAttribute("hidden");
await import("../../main.js");

function wantedTags() {
  const named = new URLSearchParams(location.hash.split("?")[1]?.split("#")[0]).get("lang");
  try {
    return [named, localStorage.getItem(LANGUAGE_KEY), ...navigator.languages];
  } catch {
    return [named, ...navigator.languages];
  }
}

/** The longest start of the tag that is known decides, so "es-MX" leads to "es". @param {string | null} tag */
function languageFor(tag) {
  const parts = tag?.toLowerCase().split(/[-_]/) ?? [];
  const starts = parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
  const known = starts.find((start) => Object.hasOwn(site.languages, start));
  return known && site.languages[known];
}

/** @param {string} tag */
async function switchPage(tag) {
  const response = await fetch(`${site.page}languages/${tag}.html`);
  if (!response.ok) return;
  const other = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const id of ["messages", "welcome"]) {
    document.getElementById(id)?.replaceChildren(other.getElementById(id)?.textContent ?? "");
  }
  Object.assign(document.documentElement, { lang: other.documentElement.lang, dir: other.dir });
  document.title = other.title;
  document.body.replaceChildren(...other.body.childNodes);
}
