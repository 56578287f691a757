// A homework's tables: the whole class at a glance, and then each item.

/** @import { ClassResults, ItemResult, PlayerResult, PupilResult, Total } from "../game/types.js" */

import { ruleSet } from "../game/settings.js";
import {
  nameOf,
  outcomeOf,
  playerRow,
  resultsTable,
  roundTable,
  totalsTable,
} from "../room/party/result-tables.js";
import { formatNumber, labels } from "../text/formats.js";
import { locale, t, tContext } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { projectorAddress, reviewAddress } from "./addresses.js";

const collator = new Intl.Collator(locale, { numeric: true });
/** A teacher's own lists go by name. @param {{ name: string }} a @param {{ name: string }} b */
const byName = (a, b) => collator.compare(a.name, b.name);

/** @param {ClassResults} results */
export function classTable(results) {
  const more = results.items.map((item) => ({
    title: h("span", { class: "item-title" }, h("b", {}, formatNumber(item.item)), " ", kindOf(item)),
    cell: (/** @type {Total} */ { seat }) => cell(results, item, item.pupils[seat - 1]),
  }));
  const table = totalsTable(t("The class"), [...results.totals].sort(byName), { more });
  table.classList.add("class");
  table.classList.toggle("few-items", more.length <= 10);
  return table;
}

/** @param {ItemResult} item */
function kindOf({ kind }) {
  if (kind === "number") return tContext("homework item", "Number");
  return kind === "puzzle" ? tContext("homework item", "Puzzle") : tContext("homework item", "Lesson");
}

/** @param {ClassResults} results @param {ItemResult} item @param {PupilResult} pupil */
function cell({ key, drills_to_pass }, { item, kind }, { result, drills, is_begun }) {
  if (!is_begun) return "·";
  const isSolved = result.status === "solved";
  const count = formatNumber(drills ?? result.guesses);
  const text =
    drills === null ? (isSolved ? count : `(${count})`) : `${count}/${formatNumber(drills_to_pass)}`;
  const attributes = { class: isSolved ? "cell solved" : "cell" };
  if (kind !== "number" || !result.guesses) return h("span", attributes, text);
  return h("a", { ...attributes, href: reviewAddress({ homework: key, item, seat: result.seat }) }, text);
}

/** Its table is made when it is first opened. @param {ClassResults} results @param {ItemResult} item */
export function itemFold(results, item) {
  const about = item.rules ? ruleSet(item.rules).title_with_length : item.lesson_title;
  const title = labels(`${formatNumber(item.item)}. ${kindOf(item)}`, about);
  const done = item.pupils.filter(({ result }) => result.status === "solved").length;
  const solved = t("Solved by {done} of {all}", { done, all: item.pupils.length });
  const summary = h("summary", {}, title, " ", h("span", { class: "quiet" }, solved));
  const fold = h("details", { class: "item-results" }, summary);
  fold.addEventListener("toggle", () => fold.append(itemTable(results, item, title)), { once: true });
  return fold;
}

/** @param {ClassResults} results @param {ItemResult} item @param {string} title */
function itemTable({ key, drills_to_pass }, { item, kind, pupils }, title) {
  const sorted = [...pupils].sort((a, b) => byName(a.result, b.result));
  const outcomeTitle = tContext("homework column", "Outcome");
  if (kind === "number") {
    const board = (/** @type {PlayerResult} */ { seat }) => ({ homework: key, item, seat });
    return roundTable(
      title,
      sorted.map(({ result }) => result),
      {
        outcomeTitle,
        reviewAddress: (pupil) => reviewAddress(board(pupil)),
        projectControl: (pupil) => projectLink(board(pupil), pupil.name),
      },
    );
  }
  const rows = sorted.map(({ result, drills, hinted }) =>
    playerRow(
      nameOf(result),
      drills === null
        ? [
            result.status === "gave_up"
              ? t("saw the solution")
              : labels(outcomeOf(result), hinted && t("with help")),
            formatNumber(result.guesses),
          ]
        : [t("{done} of {all}", { done: drills, all: drills_to_pass })],
    ),
  );
  return resultsTable(
    title,
    kind === "puzzle" ? [outcomeTitle, t("Answers tried")] : [t("Drills right")],
    rows,
  );
}

/** @param {import("../game/clients/replies.js").PupilBoard} board @param {string} name */
export function projectLink(board, name) {
  const attributes = { href: projectorAddress(board), "aria-label": t("Project {name}’s board", { name }) };
  return h("a", attributes, tContext("button", "Project"));
}
