// The tables and the file of results, for a room and for a homework. They need room/results.css.

/** @import { PlayerResult, Total } from "../../game/types.js" */
/** @import { Child } from "../../ui/dom.js" */

import { formatNumber } from "../../text/formats.js";
import { locale, rich, t } from "../../text/messages.js";
import { busyButton } from "../../ui/busy.js";
import { h } from "../../ui/dom.js";
import { errorLine } from "../../ui/errors.js";

export function explanation() {
  const text = t(
    "A slip is a guess that overlooked an earlier score. A test, such as 5678 after 1234 to try new digits, is not a slip.",
  );
  return h("p", { class: "quiet" }, text);
}

/** @param {string} name @param {(separator: "comma" | "semicolon") => Promise<Blob>} fetchFile */
export function downloads(name, fetchFile) {
  const problem = errorLine();
  const download = (/** @type {string} */ label, /** @type {boolean} */ hasSemicolons) =>
    busyButton(label, problem, async () => {
      const link = h("a", { download: name });
      link.href = URL.createObjectURL(await fetchFile(hasSemicolons ? "semicolon" : "comma"));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
  // Where decimals have a comma, spreadsheets expect semicolons. A page cannot read the system's region,
  // so it goes by its own language and the browser's, and offers the other file too.
  const expectsSemicolons = [locale, undefined].some((tag) => (0.5).toLocaleString(tag).includes(","));
  const other = download(t("All in one column? Try this file."), !expectsSemicolons);
  other.className = "link quiet";
  return [h("div", { class: "buttons" }, download(t("Download as CSV"), expectsSemicolons), other), problem];
}

/**
 * @param {string} label
 * @param {Total[]} totals
 * @param {{ isRace?: boolean, more?: { title: Child, cell: (total: Total) => Child }[] }} options
 */
export function totalsTable(label, totals, { isRace = false, more = [] }) {
  const titles = [t("Solved"), isRace && t("First places"), t("Guesses"), t("Slips")];
  const rows = totals.map((each) =>
    playerRow(nameOf(each), [
      t("{done} of {all}", { done: each.solved, all: each.rounds }),
      isRace && formatNumber(each.first_places),
      formatNumber(each.guesses),
      formatNumber(each.slips ?? 0),
      ...more.map(({ cell }) => cell(each)),
    ]),
  );
  return resultsTable(label, [...titles, ...more.map(({ title }) => title)], rows);
}

/**
 * The players of one number. An option that is false leaves its column out.
 * @param {string} label
 * @param {PlayerResult[]} players
 * @param {object} options
 * @param {string | false} options.outcomeTitle
 * @param {(player: PlayerResult) => string} options.reviewAddress
 * @param {((player: PlayerResult) => Child) | false} options.projectControl
 */
export function roundTable(label, players, { outcomeTitle, reviewAddress, projectControl }) {
  const rows = players.map((each) =>
    playerRow(nameOf(each, each.guesses ? reviewAddress(each) : undefined), [
      outcomeTitle && outcomeOf(each),
      formatNumber(each.guesses),
      formatNumber(each.slips ?? 0),
      projectControl && (each.guesses ? projectControl(each) : "·"),
    ]),
  );
  return resultsTable(label, [outcomeTitle, t("Guesses"), t("Slips"), projectControl && t("Board")], rows);
}

/** @param {PlayerResult | Total} player @param {string} [href] */
export function nameOf(player, href) {
  const text = h("bdi", {}, player.name);
  const name = href ? h("a", { href }, text) : text;
  return player.removed ? h("span", {}, rich("{name} (removed)", { name })) : name;
}

/** @param {PlayerResult} player */
export function outcomeOf({ place, status }) {
  if (place) return formatNumber(place);
  if (status === "solved") return t("solved");
  return status === "gave_up" ? t("gave up") : t("unsolved");
}

/** @param {Child} name @param {Child[]} cells false for a column that is left out */
export function playerRow(name, cells) {
  const shown = cells.filter((cell) => cell !== false).map((cell) => h("td", {}, cell));
  return h("tr", {}, h("th", { scope: "row" }, name), shown);
}

/** @param {string} label @param {Child[]} titles @param {HTMLElement[]} rows */
export function resultsTable(label, titles, rows) {
  const head = [t("Player"), ...titles].map((title) => title && h("th", { scope: "col" }, title));
  const table = h("table", { "aria-label": label }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
  return h("div", { class: "results", tabindex: "0" }, table);
}
