// Starting a duel or a party, and finding the way back to one.

/** @import { View } from "../game/types.js" */

import { RulesChooser, rulesName } from "../board/rules-chooser.js";
import { call, ruleSet } from "../game/http.js";
import { codeForm, nameField, secretField } from "../room/fields.js";
import { writeStored } from "../storage.js";
import { h, loadStyles, setChildren, setTitle } from "../ui/dom.js";
import { form, radioGroup } from "../ui/forms.js";

const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @param {HTMLElement} main */
export async function show(main) {
  const [{ matches }, means] = await Promise.all([
    call("GET", "/api/v1/matches"),
    call("GET", "/page/levels"),
    loadStyles("ui/forms.css"),
  ]);
  const way = radioGroup(
    "How",
    [
      ["link", "Duel by link", "Each sets a number for the other. Play at your own pace."],
      ["device", "Duel on this device", "Two players take turns on one screen."],
      ["computer", "Duel the computer", "It sees only its clues."],
      ["race", "Race", "Any number of players, each on their own board."],
      ["together", "All together", "Any number of players on one shared board."],
    ],
    refresh,
  );
  const levels = Object.entries(LEVELS).map(([key, label]) => ({ key, label, mean: h("span") }));
  const level = radioGroup(
    "Level",
    levels.map(({ key, label, mean }) => [key, label, mean]),
  );
  const setter = radioGroup(
    "Who sets the number",
    [
      ["host", "I do"],
      ["computer", "The computer, and I guess too"],
    ],
    refresh,
  );
  const [chooser, rulesLine] = [new RulesChooser(refresh), h("p", { class: "rules-line" })];
  const [name, secret] = [nameField(), secretField()];
  const isParty = () => ["race", "together"].includes(way.value());

  function refresh() {
    const { rules } = chooser;
    rulesLine.textContent = ruleSet(rules).summary;
    for (const { key, mean } of levels) {
      mean.textContent = `About ${means[`${rules.name} ${rules.digits}`][key].toFixed(1)} guesses on average`;
    }
    level.element.hidden = way.value() !== "computer";
    setter.element.hidden = !isParty();
    secret.help.hidden = isParty();
    secret.element.hidden = isParty() && setter.value() === "computer";
  }

  async function start() {
    // A party without a secret is the computer's to set, so a host who sets must have one.
    if (isParty() && !secret.element.hidden && !secret.value()) {
      throw new Error("Type your secret number, or let the computer set it.");
    }
    const guest = way.value() === "device" && (await call("POST", "/api/v1/players", undefined, null));
    const view = await call("POST", "/api/v1/matches", {
      mode: isParty() ? way.value() : "duel",
      rules: chooser.rules,
      name: name.value(),
      secret: secret.element.hidden ? null : secret.value(),
      computer: level.element.hidden ? null : level.value(),
    });
    if (guest) writeStored(`guest:${view.id}`, guest.token);
    location.assign(`/m/${view.id}`);
  }

  const items = matches.filter((/** @type {View} */ view) => view.mode !== "solo").map(item);
  const parts = [way, level, chooser, { element: rulesLine }, name, setter, secret].map(
    (part) => part.element,
  );
  setTitle("play with others");
  setChildren(
    main,
    h("h1", {}, "Play with others"),
    items.length > 0 &&
      h("section", {}, h("h2", {}, "Your unfinished matches"), h("ul", { class: "list" }, items)),
    h(
      "div",
      { class: "columns" },
      form("Start", start, parts),
      h("section", { class: "card" }, h("h2", {}, "Have a room code?"), codeForm()),
    ),
  );
  refresh();
}

/** @param {View} view */
function item({ id, mode, rules, seats, you, room }) {
  const rival = seats.find((seat) => seat.seat !== you?.seat);
  const duel = rival ? ["Duel with ", h("bdi", {}, rival.name)] : "Duel, waiting for an opponent";
  const title = room ? `${mode === "race" ? "Race" : "All together"} in room ${room.code}` : duel;
  const turn = you?.can_guess
    ? " · you can guess"
    : room || !rival?.offers_rematch
      ? ""
      : " · rematch offered";
  return h(
    "li",
    {},
    h("a", { href: `/m/${id}` }, title),
    h("span", { class: "quiet" }, ` · ${rulesName(rules)}${turn}`),
  );
}
