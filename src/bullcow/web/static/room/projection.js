// A board that the host shows to the room, a slide at a time. The projector and the host both see it.

/** @import { ProjectedBoard, Slide } from "../game/types.js" */
/** @import { MatchSession } from "./session.js" */

import { GuessTable } from "../board/guess-table.js";
import { Argument } from "../coach/argument.js";
import { pointAt } from "../coach/pointing.js";
import * as client from "../game/client.js";
import { t } from "../text/messages.js";
import { h, setChildren } from "../ui/dom.js";
import { errorLine, loadShowingError } from "../ui/errors.js";
import { latestRows } from "./layout.js";

export class ProjectionPanel {
  /** @type {ProjectedBoard | null} */
  #board = null;
  /** @type {Slide[]} */
  #slides = [];
  #slidesOf = "";
  #title = h("h2");
  #table = new GuessTable(t("The board on the projector"));
  #text = h("div", { "aria-live": "polite" });
  #problem = errorLine();

  /**
   * @param {MatchSession} session
   * @param {boolean} hasControls
   */
  constructor(session, hasControls) {
    this.session = session;
    this.naming = session.button("", () => this.#change({ is_named: !this.#board?.name }));
    const controls = h(
      "div",
      { class: "buttons" },
      h(
        "span",
        { class: "turning", "data-repeats": true },
        session.button(t("Back"), () => this.#turn(-1)),
        session.button(t("Next"), () => this.#turn(1), "primary"),
      ),
      this.naming,
      session.button(t("Take it down"), () => session.act(client.stopProjecting)),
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

  /** @param {ProjectedBoard | null} board */
  show(board) {
    const wasHidden = this.element.hidden;
    this.#board = board;
    this.element.hidden = !board;
    if (!board) return;
    const key = JSON.stringify([board.rules, board.clues]);
    if (key !== this.#slidesOf) {
      [this.#slidesOf, this.#slides] = [key, []];
      loadShowingError(this.#problem, async () => {
        const slides = await client.slides(this.session);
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
    const { name, round, clues } = this.#board;
    this.#title.textContent = name
      ? t("{name}’s board in round {round}", { name, round })
      : t("A board from round {round}", { round });
    this.naming.textContent = name ? t("Hide the name") : t("Show the name");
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
    if (this.#slides[slide]) await this.#change({ slide });
  }

  /** @param {{ slide?: number, is_named?: boolean }} change */
  #change(change) {
    const { round, seat, name, slide } = /** @type {ProjectedBoard} */ (this.#board);
    const board = { round, seat: seat ?? 0, is_named: Boolean(name), slide, ...change };
    return this.session.act((match) => client.project(match, board));
  }
}
