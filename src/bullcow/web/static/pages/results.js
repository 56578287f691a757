// /results/ID: every ended round of a room, and its totals, for the host.

/** @import { PlayerResult, RoundResult, Total, View } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */

import * as client from "../game/client.js";
import { ruleSet } from "../game/settings.js";
import { formatNumber } from "../text/formats.js";
import { t, tContext } from "../text/messages.js";
import { busyButton } from "../ui/busy.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { goTo } from "../ui/presses.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const match = { id: location.pathname.split("/")[2] };
  const [view, { rounds, totals }] = await Promise.all([
    client.viewMatch(match),
    client.results(match),
    loadStyles("room/results.css"),
  ]);
  const problem = errorLine();
  const download = busyButton(t("Download as CSV"), problem, async () => {
    const link = h("a", { download: `bullcow-${view.room?.code}.csv` });
    link.href = URL.createObjectURL(await client.resultsFile(match));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
  const explanation = t(
    "“Broke a row” counts guesses that contradicted an earlier score. A few can be clever; many mean guessing blind.",
  );
  setTitle(t("results"));
  setChildren(
    main,
    h("p", {}, h("a", { href: `/m/${view.id}` }, t("← Back to the room"))),
    h("h1", {}, t("Results of room {code}", { code: view.room?.code ?? "" })),
    rounds.length
      ? [h("p", { class: "quiet" }, explanation), h("div", { class: "buttons" }, download), problem]
      : h("p", {}, t("No round has ended yet.")),
    rounds.length > 1 && totalsSection(totals, view.mode === "race"),
    [...rounds].reverse().map((round) => roundSection(round, view)),
  );
}

/** @param {Total[]} totals @param {boolean} isRace */
function totalsSection(totals, isRace) {
  const titles = [t("Solved"), isRace && t("First places"), t("Guesses"), t("Broke a row")];
  const rows = totals.map((each) =>
    playerRow(h("bdi", {}, each.name), [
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
    const name = h("bdi", {}, each.name);
    return playerRow(
      each.guesses ? h("a", { href: `/review/${view.id}/${round}/${each.seat}` }, name) : name,
      [
        isRace && outcomeOf(each),
        formatNumber(each.guesses),
        formatNumber(each.broke_a_row),
        canProject && (each.guesses ? projectButton(each) : "·"),
      ],
    );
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
