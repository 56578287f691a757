// The table of a party's players, and the dialog behind each name.

/** @import { Guesser, Person, View } from "../../game/types.js" */
/** @import { MatchSession } from "../session.js" */

import { GuessTable } from "../../board/guess-table.js";
import * as roomClient from "../../game/clients/rooms.js";
import { settings } from "../../game/settings.js";
import { sentences } from "../../text/formats.js";
import { rich, t, tContext } from "../../text/messages.js";
import { busyButton } from "../../ui/busy.js";
import { CachedRegion } from "../../ui/cached-region.js";
import { askToConfirm, closeButton, openDialog } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { errorLine } from "../../ui/errors.js";
import { form, stackedField } from "../../ui/forms.js";

const MAX_PLAYERS_IN_ONE_COLUMN = 9;

export class PlayerTable {
  /**
   * The rows by seat. They are kept between views, since redrawing one would lose a click that is under way.
   * @type {Map<number, CachedRegion>}
   */
  #rows = new Map();
  #setter = new CachedRegion(h("p"));
  #removed = new CachedRegion();
  /** The seat whose dialog was opened last. @type {{ seat: number, guessTable: GuessTable } | undefined} */
  #openSeat;

  /** @param {MatchSession} session */
  constructor(session) {
    this.session = session;
    this.heading = h("h2");
    this.body = h("tbody");
    const titles = [
      session.view.mode === "race" ? tContext("rank in a race", "Place") : "#",
      t("Player"),
      t("Guesses"),
    ];
    const head = h(
      "thead",
      {},
      h(
        "tr",
        {},
        titles.map((title) => h("th", { scope: "col" }, title)),
      ),
    );
    this.table = h("table", { class: "players", "aria-label": t("Players") }, head, this.body);
    this.element = h("section", {}, this.heading, this.table, this.#setter.element, this.#removed.element);
  }

  /** @param {View} view */
  show(view) {
    const hosting = view.you !== null && view.you.seat === view.room?.host.seat;
    const seats = [...view.seats].sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0);
    this.heading.textContent = seats.length
      ? t("Players: {count}", { count: seats.length })
      : t("Nobody has joined yet");
    this.table.hidden = !seats.length;
    this.table.classList.toggle("crowd", seats.length > MAX_PLAYERS_IN_ONE_COLUMN);
    for (const [index, seat] of seats.entries()) {
      const row = this.#rows.get(seat.seat) ?? new CachedRegion(h("tr"));
      this.#rows.set(seat.seat, row);
      const hasDialog = hosting || seat.clues !== null;
      const place = view.mode === "race" ? seat.place : index + 1;
      row.element.className = view.mode === "race" ? seat.status : "";
      row.show([seat.name, hasDialog, view.you?.seat], () => this.#cells(seat, hasDialog, hosting));
      const [placeCell, , countCell] = row.element.children;
      placeCell.textContent = String(place ?? "");
      countCell.textContent = guessCountText(view.mode, seat);
      if (this.body.rows[index] !== row.element)
        this.body.insertBefore(row.element, this.body.rows[index] ?? null);
      if (this.#openSeat?.seat === seat.seat) this.#openSeat.guessTable.show(seat.clues ?? []);
    }
    while (this.body.rows.length > seats.length) this.body.lastElementChild?.remove();
    // The setter is in no ranking, but the host must be able to rename or remove them too.
    const setter = hosting && !view.room?.setter_removed && view.room?.setter;
    this.#setter.show(setter, () => {
      if (!setter || setter.seat === view.you?.seat) return null;
      return rich("Setting the number: {name}", { name: this.#nameButton(setter, true) });
    });
    const removed = view.room?.removed_players ?? [];
    this.#removed.show(removed, () => {
      if (!removed.length) return null;
      const buttons = removed.map((each) => this.#nameButton(each, true));
      // The list is folded away, because a name may be why its player was removed.
      const summary = h("summary", {}, t("Removed: {count}", { count: removed.length }));
      return h("details", { class: "fold" }, summary, h("div", { class: "buttons links" }, buttons));
    });
  }

  /**
   * @param {Person} person
   * @param {boolean} hosting
   */
  #nameButton(person, hosting) {
    const onclick = () => this.#openDialog(person, hosting);
    return h("button", { class: "link", onclick }, h("bdi", {}, person.name));
  }

  /**
   * @param {Guesser} seat
   * @param {boolean} hasDialog
   * @param {boolean} hosting
   */
  #cells(seat, hasDialog, hosting) {
    const shown = hasDialog ? this.#nameButton(seat, hosting) : h("bdi", {}, seat.name);
    const isYou = seat.seat === this.session.view.you?.seat;
    const you = isYou && [" ", h("span", { class: "quiet" }, t("(you)"))];
    return [h("td", { class: "place" }), h("th", { scope: "row" }, shown, you), h("td", { class: "count" })];
  }

  /**
   * @param {Person} person
   * @param {boolean} hosting
   */
  #openDialog(person, hosting) {
    const number = person.seat;
    const { session } = this;
    const { seats, room, status, round } = session.view;
    const guesser = seats.find((each) => each.seat === number);
    const seat = guesser ?? { name: person.name, clues: null };
    const isRemoved = Boolean(room?.removed_players?.some((each) => each.seat === number));
    const guessTable = new GuessTable(t("Their guesses"), t("No guesses yet."));
    guessTable.show(seat.clues ?? []);
    this.#openSeat = { seat: number, guessTable };
    const [name, problem] = [
      h("input", { type: "text", maxlength: settings.max_name_length, value: seat.name }),
      errorLine(),
    ];
    const rename = async () => {
      await session.act((match) => roomClient.renamePlayer(match, number, name.value));
      dialog.close();
    };
    const remove = async () => {
      const text = sentences(
        session.view.status === "playing" && t("Their guesses leave this round."),
        t("Ended rounds stay in the results, and you can let them back in."),
        t("Lock the room too, or they could join again from another browser."),
      );
      if (
        !(await askToConfirm({
          title: t("Remove {name}?", { name: seat.name }),
          text,
          yes: t("Yes, remove"),
          no: t("Keep"),
        }))
      )
        return;
      await session.act((match) => roomClient.removePlayer(match, number));
      dialog.close();
    };
    const letBackIn = async () => {
      await session.act((match) => roomClient.letBackIn(match, number));
      dialog.close();
    };
    const project = async () => {
      await session.act((match) => roomClient.project(match, { round, seat: number }));
      dialog.close();
    };
    const projectable = hosting && status === "finished" && Boolean(guesser?.guesses);
    const removable = hosting && !isRemoved && number !== session.view.you?.seat;
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(
      seat.name,
      seat.clues && guessTable.element,
      hosting && form(t("Rename"), rename, stackedField(t("Name"), name)),
      problem,
      h(
        "div",
        { class: "buttons" },
        projectable && busyButton(t("Show on the projector"), problem, project),
        removable && busyButton(t("Remove"), problem, remove),
        isRemoved && busyButton(t("Let back in"), problem, letBackIn),
        closeButton(),
      ),
    );
  }
}

/**
 * @param {View["mode"]} mode
 * @param {Guesser} seat
 */
export function guessCountText(mode, { guesses, place, status }) {
  const count = guesses ?? ""; // The host may have hidden the count.
  if (place || status === "playing") return String(count);
  if (mode === "together")
    return status === "gave_up" ? t("{count} (left)", { count }).trim() : String(count);
  return (status === "solved" ? t("{count} (solved)", { count }) : t("{count} (gave up)", { count })).trim();
}
