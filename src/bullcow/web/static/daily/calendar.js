// The last weeks of daily numbers. Each day opens its game or its result.

/** @import { CalendarDay } from "../game/types.js" */

import { formatDate, labels } from "../text/formats.js";
import { locale, t } from "../text/messages.js";
import { h } from "../ui/dom.js";

/**
 * @param {CalendarDay[]} days whole weeks, but for the last
 * @param {string} shownDate
 */
export function calendar(days, shownDate) {
  const weekdays = days.slice(0, 7).map(({ date }) => {
    const name = noonOf(date).toLocaleDateString(locale, { weekday: "short" });
    return h("span", { "aria-hidden": "true" }, name);
  });
  const links = days.map((day) => {
    const { date, status } = day;
    const name = labels(formatDate(date), outcome(day));
    const about = { title: name, "aria-label": name, "aria-current": date === shownDate && "page" };
    return h("a", { href: `/daily?date=${date}`, "data-status": status, ...about }, noonOf(date).getDate());
  });
  return h("nav", { class: "calendar", "aria-label": t("The last weeks") }, weekdays, links);
}

/** @param {string} date */
const noonOf = (date) => new Date(`${date}T12:00`);

/** @param {CalendarDay} day */
function outcome({ status, guesses }) {
  const solved = t("Solved in {guesses}", { guesses });
  return {
    unplayed: "",
    unfinished: t("Unfinished"),
    gave_up: t("You gave up"),
    practised: t("{result} (practice)", { result: solved }),
    solved,
  }[status];
}
