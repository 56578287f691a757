// This browser's stay in a match: the newest view, and the calls that change it.

/** @import { Token, View } from "../game/types.js" */

import { Board } from "../board/board.js";
import { call } from "../game/http.js";
import { follow } from "../game/live.js";
import { closeButton, errorLine, h, openDialog, runShowingError } from "../ui/dom.js";
import { linkElements } from "./links.js";

export class MatchSession {
  /** @type {(view: View) => void} */
  draw = () => {};
  problem = errorLine();
  connection = h("p", { class: "problem", role: "status" });

  /**
   * @param {View} view
   * @param {Token} token
   */
  constructor(view, token) {
    this.view = view;
    this.path = `/api/v1/matches/${view.id}`;
    this.board = new Board((newer) => this.update(newer));
    this.board.token = token;
  }

  /** @param {(view: View) => void} draw */
  start(draw) {
    this.draw = draw;
    this.update(this.view);
    follow(
      this.view.id,
      // A socket always speaks for the cookie. For anyone else, a push only says when to ask.
      (view) => (this.board.token === undefined ? this.update(view) : this.act("GET", "").catch(() => {})),
      (connected) => {
        this.connection.textContent = connected ? "" : "Reconnecting… Nothing is lost.";
      },
    );
  }

  /** @param {View} view */
  update(view) {
    if (view.revision < this.view.revision) return;
    const couldGuess = this.view.you?.can_guess && this.board.view;
    this.view = view;
    if (view.you) this.board.show(view);
    this.draw(view);
    if (view.you?.can_guess && !couldGuess && !document.querySelector("dialog[open]"))
      this.board.entry.focus();
  }

  /**
   * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
   * @param {string} route
   * @param {unknown} [body]
   */
  async act(method, route, body) {
    const token = this.board.token;
    const view = await call(method, this.path + route, body, token);
    if (token === this.board.token) this.update(view);
  }

  /**
   * Carry on as the device's other player.
   * @param {Token} token
   */
  async switchPlayer(token) {
    const view = await call("GET", this.path, undefined, token);
    this.board.token = token;
    this.update(view);
  }

  /**
   * A button whose failure is explained on the page.
   * @param {string} label
   * @param {() => Promise<unknown>} work
   * @param {string} [style]
   */
  button(label, work, style) {
    return h("button", { class: style, onclick: () => runShowingError(this.problem, work) }, label);
  }

  moveSeatButton() {
    const offer = async () => {
      const link = await call("POST", `${this.path}/tickets`);
      openDialog(
        "Move to another device",
        h(
          "p",
          {},
          "Open this link there. It works once, within an hour. Keep it to yourself: it is your seat.",
        ),
        await linkElements("Private link", link),
        h("div", { class: "buttons" }, closeButton("Close")),
      );
    };
    return this.button("Move to another device", offer, "link quiet");
  }
}
