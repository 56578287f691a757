// What a duel adds to a player's screen: the rival's line and board, and the result.

/** @import { Guesser, Row, View } from "../../game/types.js" */
/** @import { RoomLayout } from "../layout.js" */

import { GuessTable } from "../../board/guess-table.js";
import { onVocabularyChange, vocabulary } from "../../board/vocabulary.js";
import * as roomClient from "../../game/clients/rooms.js";
import { rich, richPlural, t } from "../../text/messages.js";
import { secretField } from "../../together/fields.js";
import { CachedRegion } from "../../ui/cached-region.js";
import { h, setChildren } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { duelResult } from "../headlines.js";
import { latestRows } from "../layout.js";

/** The guesses of a player who is not the viewer. */
export class TheirBoard {
  heading = h("h2");
  table = new GuessTable("", t("No guesses to show yet."));

  /**
   * @param {Guesser} seat
   * @param {string | null} [secret] the number that the viewer set, if it may be shown
   */
  show(seat, secret) {
    setChildren(this.heading, guessCount(seat, secret));
    this.table.caption.textContent = t("{name}’s guesses", { name: seat.name });
    this.table.show(seat.clues ?? []);
  }
}

export class RivalPanel {
  #board = new TheirBoard();
  /** @type {Guesser | undefined} */
  #rival;

  /** @param {RoomLayout} layout */
  constructor(layout) {
    this.layout = layout;
    layout.others.classList.add("rival");
    layout.others.append(this.#board.heading, latestRows(this.#board.table));
    onVocabularyChange(() => this.#drawLine());
  }

  /** @param {Guesser} rival @param {string | null} secret */
  show(rival, secret) {
    this.#rival = rival;
    this.#board.show(rival, secret);
    this.layout.nameOthers(t("{name}’s guesses", { name: rival.name }));
    this.#drawLine();
  }

  #drawLine() {
    if (!this.#rival) return;
    const last = this.#rival.clues?.at(-1);
    const score = last && h("span", { class: "last" }, rich("last: {score}", { score: shortScore(last) }));
    setChildren(this.layout.standing, guessCount(this.#rival), score);
  }
}

/** Who won, the running score, and the offer of a rematch. */
export class DuelResult {
  #outcome = new CachedRegion(h("div", { class: "outcome" }));
  #rematch = new CachedRegion(h("div", { class: "rematch" }));
  #finish = h("button", { class: "narrow-only" }, t("Finish my board"));
  /** @type {View | undefined} */
  #before;

  /** @param {RoomLayout} layout */
  constructor(layout) {
    this.layout = layout;
    const { screen, result, session } = layout;
    this.opener = layout.opens(h("button", { class: "narrow-only" }, t("Result")), result);
    this.buttons = h("div", { class: "buttons" }, this.#finish);
    this.#finish.addEventListener("click", () => {
      screen.showKeypad();
      session.board.entry.focus();
    });
    screen.actions.append(this.opener);
    result.prepend(this.#outcome.element, this.#rematch.element, this.buttons);
  }

  /** @param {View} view @param {boolean} isShared whether both players use this device */
  show(view, isShared) {
    const { screen, result, session } = this.layout;
    const { you, round } = view;
    const isOver = view.status === "finished";
    const text = isOver && duelResult(view, isShared ? undefined : you?.seat);
    this.#outcome.show([text, round], () => text && [h("h2", {}, text), h("p", {}, runningScore(view))]);
    this.#rematch.show(
      [round, you?.seat, you?.can_rematch],
      () => you?.can_rematch && this.#rematchForm(round),
    );
    const mayFinish = isOver && Boolean(you?.can_guess);
    this.#finish.hidden = this.opener.hidden = !mayFinish;
    // A phone has no room for a fourth action, so the way to the result takes this one's place.
    const [{ giveUp }, place] = [session.board, mayFinish ? this.buttons : screen.actions];
    if (giveUp.parentElement !== place) place.append(giveUp);
    const before = this.#before?.you?.seat === you?.seat ? this.#before : undefined;
    this.#before = view;
    // The rival's move never takes the keypad from under a finger.
    const isTyping = mayFinish && before?.you?.clues.length === you?.clues.length;
    if (isOver && before?.status !== "finished" && !isTyping) screen.show(result);
  }

  /** @param {number} round */
  #rematchForm(round) {
    const secret = secretField();
    const offer = () =>
      this.layout.session.act((match) => roomClient.rematch(match, { secret: secret.value(), round }));
    return form(t("Rematch"), offer, secret.element);
  }
}

/** @param {View} view */
export function runningScore({ seats }) {
  const [first, second] = seats.map((seat) => h("bdi", {}, seat.name));
  const [firstWins, secondWins] = seats.map((seat) => h("b", { class: "wins" }, seat.wins));
  return rich("{first} {firstWins} – {secondWins} {second}", { first, firstWins, secondWins, second });
}

/** @param {Row} row */
function shortScore(row) {
  const { columns, describe } = vocabulary();
  const counts = columns.map(({ mark, of }) => h("b", {}, of(row), h("i", { class: `mark ${mark}` })));
  return h("span", { role: "img", "aria-label": describe(row) }, counts);
}

/** @param {Guesser} seat @param {string | null} [secret] */
function guessCount(seat, secret) {
  const [name, count] = [h("bdi", {}, seat.name), seat.guesses ?? 0];
  return secret
    ? richPlural(
        "{name}: {count} guess at your {secret}",
        "{name}: {count} guesses at your {secret}",
        count,
        { name, secret },
      )
    : richPlural("{name}: {count} guess", "{name}: {count} guesses", count, { name });
}
