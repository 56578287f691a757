// The player's past games, with their figures and reviews, and export, import and deletion.

/** @import { Overview } from "../game/types.js" */

import * as client from "../game/client.js";
import * as historyClient from "../game/clients/history.js";
import * as replyClient from "../game/clients/replies.js";
import * as roomClient from "../game/clients/rooms.js";
import { settings } from "../game/settings.js";
import { writeStored } from "../storage.js";
import { formatMegabytes, formatNumber, sentences, today } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { roomList } from "../together/room-list.js";
import { busyButton, isBusy, oneAtATime } from "../ui/busy.js";
import { askToConfirm } from "../ui/dialogs.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { loadStyles } from "../ui/loading.js";
import { duringVisit } from "../visit.js";
import { insightForHistory } from "./insight.js";
import { pastGameItem } from "./past-game.js";
import { statsElements } from "./stats.js";
import { TrendCharts } from "./trend.js";

const EXPORT_FILE_NAME = "bullcow-history.json";

/** @param {HTMLElement} main */
export async function show(main) {
  const load = (skip = 0) => historyClient.history(today(), skip);
  const [figures, problem, listProblem] = [h("div"), errorLine(), errorLine()];
  const list = h("ul", { class: "list" });
  const hosted = h("div");
  const trend = new TrendCharts();
  const status = h("p", { role: "status" });
  const more = busyButton(t("Earlier games"), listProblem, showEarlier);
  const buttons = h("div", { class: "buttons" }, more);
  const games = h("section", {}, h("h2", {}, t("Past games")), list, buttons, listProblem);
  const file = h("input", { type: "file", hidden: true, "aria-label": t("A history to import") });
  /** @type {{ ids: Set<string>, loaded: number }} */
  let listed;

  /** @param {Overview} overview */
  function add(overview) {
    // A game that ends in another tab pushes the rest down, so that one can come twice.
    for (const game of overview.games) {
      if (!listed.ids.has(game.id)) list.append(pastGameItem(game));
      listed.ids.add(game.id);
    }
    listed.loaded += overview.games.length;
    more.hidden = !overview.more;
    games.hidden = !list.children.length;
  }

  async function showEarlier() {
    const listedBefore = listed;
    const overview = await load(listed.loaded);
    // An import or a deletion may have replaced the list meanwhile.
    if (listed === listedBefore) add(overview);
  }

  async function draw() {
    const [overview, insight, rooms] = await Promise.all([
      load(),
      insightForHistory(),
      client.hasServer ? roomClient.rooms() : [],
    ]);
    setChildren(
      hosted,
      roomList(
        t("Rooms that you hosted"),
        rooms.filter((room) => room.is_host),
      ),
    );
    listed = { ids: new Set(), loaded: 0 };
    const heading = overview.stats.played > 0 && h("h2", {}, t("Your games"));
    setChildren(figures, insight, heading, statsElements(overview), trend.element);
    trend.load();
    setChildren(list);
    add(overview);
  }

  async function exportFile() {
    status.textContent = t("Exporting…");
    const exported = await historyClient.exportHistory();
    const link = h("a", { href: URL.createObjectURL(exported.file), download: EXPORT_FILE_NAME });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    problem.textContent = sentences(...exported.warnings);
    return t("Your history is exported as {file}.", { file: EXPORT_FILE_NAME });
  }

  async function importFile() {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (!chosen) return "";
    if (chosen.size > settings.max_history_bytes) {
      throw new Error(
        t(
          'This file is over {size}, too large to import here. In a terminal, "{command}" takes a history of any size.',
          { size: formatMegabytes(settings.max_history_bytes), command: "bullcow import" },
        ),
      );
    }
    status.textContent = t("Importing…");
    const { added, updated, known } = await historyClient.importHistory(chosen);
    await draw();
    return sentences(
      tPlural(
        "Imported {count} game; {known} already here.",
        "Imported {count} games; {known} already here.",
        added,
        { known: formatNumber(known) },
      ),
      updated > 0 &&
        tPlural("Brought {count} game up to date.", "Brought {count} games up to date.", updated),
    );
  }

  async function deleteHistory() {
    const text = sentences(
      t(
        "Your past games, your streak and your progress in the lessons go for good. Games in progress stay. A match with other people stays until they delete it too.",
      ),
      client.hasServer &&
        t("Rooms that you hosted leave your lists, unless a round is on. Save their results first."),
      (await replyClient.homeworks()).length > 0 &&
        t("Homework that you set or collect stays, with its replies, until you delete it under Homework."),
    );
    if (
      !(await askToConfirm({
        title: t("Delete your history?"),
        text,
        yes: t("Yes, delete it"),
        no: t("Keep it"),
      }))
    )
      return "";
    status.textContent = t("Deleting…");
    const { message } = await historyClient.deleteHistory();
    writeStored("unsaved-drills", null);
    writeStored("solo-view", null);
    await draw();
    return message;
  }

  const controls = h("div", { class: "buttons" });
  const exclusively = oneAtATime(controls, problem);
  /** @param {() => Promise<string>} task resolves to what to tell the player */
  const run = (task) =>
    exclusively(async () => {
      let outcome = "";
      try {
        outcome = await task();
      } finally {
        status.textContent = outcome;
      }
    });
  /** @param {MouseEvent} event */
  const onExport = (event) => {
    event.preventDefault(); // A plain download could show neither a warning nor a failure.
    run(exportFile);
  };
  setChildren(
    controls,
    h("a", { class: "button", href: client.exportAddress, download: true, onclick: onExport }, t("Export")),
    h("button", { onclick: () => isBusy(controls) || file.click() }, t("Import")),
    h("button", { onclick: () => run(deleteHistory) }, t("Delete")),
  );
  file.addEventListener("change", () => run(importFile));
  // The browser can bring the page back as it was left, and games may have ended since.
  addEventListener("pageshow", (event) => event.persisted && loadShowingError(problem, draw), duringVisit());
  await Promise.all([
    draw(),
    ...["styles/forms.css", "coach/coach.css", "history/history.css"].map(loadStyles),
  ]);
  const transfer = h(
    "section",
    {},
    h("h2", {}, t("Export and import")),
    h(
      "p",
      { class: "quiet" },
      t("This history belongs to this browser. A file takes it to another, or to the terminal."),
      " ",
      client.hasServer && h("a", { href: "/devices" }, t("Or be one player on several devices.")),
    ),
    controls,
    file,
    status,
    problem,
  );
  setTitle(t("history"));
  setChildren(
    main,
    h("h1", {}, t("History")),
    h("div", { class: "columns" }, figures, h("div", {}, hosted, transfer, games)),
  );
}
