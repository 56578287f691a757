// /m/ID: a duel or a party. /m/ID/watch: the same as a stranger sees it, for a projector.

/** @import { View } from "../game/types.js" */

import { call } from "../game/http.js";
import { showDuel } from "../room/duel.js";
import { showParty } from "../room/party.js";
import { Visit } from "../room/session.js";
import { recall } from "../storage.js";
import { fill, h, useStyles } from "../ui/dom.js";
import { form } from "../ui/forms.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const [, , id, watching] = location.pathname.split("/");
  const token = watching ? null : undefined;
  const asked = call("GET", `/api/v1/matches/${id}`, undefined, token);
  const [view] = await Promise.all([asked, useStyles("ui/forms.css"), useStyles("room/room.css")]);
  main.classList.add("room");
  addEventListener("hashchange", () => location.reload());

  /** @param {View} view */
  function enter(view) {
    history.replaceState(null, "", location.pathname);
    if (view.mode === "solo") location.replace("/");
    else if (view.room) showParty(main, new Visit(view, token), Boolean(watching));
    else showDuel(main, new Visit(view, token), view.you && recall(`guest:${id}`));
  }

  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (!ticket || view.you) return enter(view);
  // It takes a press, so that a chat app's preview of the link does not use it up.
  const take = async () => enter(await call("POST", `/api/v1/matches/${id}/transfer`, { ticket }));
  const text = h("p", {}, "Your seat moves to this device, and the other one becomes a spectator.");
  fill(main, h("h1", {}, "Carry on here"), form("Take my seat", take, text));
}
