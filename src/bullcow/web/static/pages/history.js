// The player's past games: their figures, their reviews, and moving them.

import { shaded } from "../coach/parts.js";
import { call } from "../parts/api.js";
import { dayName, today } from "../parts/calendar.js";
import { rulesName } from "../parts/chooser.js";
import { ask, attempt, capital, fill, h, plural, problemLine, setTitle, useStyles } from "../parts/dom.js";

const MOST_BYTES = 20_000_000;

/** @param {HTMLElement} main */
export async function show(main) {
  const load = (skip = 0) => call("GET", `/page/history?today=${today()}&skip=${skip}`);
  const [figures, list, problem] = [h("div"), h("ul", { class: "list" }), problemLine()];
  const done = h("p", { role: "status" });
  const more = h(
    "button",
    { onclick: () => attempt(problem, async () => add(await load(list.children.length))) },
    "Earlier games",
  );
  const games = h("section", {}, h("h2", {}, "Past games"), list, h("div", { class: "buttons" }, more));
  const file = h("input", { type: "file", hidden: true, "aria-label": "A history to import" });

  /** @param {any} overview */
  function add(overview) {
    list.append(...overview.games.map(item));
    more.hidden = !overview.more;
    games.hidden = !list.children.length;
  }

  async function draw() {
    const overview = await load();
    fill(figures, summary(overview));
    fill(list);
    add(overview);
  }

  async function bring() {
    const [chosen] = file.files ?? [];
    file.value = "";
    done.textContent = "";
    if (!chosen) return;
    if (chosen.size > MOST_BYTES) throw new Error("This file is over 20 MB, too large for a history.");
    const { added, known } = await call("POST", "/page/history/import", chosen);
    await draw();
    done.textContent = `Imported ${plural(added, "game")}; ${known} already here.`;
  }

  async function forget() {
    const text = "Your past games and your streak go for good. Games in progress stay.";
    if (!(await ask({ title: "Delete your history?", text, yes: "Yes, delete it", no: "Keep it" }))) return;
    await call("DELETE", "/page/history");
    await draw();
    done.textContent = "Your history is deleted.";
  }

  file.addEventListener("change", () => attempt(problem, bring));
  await Promise.all([draw(), useStyles("coach"), useStyles("history")]);
  const moving = h(
    "section",
    {},
    h("h2", {}, "Moving it"),
    h(
      "p",
      { class: "quiet" },
      "This history belongs to this browser. A file takes it to another, or to the terminal.",
    ),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button", href: "/page/history/export", download: true }, "Export"),
      h("button", { onclick: () => file.click() }, "Import"),
      h("button", { onclick: () => attempt(problem, forget) }, "Delete"),
    ),
    file,
    done,
    problem,
  );
  setTitle("history");
  fill(main, h("h1", {}, "History"), h("div", { class: "columns" }, figures, h("div", {}, moving, games)));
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
    h("td", { class: width ? side : "none" }, h("div", {}, text, shaded(h("div", { class: "bar" }), width)));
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
function item({ id, started_ms, mode, rules, status, guesses, hinted, daily, result }) {
  const ending = `${status === "solved" ? "Solved in" : "Unsolved after"} ${guesses}${hinted ? ", with hints" : ""}`;
  const kind = daily ? "Daily" : mode !== "solo" && capital([mode, result].filter(Boolean).join(" "));
  const about = [dayName(daily ?? started_ms), rulesName(rules), kind].filter(Boolean).join(" · ");
  return h("li", {}, h("a", { href: `/review/${id}` }, ending), h("div", { class: "quiet" }, about));
}
