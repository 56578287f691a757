// /m/ID shows a duel or a party. /m/ID/watch shows it as a spectator sees it, for a projector.

/** @import { View } from "../game/types.js" */

import * as client from "../game/client.js";
import * as roomClient from "../game/clients/rooms.js";
import { readStored } from "../storage.js";
import { t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { goTo, here, replaceStep } from "../ui/navigation.js";
import { showDuel } from "./duel/duel.js";
import { showParty } from "./party/party.js";
import { MatchSession } from "./session.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const { pathname, hash } = here();
  const [, , id, watching] = pathname.split("/");
  const token = watching ? null : undefined;
  const loading = client.viewMatch({ id, token });
  const [view] = await Promise.all([
    loading,
    loadStyles("styles/forms.css"),
    loadStyles("board/motion.css"),
    loadStyles("room/room.css"),
    loadStyles("room/playing.css"),
    loadStyles("coach/coach.css"),
  ]);
  main.classList.add("room");

  /** @param {View} view */
  function enter(view) {
    replaceStep({}, pathname);
    if (view.mode === "solo") goTo("/", { replace: true });
    else if (view.room) showParty(main, new MatchSession(view, token), Boolean(watching));
    else showDuel(main, new MatchSession(view, token), guestIn(view));
  }

  const ticket = new URLSearchParams(hash.slice(1)).get("ticket");
  if (!ticket || view.you) return enter(view);
  // Taking the seat needs a press, so that a chat app's preview does not use the link up.
  const take = async () => enter(await roomClient.takeSeat({ id }, ticket));
  const text = h("p", {}, t("Your seat moves to this device, and the other one becomes a spectator."));
  setChildren(main, h("h1", {}, t("Carry on here")), form(t("Take my seat"), take, text));
}

/**
 * The second player of a duel on this device, if any. Release 1 gave them a token of their own.
 * @param {View} view
 */
function guestIn({ id, you, one_device }) {
  if (you?.seat !== 1) return null;
  return one_device ? client.GUEST : readStored(`guest:${id}`);
}
