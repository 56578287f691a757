// The player's past games: their figures, their reviews, and moving them.

import { rulesName } from "../board/rules-chooser.js";
import { withShare } from "../coach/review.js";
import { call } from "../game/http.js";
import { formatDate, today } from "../text/formats.js";
import { longCall, oneAtATime, taskButton } from "../ui/busy.js";
import {
  askToConfirm,
  capital,
  errorLine,
  h,
  loadStyles,
  plural,
  runShowingError,
  setChildren,
  setTitle,
} from "../ui/dom.js";

/** @type {Record<string, string>} */
const UNCOUNTED = { replay: "Replay: not counted.", shared_board: "Shared board: not counted." };
/** @type {Record<string, string>} */
const NO_REVIEW = {
  later: "Its review comes once its number is known.",
  damaged: "It is damaged, and has no review.",
};

/** @param {HTMLElement} main */
export async function show(main) {
  const load = (skip = 0) => call("GET", `/page/history?today=${today()}&skip=${skip}`);
  const [figures, problem, listProblem] = [h("div"), errorLine(), errorLine()];
  // The second click of a double click on "Earlier games" lands on a game that has just appeared.
  const list = h("ul", { class: "list", onclick: (event) => event.detail > 1 && event.preventDefault() });
  const done = h("p", { role: "status" });
  const more = taskButton("Earlier games", listProblem, showEarlier);
  const buttons = h("div", { class: "buttons" }, more);
  const games = h("section", {}, h("h2", {}, "Past games"), list, buttons, listProblem);
  const file = h("input", { type: "file", hidden: true, "aria-label": "A history to import" });
  /** @type {{ ids: Set<string>, loaded: number }} */
  let listed;
  let maxBytes = 0;

  /** @param {any} overview */
  function add(overview) {
    // A game that ends in another tab pushes the rest down, so that one can come twice.
    for (const game of overview.games) {
      if (!listed.ids.has(game.id)) list.append(item(game));
      listed.ids.add(game.id);
    }
    listed.loaded += overview.games.length;
    more.hidden = !overview.more;
    games.hidden = !list.children.length;
  }

  async function showEarlier() {
    const askedFor = listed;
    const overview = await load(listed.loaded);
    if (listed === askedFor) add(overview);
  }

  async function draw() {
    const overview = await load();
    maxBytes = overview.max_import_bytes;
    listed = { ids: new Set(), loaded: 0 };
    setChildren(figures, summary(overview));
    setChildren(list);
    add(overview);
  }

  async function exportFile() {
    done.textContent = "Exporting…";
    const { body, headers } = await longCall("GET", "/page/history/export");
    const link = h("a", { href: URL.createObjectURL(body), download: "bullcow-history.json" });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    problem.textContent = JSON.parse(headers.get("Bullcow-Warnings") ?? "[]").join(" ");
    return "Your history is exported as bullcow-history.json.";
  }

  async function importFile() {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (!chosen) return "";
    if (chosen.size > maxBytes) {
      throw new Error(
        `This file is over ${maxBytes / 1e6} MB, more than a server takes. ` +
          'In a terminal, "bullcow import" takes a history of any size.',
      );
    }
    done.textContent = "Importing…";
    const { body } = await longCall("POST", "/page/history/import", chosen);
    const { added, updated, known } = JSON.parse(await body.text());
    await draw();
    const imported = `Imported ${plural(added, "game")}; ${known.toLocaleString("en")} already here.`;
    return updated ? `${imported} Brought ${plural(updated, "game")} up to date.` : imported;
  }

  async function forget() {
    const text =
      "Your past games and your streak go for good. Games in progress stay. " +
      "A match with other people stays until they delete it too.";
    if (!(await askToConfirm({ title: "Delete your history?", text, yes: "Yes, delete it", no: "Keep it" })))
      return "";
    done.textContent = "Deleting…";
    const { body } = await longCall("DELETE", "/page/history");
    await draw();
    return JSON.parse(await body.text()).message;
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
        done.textContent = outcome;
      }
    });
  /** @param {MouseEvent} event */
  const onExport = (event) => {
    event.preventDefault(); // a plain download could show neither a warning nor a failure
    if (event.detail <= 1) run(exportFile);
  };
  setChildren(
    controls,
    h("a", { class: "button", href: "/page/history/export", download: true, onclick: onExport }, "Export"),
    h("button", { onclick: () => controls.ariaBusy === "true" || file.click() }, "Import"),
    h("button", { onclick: () => run(forget) }, "Delete"),
  );
  file.addEventListener("change", () => run(importFile));
  // On a phone the question opens under the finger, where a double tap on "Delete" could answer it.
  /** @param {MouseEvent} event */
  const ignoreSecondClick = (event) => {
    const inDialog = event.target instanceof Element && event.target.closest("dialog");
    if (inDialog && event.detail > 1) event.stopPropagation();
  };
  addEventListener("click", ignoreSecondClick, { capture: true });
  // The browser can bring the page back as it was left, and games may have ended since.
  addEventListener("pageshow", (event) => event.persisted && runShowingError(problem, draw));
  await Promise.all([draw(), loadStyles("coach/coach.css"), loadStyles("pages/history.css")]);
  const moving = h(
    "section",
    {},
    h("h2", {}, "Moving it"),
    h(
      "p",
      { class: "quiet" },
      "This history belongs to this browser. A file takes it to another, or to the terminal.",
    ),
    controls,
    file,
    done,
    problem,
  );
  setTitle("history");
  setChildren(
    main,
    h("h1", {}, "History"),
    h("div", { class: "columns" }, figures, h("div", {}, moving, games)),
  );
}

