// The rooms that the player has been in, to go back to.

/** @import { ListedRoom } from "../game/types.js" */

import { formatDate, labels } from "../text/formats.js";
import { t, tPlural } from "../text/messages.js";
import { h } from "../ui/dom.js";

/** @param {string} heading @param {ListedRoom[]} rooms */
export function roomList(heading, rooms) {
  return (
    rooms.length > 0 &&
    h("section", {}, h("h2", {}, heading), h("ul", { class: "list" }, rooms.map(roomItem)))
  );
}

/** @param {ListedRoom} room */
function roomItem({ id, code, mode, round, status, players, is_host, played_ms }) {
  const slots = { code: code ?? "" };
  const title = mode === "race" ? t("Race in room {code}", slots) : t("All together in room {code}", slots);
  const stages = {
    waiting: t("round {round} has not started", { round }),
    playing: t("round {round} is on", { round }),
    finished: t("after round {round}", { round }),
  };
  const details = labels(
    formatDate(played_ms),
    stages[status],
    is_host && tPlural("{count} player", "{count} players", players),
  );
  const hasResults = is_host && (round > 1 || status === "finished");
  return h(
    "li",
    {},
    h("a", { href: `/m/${id}` }, title),
    hasResults && [" · ", h("a", { href: `/results/${id}` }, t("Results"))],
    h("div", { class: "quiet" }, details),
  );
}
