// What a party's host can do: start and end rounds, arrange the room, and reach the results.

/** @import { Room } from "../../game/types.js" */
/** @import { MatchSession } from "../session.js" */

import { RulesChooser } from "../../board/rules-chooser.js";
import * as roomClient from "../../game/clients/rooms.js";
import { t } from "../../text/messages.js";
import { CachedRegion } from "../../ui/cached-region.js";
import { askToConfirm } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { form, stackedField } from "../../ui/forms.js";

export class HostCard {
  #round = new CachedRegion();
  #options = new CachedRegion(h("div", { class: "buttons" }));
  /** The menu is filled again as players come and go, and keeps its choice meanwhile. */
  #setter = h("select");
  #setterChoices = new CachedRegion(this.#setter);
  #setterRound = 0;

  /** @param {MatchSession} session */
  constructor(session) {
    this.session = session;
    this.element = h(
      "section",
      { class: "card" },
      h("h2", {}, t("You are the host")),
      this.#round.element,
      this.#options.element,
      h("p", { class: "quiet" }, t("Press a player’s name to rename or remove them.")),
    );
  }

  /** @param {Room} room */
  show(room) {
    const { id, round, status, mode } = this.session.view;
    this.#offerSetters(room);
    this.#round.show([round, status === "finished", room.lobby], () => this.#roundControls(room));
    const hasResults = round > 1 || status === "finished";
    this.#options.show([room.locked, room.ranking_hidden, hasResults], () => [
      hasResults && h("a", { class: "button", href: `/results/${id}` }, t("Results")),
      this.#toggle(room.locked ? t("Unlock the room") : t("Lock the room"), "locked", room),
      mode === "race" &&
        this.#toggle(
          room.ranking_hidden ? t("Show the ranking") : t("Hide the ranking"),
          "ranking_hidden",
          room,
        ),
    ]);
  }

  /** @param {Room} room */
  #roundControls(room) {
    const { session } = this;
    const { status, round, rules } = session.view;
    if (room.lobby) {
      const start = session.button(t("Start the round"), () => session.act(roomClient.startRound), "primary");
      return h("div", { class: "buttons" }, start);
    }
    if (status === "finished") {
      const chooser = new RulesChooser();
      chooser.rules = rules;
      const next = () => {
        const setter = this.#setter.value ? Number(this.#setter.value) : null;
        return session.act((match) => roomClient.nextRound(match, setter, chooser.rules));
      };
      const setterField = stackedField(t("Who sets the next number"), this.#setter);
      return form(t("Start the next round"), next, chooser.element, setterField);
    }
    const end = async () => {
      const text = t("Everyone sees the number, and nobody can guess any more.");
      if (await askToConfirm({ title: t("End the round?"), text, yes: t("Yes, end it") })) {
        await session.act((match) => roomClient.endRound(match, round));
      }
    };
    return h("div", { class: "buttons" }, session.button(t("End the round"), end));
  }

  /** Whoever set the last number is chosen at first. @param {Room} room */
  #offerSetters(room) {
    const { seats, round, status } = this.session.view;
    if (status !== "finished") return;
    const setter = room.setter && !room.setter_removed ? [room.setter] : [];
    const people = [...setter, ...seats]
      .map(({ seat, name }) => ({ seat, name }))
      .sort((a, b) => a.seat - b.seat);
    const chosen = this.#setterRound === round ? this.#setter.value : String(room.setter?.seat ?? "");
    this.#setterRound = round;
    this.#setterChoices.show(people, () => [
      h("option", { value: "" }, t("The computer")),
      ...people.map(({ seat, name }) =>
        h("option", { value: seat }, seat === room.host.seat ? t("{name} (you)", { name }) : name),
      ),
    ]);
    this.#setter.value = chosen;
    if (this.#setter.selectedIndex < 0) this.#setter.value = String(room.host.seat);
  }

  /**
   * @param {string} label
   * @param {"locked" | "ranking_hidden"} setting
   * @param {Room} room
   */
  #toggle(label, setting, room) {
    const button = this.session.button(label, async () => {
      await this.session.act((match) => roomClient.setRoomOptions(match, { [setting]: !room[setting] }));
      document.getElementById(setting)?.focus(); // The button has been redrawn.
    });
    return Object.assign(button, { id: setting });
  }
}
