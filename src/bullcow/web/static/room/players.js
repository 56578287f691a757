// The table of a party's players, and the dialog behind each name.

/** @import { Guesser, View } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { askToConfirm, closeButton, errorLine, h, openDialog, runShowingError } from "../ui/dom.js";
import { CachedRegion, form, stackedField } from "../ui/forms.js";

const FITS_ONE_COLUMN = 9;

export class PlayerTable {
  /** Rows last from push to push, so that thirty racers do not steal the host's clicks. @type {Map<number, CachedRegion>} */
  #rows = new Map();
  /** @type {{ seat: number, guessTable: GuessTable } | undefined} */
  #opened;

  /** @param {MatchSession} session */
  constructor(session) {
    this.session = session;
    this.heading = h("h2");
    this.body = h("tbody");
    const titles = [session.view.mode === "race" ? "Place" : "#", "Player", "Guesses"];
    const head = h(
      "thead",
      {},
      h(
        "tr",
        {},
        titles.map((title) => h("th", { scope: "col" }, title)),
      ),
    );
    this.table = h("table", { class: "players", "aria-label": "Players" }, head, this.body);
    this.element = h("section", {}, this.heading, this.table);
  }

  /** @param {View} view */
  show(view) {
    const hosting = view.you !== null && view.you.seat === view.room?.host.seat;
    const seats = view.seats.toSorted((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0);
    this.heading.textContent = seats.length ? `Players: ${seats.length}` : "Nobody has joined yet";
    this.table.hidden = !seats.length;
    this.table.classList.toggle("crowd", seats.length > FITS_ONE_COLUMN);
    for (const [index, seat] of seats.entries()) {
      const row = this.#rows.get(seat.seat) ?? new CachedRegion(h("tr"));
      this.#rows.set(seat.seat, row);
      const opens = hosting || seat.clues !== null;
      const place = view.mode === "race" ? seat.place : index + 1;
      row.element.className = view.mode === "race" ? seat.status : "";
      row.show([seat.name, opens, view.you?.seat], () => this.#cells(seat, opens, hosting));
      const [placeCell, , countCell] = row.element.children;
      placeCell.textContent = String(place ?? "");
      const note = !seat.place && NOTES[view.mode][seat.status];
      countCell.textContent = note ? `${seat.guesses ?? ""} (${note})`.trim() : String(seat.guesses ?? "");
      if (this.body.rows[index] !== row.element)
        this.body.insertBefore(row.element, this.body.rows[index] ?? null);
      if (this.#opened?.seat === seat.seat) this.#opened.guessTable.show(seat.clues ?? []);
    }
    while (this.body.rows.length > seats.length) this.body.lastElementChild?.remove();
  }

  /**
   * @param {Guesser} seat
   * @param {boolean} opens
   * @param {boolean} hosting
   */
  #cells(seat, opens, hosting) {
    const name = h("bdi", {}, seat.name);
    const shown = opens
      ? h("button", { class: "link", onclick: () => this.#open(seat.seat, hosting) }, name)
      : name;
    const you = seat.seat === this.session.view.you?.seat && h("span", { class: "quiet" }, " (you)");
    return [h("td", { class: "place" }), h("th", { scope: "row" }, shown, you), h("td", { class: "count" })];
  }

  /**
   * @param {number} number
   * @param {boolean} hosting
   */
  #open(number, hosting) {
    const { session } = this;
    const seat = /** @type {Guesser} */ (session.view.seats.find((each) => each.seat === number));
    const guessTable = new GuessTable("Their guesses", "No guesses yet.");
    guessTable.show(seat.clues ?? []);
    this.#opened = { seat: number, guessTable };
    const [name, problem] = [h("input", { type: "text", maxlength: 40, value: seat.name }), errorLine()];
    const rename = async () => {
      await session.act("PATCH", `/seats/${number}`, { name: name.value });
      dialog.close();
    };
    const remove = async () => {
      const text =
        "Their guesses leave the round. Lock the room too, or they could join again from another browser.";
      if (!(await askToConfirm({ title: `Remove ${seat.name}?`, text, yes: "Yes, remove", no: "Keep" })))
        return;
      await session.act("DELETE", `/seats/${number}`);
      dialog.close();
    };
    const removable = hosting && number !== session.view.you?.seat;
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(
      seat.name,
      seat.clues && guessTable.element,
      hosting && form("Rename", rename, stackedField("Name", name)),
      problem,
      h(
        "div",
        { class: "buttons" },
        removable && h("button", { onclick: () => runShowingError(problem, remove) }, "Remove"),
        closeButton("Close"),
      ),
    );
  }
}

/** @type {Record<string, Record<string, string>>} */
const NOTES = { race: { solved: "solved", gave_up: "gave up" }, together: { gave_up: "left" } };