/** @param {any} overview */
function summary({ stats, charts }) {
  const duels = Object.entries(stats.duels).map(([result, count]) => `${count} ${result}`);
  return [
    h(
      "p",
      {},
      stats.played
        ? `${plural(stats.played, "game")} played, ${stats.solved.toLocaleString("en")} solved.`
        : "No finished games yet.",
    ),
    stats.best_streak > 0 &&
      h("p", {}, `Daily streak: ${plural(stats.streak, "day")}; best ${stats.best_streak}.`),
    Object.values(stats.duels).some(Boolean) && h("p", {}, `Duels: ${duels.join(", ")}.`),
    ...stats.by_rules.map((/** @type {any} */ each, /** @type {number} */ index) =>
      h(
        "section",
        {},
        h("h2", {}, rulesName(each.rules)),
        tally("Without hints", each.unaided),
        tally("With hints", each.hinted),
        each.unaided.solved > 0 && spread(each, charts[index]),
      ),
    ),
  ];
}

/**
 * @param {string} label
 * @param {{ played: number, solved: number, mean: number | null }} tally
 */
function tally(label, { played, solved, mean }) {
  const average = mean && `, in ${mean.toFixed(1)} guesses on average`;
  return played > 0 && h("p", {}, `${label}: ${solved} of ${played} solved`, average, ".");
}

/**
 * @param {any} stats
 * @param {{ guesses: string, games: number, width: number, solver_share: number, solver_width: number }[]} bars
 */
function spread(stats, bars) {
  const cell = (/** @type {string} */ side, /** @type {string} */ text, /** @type {number} */ width) =>
    h(
      "td",
      { class: width ? side : "none" },
      h("div", {}, text, withShare(h("div", { class: "bar" }), width)),
    );
  const titles = ["Guesses", "You", `Solver (${stats.solver.mean.toFixed(1)})`];
  const rows = bars.map((bar) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, bar.guesses),
      cell("you", String(bar.games), bar.width),
      cell("solver", `${Math.round(100 * bar.solver_share)}%`, bar.solver_width),
    ),
  );
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      titles.map((title) => h("th", { scope: "col" }, title)),
    ),
  );
  return h(
    "table",
    { class: "spread", "aria-label": `Guesses needed: ${rulesName(stats.rules)}` },
    head,
    h("tbody", {}, rows),
  );
}

/** @param {any} game */
function item(game) {
  const { id, started_ms, mode, rules, status, guesses, hinted, day, result, review } = game;
  const ending = `${status === "solved" ? "Solved in" : "Unsolved after"} ${guesses}${hinted ? ", with hints" : ""}`;
  const kind = day ? "Daily" : mode !== "solo" && capital([mode, result].filter(Boolean).join(" "));
  const playedOn = day && !game.practice ? day : started_ms;
  const about = [formatDate(playedOn), rulesName(rules), kind].filter(Boolean).join(" · ");
  const remarks = [howItCounts(game), NO_REVIEW[review]].filter(Boolean).join(" ");
  return h(
    "li",
    {},
    review === "ready" ? h("a", { href: `/review/${id}` }, ending) : ending,
    h("div", { class: "quiet" }, about),
    remarks && h("div", { class: "quiet" }, remarks),
  );
}

/** @param {any} game */
function howItCounts({ day, practice, uncounted }) {
  if (day && uncounted === "replay") return `Replay of ${formatDate(day)}: not counted.`;
  return practice ? `Practice for ${formatDate(day)}: not counted in the streak.` : UNCOUNTED[uncounted];
}
