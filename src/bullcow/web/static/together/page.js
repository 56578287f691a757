// The page for starting a duel or a party, or returning to one.

/** @import { NewMatch, View } from "../game/types.js" */

import { RulesChooser } from "../board/rules-chooser.js";
import * as client from "../game/client.js";
import * as linkClient from "../game/clients/links.js";
import * as roomClient from "../game/clients/rooms.js";
import { ruleSet, settings } from "../game/settings.js";
import { ownDuels } from "../link/duel-list.js";
import { pasteForm } from "../link/pasting.js";
import { rivalIn } from "../room/headlines.js";
import { formatNumber, labels } from "../text/formats.js";
import { rich, t } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { form, radioGroup } from "../ui/forms.js";
import { loadStyles } from "../ui/loading.js";
import { goTo } from "../ui/navigation.js";
import { nameField, roomCodeForm, secretField } from "./fields.js";
import { roomList } from "./room-list.js";
import { serverNote } from "./server-note.js";

const ON_ONE_DEVICE = ["device", "computer"];

/** @param {HTMLElement} main */
export async function show(main) {
  const [linkDuels, matches, rooms, meansFor] = await Promise.all([
    linkClient.linkDuels(),
    roomClient.unfinishedMatches(),
    client.hasServer ? roomClient.rooms() : [],
    roomClient.levelMeans(),
    loadStyles("styles/forms.css"),
    loadStyles("together/page.css"),
  ]);
  /** @type {[value: string, label: string, help: string][]} */
  const kinds = [
    ["live", t("Live duel"), t("Each sets a number for the other, and you see each other’s guesses.")],
    ["device", t("Duel on this device"), t("Two players take turns on one screen.")],
    ["computer", t("Duel the computer"), t("It sees only its clues.")],
    ["race", t("Race"), t("Any number of players, each on their own board.")],
    ["together", t("All together"), t("Any number of players on one shared board.")],
  ];
  const offered = kinds.filter(([value]) => client.hasServer || ON_ONE_DEVICE.includes(value));
  const kind = radioGroup(t("Other ways to play"), offered, refresh);
  const levels = settings.computer_levels.map(({ value, title }) => ({ value, title, mean: h("span") }));
  const level = radioGroup(
    t("Level"),
    levels.map(({ value, title, mean }) => [value, title, mean]),
  );
  const setter = radioGroup(
    t("Who sets the number"),
    [
      ["host", t("I do")],
      ["computer", t("The computer, and I guess too")],
    ],
    refresh,
  );
  const [chooser, rulesLine] = [new RulesChooser(refresh), h("p", { class: "rules-line" })];
  const [name, secret] = [nameField(), secretField()];
  const lobby = option(t("Wait in a lobby until I start the round"), true);
  const turns = option(t("Take turns, as on paper"), false);
  const isParty = () => ["race", "together"].includes(kind.value());

  function refresh() {
    const { rules } = chooser;
    rulesLine.textContent = ruleSet(rules).summary;
    for (const { value, mean } of levels) {
      const measured = meansFor(rules)[value];
      mean.textContent = t("About {mean} guesses on average", {
        mean: formatNumber(measured.value, measured.decimals),
      });
    }
    level.element.hidden = kind.value() !== "computer";
    setter.element.hidden = lobby.element.hidden = !isParty();
    turns.element.hidden = kind.value() !== "live";
    secret.help.hidden = isParty();
    secret.element.hidden = isParty() && setter.value() === "computer";
  }

  async function start() {
    // A party without a secret is the computer's to set, so a host who sets must have one.
    if (isParty() && !secret.element.hidden && !secret.value()) {
      throw new Error(t("Type your secret number, or let the computer set it."));
    }
    const seat = {
      rules: chooser.rules,
      name: name.value(),
      secret: secret.element.hidden ? null : secret.value(),
    };
    const view = await (kind.value() === "device"
      ? roomClient.startDuelHere(seat)
      : client.startMatch({
          ...seat,
          mode: isParty() ? /** @type {NewMatch["mode"]} */ (kind.value()) : "duel",
          computer: level.element.hidden ? null : /** @type {NewMatch["computer"]} */ (level.value()),
          lobby: lobby.isChosen(),
          turns: turns.isChosen(),
        }));
    await goTo(`/m/${view.id}`);
  }

  const items = matches.filter((view) => view.mode === "duel").map(duelItem);
  const parts = [kind, turns, lobby, level, chooser, { element: rulesLine }, name, setter, secret].map(
    (part) => part.element,
  );
  setTitle(t("play with others"));
  setChildren(
    main,
    h("h1", {}, t("Play with others")),
    h(
      "section",
      { class: "card" },
      h("h2", {}, t("Duel by link")),
      h("p", {}, t("Each sets a number for the other, and sends it in any chat. Play at your own pace.")),
      h("p", {}, h("a", { class: "button primary", href: "/send" }, t("Challenge a friend"))),
      ownDuels(linkDuels),
      h("details", {}, h("summary", {}, t("Were you sent a link?")), pasteForm()),
    ),
    items.length > 0 &&
      h("section", {}, h("h2", {}, t("Your unfinished matches")), h("ul", { class: "list" }, items)),
    h(
      "div",
      { class: "columns" },
      Object.assign(form(t("Start"), start, parts), { className: "long-form" }),
      h(
        "div",
        {},
        client.hasServer
          ? h("section", { class: "card" }, h("h2", {}, t("Have a room code?")), roomCodeForm())
          : serverNote(),
        roomList(t("Your rooms"), rooms),
      ),
    ),
  );
  refresh();
}

/** @param {string} label @param {boolean} checked */
function option(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  const element = h("label", { class: "option" }, box, label);
  return { element, isChosen: () => box.checked && !element.hidden };
}

/** @param {View} view */
function duelItem(view) {
  const rival = rivalIn(view);
  const title = rival
    ? rich("Duel with {name}", { name: h("bdi", {}, rival.name) })
    : t("Duel, waiting for an opponent");
  const state = view.you?.can_guess ? t("you can guess") : rival?.offers_rematch && t("rematch offered");
  return h(
    "li",
    {},
    h("a", { href: `/m/${view.id}` }, title),
    h("span", { class: "quiet" }, " · ", labels(ruleSet(view.rules).title_with_length, state)),
  );
}
