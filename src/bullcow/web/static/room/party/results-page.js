// /results/ID: every ended round of a room, and its totals, for the host.

/** @import { PlayerResult, RoundResult, View } from "../../game/types.js" */

import * as client from "../../game/client.js";
import * as roomClient from "../../game/clients/rooms.js";
import { ruleSet } from "../../game/settings.js";
import { t, tContext } from "../../text/messages.js";
import { busyButton } from "../../ui/busy.js";
import { h, setChildren, setTitle } from "../../ui/dom.js";
import { errorLine } from "../../ui/errors.js";
import { loadStyles } from "../../ui/loading.js";
import { goTo, here } from "../../ui/navigation.js";
import { downloads, explanation, roundTable, totalsTable } from "./result-tables.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const match = { id: here().pathname.split("/")[2] };
  const [view, { rounds, totals }] = await Promise.all([
    client.viewMatch(match),
    roomClient.results(match),
    loadStyles("room/party/results.css"),
  ]);
  const name = `bullcow-${view.room?.code}.csv`;
  setTitle(t("results"));
  setChildren(
    main,
    h("p", {}, h("a", { href: `/m/${view.id}` }, t("← Back to the room"))),
    h("h1", {}, t("Results of room {code}", { code: view.room?.code ?? "" })),
    rounds.length
      ? [explanation(), ...downloads(name, (separator) => roomClient.resultsFile(view, separator))]
      : h("p", {}, t("No round has ended yet.")),
    rounds.length > 1 &&
      section(t("All rounds"), totalsTable(t("All rounds"), totals, { isRace: view.mode === "race" })),
    [...rounds].reverse().map((round) => roundSection(round, view)),
  );
}

/** @param {RoundResult} round @param {View} view */
function roundSection({ round, rules, players }, view) {
  const problem = errorLine();
  // A board goes on the projector only between rounds.
  const canProject = view.status === "finished";
  const projectButton = (/** @type {PlayerResult} */ { seat, name }) => {
    const button = busyButton(tContext("button", "Project"), problem, async () => {
      await roomClient.project(view, { round, seat });
      await goTo(`/m/${view.id}`);
    });
    button.setAttribute("aria-label", t("Project {name}’s board in round {round}", { name, round }));
    return Object.assign(button, { className: "link" });
  };
  const ranked = [...players].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0);
  const heading = t("Round {round}: {rules}", { round, rules: ruleSet(rules).title_with_length });
  const table = roundTable(heading, ranked, {
    outcomeTitle: view.mode === "race" && tContext("rank in a race", "Place"),
    reviewAddress: ({ seat }) => `/review/${view.id}/${round}/${seat}`,
    projectControl: canProject && projectButton,
  });
  return h("div", {}, section(heading, table), problem);
}

/** @param {string} heading @param {HTMLElement} table */
function section(heading, table) {
  return h("section", {}, h("h2", {}, heading), table);
}
