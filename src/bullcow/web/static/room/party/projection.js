// A board that is shown to a class, a slide at a time.

/** @import { ProjectedBoard, Row, Slide } from "../../game/types.js" */
/** @import { MatchSession } from "../session.js" */

/** @typedef {{ slide?: number, is_named?: boolean }} Change */
/**
 * @typedef {object} ShownBoard
 * @property {string} title
 * @property {string} key differs between boards
 * @property {boolean} isNamed
 * @property {Row[]} clues
 * @property {number} slide
 */
/**
 * Whoever keeps what is shown: a room, or the page itself.
 * @typedef {object} Projector
 * @property {() => Promise<Slide[]>} slides
 * @property {(change: Change) => Promise<unknown>} change
 * @property {() => Promise<unknown>} stop
 * @property {MatchSession["button"]} button
 */

import { GuessTable } from "../../board/guess-table.js";
import { Argument } from "../../coach/argument.js";
import { pointAt } from "../../coach/pointing.js";
import * as roomClient from "../../game/clients/rooms.js";
import { t } from "../../text/messages.js";
import { h, setChildren } from "../../ui/dom.js";
import { errorLine, loadShowingError } from "../../ui/errors.js";
import { latestRows } from "../layout.js";

export class ProjectionPanel {
  /** @type {ShownBoard | null} */
  #board = null;
  /** @type {Slide[]} */
  #slides = [];
  #slidesOf = "";
  #title = h("h2");
  #table = new GuessTable(t("The board on the projector"));
  #text = h("div", { "aria-live": "polite" });
  #problem = errorLine();

  /**
   * @param {Projector} projector
   * @param {boolean} hasControls
   */
  constructor(projector, hasControls) {
    this.projector = projector;
    this.naming = projector.button("", () => projector.change({ is_named: !this.#board?.isNamed }));
    const controls = h(
      "div",
      { class: "buttons" },
      h(
        "span",
        { class: "turning", "data-repeats": true },
        projector.button(t("Back"), () => this.#turn(-1)),
        projector.button(t("Next"), () => this.#turn(1), "primary"),
      ),
      this.naming,
      projector.button(t("Take it down"), projector.stop),
    );
    this.element = h(
      "section",
      { class: "projection", hidden: true },
      this.#title,
      hasControls && controls,
      h("div", { class: "slide" }, latestRows(this.#table), this.#text),
      this.#problem,
    );
  }

  /** @param {ShownBoard | null} board */
  show(board) {
    const wasHidden = this.element.hidden;
    this.#board = board;
    this.element.hidden = !board;
    if (!board) return;
    const { key } = board;
    if (key !== this.#slidesOf) {
      [this.#slidesOf, this.#slides] = [key, []];
      loadShowingError(this.#problem, async () => {
        const slides = await this.projector.slides();
        if (key !== this.#slidesOf) return;
        this.#slides = slides;
        this.#draw();
      });
    }
    this.#draw();
    if (wasHidden) this.element.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    if (!this.#board) return;
    const { title, isNamed, clues } = this.#board;
    this.#title.textContent = title;
    this.naming.textContent = isNamed ? t("Hide the name") : t("Show the name");
    const number = Math.min(this.#board.slide + 1, this.#slides.length);
    const slide = this.#slides[number - 1];
    this.#table.show(clues.slice(0, slide?.rows ?? 0));
    if (!slide) return setChildren(this.#text, h("p", { class: "quiet" }, t("Thinking…")));
    setChildren(
      this.#text,
      h("p", {}, h("b", {}, slide.title)),
      new Argument(slide.lines, (line) => pointAt(line, this.#table)).showAll().element,
      h("p", { class: "quiet" }, t("{done} of {all}", { done: number, all: this.#slides.length })),
    );
    const rows = slide.lines.flatMap((line) => line.rows ?? []);
    pointAt({ rows, marks: slide.lines[slide.lines.length - 1].marks }, this.#table);
  }

  /** @param {number} by */
  async #turn(by) {
    const slide = (this.#board?.slide ?? 0) + by;
    if (this.#slides[slide]) await this.projector.change({ slide });
  }
}

/**
 * In a room the projector and the host both see the board, so each change goes through the room.
 * @param {MatchSession} session
 * @param {boolean} hasControls
 */
export function roomProjection(session, hasControls) {
  /** @param {Change} change */
  const change = async (change) => {
    const shown = session.view.room?.projection;
    if (!shown) return;
    const { round, seat, name, slide } = shown;
    const board = { round, seat: seat ?? 0, is_named: Boolean(name), slide, ...change };
    await session.act((match) => roomClient.project(match, board));
  };
  const panel = new ProjectionPanel(
    {
      slides: () => roomClient.slides(session),
      change,
      stop: () => session.act(roomClient.stopProjecting),
      button: session.button.bind(session),
    },
    hasControls,
  );
  /** @param {ProjectedBoard | null} board */
  const show = (board) => {
    if (!board) return panel.show(null);
    const { name, round, rules, clues, slide } = board;
    const title = name
      ? t("{name}’s board in round {round}", { name, round })
      : t("A board from round {round}", { round });
    panel.show({ title, key: JSON.stringify([rules, clues]), isNamed: Boolean(name), clues, slide });
  };
  return { element: panel.element, show };
}
