// /results/ID: every ended round of a room, and its totals, for the host.

/** @import { PlayerResult, RoundResult, Total, View } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { formatNumber } from "../text/formats.js";
import { locale, rich, t, tContext } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here } from "../ui/navigation.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const match = { id: here().pathname.split("/")[2] };
  const [view, { rounds, totals }] = await Promise.all([
    client.viewMatch(match),
    client.results(match),
    loadStyles("room/results.css"),
  ]);
  const explanation = t(
    "“Broke a row” counts guesses that contradicted an earlier score. A few can be clever; many mean guessing blind.",
  );
  setTitle(t("results"));
  setChildren(
    main,
    h("p", {}, h("a", { href: `/m/${view.id}` }, t("← Back to the room"))),
    h("h1", {}, t("Results of room {code}", { code: view.room?.code ?? "" })),
    rounds.length
      ? [h("p", { class: "quiet" }, explanation), ...downloads(view)]
      : h("p", {}, t("No round has ended yet.")),
    rounds.length > 1 && totalsSection(totals, view.mode === "race"),
    [...rounds].reverse().map((round) => roundSection(round, view)),
  );
}

/** @param {View} view */
function downloads(view) {
  const problem = errorLine();
  const download = (/** @type {string} */ label, /** @type {boolean} */ hasSemicolons) =>
    busyButton(label, problem, async () => {
      const link = h("a", { download: `bullcow-${view.room?.code}.csv` });
      link.href = URL.createObjectURL(await client.resultsFile(view, hasSemicolons ? "semicolon" : "comma"));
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

/** @param {Total[]} totals @param {boolean} isRace */
function totalsSection(totals, isRace) {
  const titles = [t("Solved"), isRace && t("First places"), t("Guesses"), t("Broke a row")];
  const rows = totals.map((each) =>
    playerRow(nameOf(each), [
      t("{done} of {all}", { done: each.solved, all: each.rounds }),
      isRace && formatNumber(each.first_places),
      formatNumber(each.guesses),
      formatNumber(each.broke_a_row),
    ]),
  );
  return section(t("All rounds"), titles, rows);
}

/** @param {RoundResult} round @param {View} view */
function roundSection({ round, rules, players }, view) {
  const isRace = view.mode === "race";
  const problem = errorLine();
  // A board goes on the projector only between rounds.
  const canProject = view.status === "finished";
  const projectButton = (/** @type {PlayerResult} */ { seat, name }) => {
    const button = busyButton(tContext("button", "Project"), problem, async () => {
      await client.project(view, { round, seat });
      await goTo(`/m/${view.id}`);
    });
    button.setAttribute("aria-label", t("Project {name}’s board in round {round}", { name, round }));
    return Object.assign(button, { className: "link" });
  };
  const ranked = [...players].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0);
  const rows = ranked.map((each) => {
    return playerRow(nameOf(each, each.guesses ? `/review/${view.id}/${round}/${each.seat}` : undefined), [
      isRace && outcomeOf(each),
      formatNumber(each.guesses),
      formatNumber(each.broke_a_row),
      canProject && (each.guesses ? projectButton(each) : "·"),
    ]);
  });
  const titles = [
    isRace && tContext("rank in a race", "Place"),
    t("Guesses"),
    t("Broke a row"),
    canProject && t("Board"),
  ];
  const heading = t("Round {round}: {rules}", { round, rules: ruleSet(rules).title_with_length });
  return h("div", {}, section(heading, titles, rows), problem);
}

/** @param {PlayerResult | Total} player @param {string} [href] */
function nameOf(player, href) {
  const text = h("bdi", {}, player.name);
  const name = href ? h("a", { href }, text) : text;
  return player.removed ? h("span", {}, rich("{name} (removed)", { name })) : name;
}

/** @param {PlayerResult} player */
function outcomeOf({ place, status }) {
  if (place) return formatNumber(place);
  return status === "gave_up" ? t("gave up") : t("unsolved");
}

/** @param {Child} name @param {Child[]} cells false for a column that is left out */
function playerRow(name, cells) {
  const shown = cells.filter((cell) => cell !== false).map((cell) => h("td", {}, cell));
  return h("tr", {}, h("th", { scope: "row" }, name), shown);
}

/** @param {string} heading @param {(string | false)[]} titles @param {HTMLElement[]} rows */
function section(heading, titles, rows) {
  const head = [t("Player"), ...titles].map((title) => title && h("th", { scope: "col" }, title));
  const table = h(
    "table",
    { "aria-label": heading },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows),
  );
  return h("section", {}, h("h2", {}, heading), h("div", { class: "results", tabindex: "0" }, table));
}
