// /practice: rounds of short positions, chosen for this player.

import * as lessonClient from "../game/clients/lessons.js";
import { t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { onLeave } from "../visit.js";
import { loadPositionStyles } from "./position.js";
import { Round } from "./round.js";

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("Practice"));
  setChildren(main, h("h1", {}, t("Practice")), h("p", { class: "quiet" }, t("Thinking…")));
  const [first] = await Promise.all([lessonClient.practiceRound(), loadPositionStyles()]);
  const round = new Round();
  round.show(first);
  main.classList.add("practice");
  document.body.classList.add("one-screen");
  onLeave(() => document.body.classList.remove("one-screen"));
  setChildren(main, round.elements);
}
