// The duel or party that is open on this page: its newest view, and who is acting in it.

/** @import { MatchAccess } from "../game/call-types.js" */
/** @import { View } from "../game/types.js" */

import { Board } from "../board/board.js";
import * as client from "../game/client.js";
import * as roomClient from "../game/clients/rooms.js";
import { t } from "../text/messages.js";
import { linkElements } from "../together/links.js";
import { busyButton } from "../ui/busy.js";
import { closeButton, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { clearError, errorLine, retryLoads, showUnlessSaid } from "../ui/errors.js";

export class MatchSession {
  /** @type {(view: View) => void} */
  draw = () => {};
  problem = errorLine();
  connection = h("p", { class: "problem", role: "status" });

  /**
   * @param {View} view
   * @param {MatchAccess["token"]} token
   */
  constructor(view, token) {
    this.view = view;
    this.id = view.id;
    this.board = new Board({ onView: (newer) => this.update(newer) });
    this.board.token = token;
  }

  /** `token` and `id` let a session serve as a `MatchAccess`. */
  get token() {
    return this.board.token;
  }

  /** @param {(view: View) => void} draw */
  start(draw) {
    this.draw = draw;
    this.update(this.view);
    let wasConnected = true;
    client.follow(
      this,
      (view) => this.update(view),
      (connected) => {
        if (!connected) showUnlessSaid(this.connection, t("Reconnecting… Nothing is lost."));
        else if (!wasConnected) {
          clearError();
          retryLoads();
        }
        wasConnected = connected;
      },
    );
  }

  /** @param {View} view */
  update(view) {
    if (view.revision < this.view.revision) return;
    const couldGuess = this.view.you?.can_guess && this.board.view?.round === view.round;
    this.view = view;
    if (view.you) this.board.show(view);
    this.draw(view);
    const isBusy = this.board.screen.areOptionsOpen || document.querySelector("dialog[open]");
    if (view.you?.can_guess && !couldGuess && !isBusy) this.board.entry.focus();
  }

  /**
   * Show the view that a move gives, unless the device has changed hands meanwhile.
   * @param {(match: MatchAccess) => Promise<View>} move
   */
  async act(move) {
    const { token } = this;
    const view = await move(this);
    if (token === this.token) this.update(view);
  }

  /**
   * Carry on as the device's other player.
   * @param {MatchAccess["token"]} token
   */
  async switchPlayer(token) {
    const view = await client.viewMatch({ id: this.id, token });
    this.board.token = token;
    this.update(view);
  }

  /**
   * A button whose failure is explained on the page.
   * @param {string} label
   * @param {() => Promise<unknown>} work
   * @param {string} [style]
   */
  button(label, work, style = "") {
    return Object.assign(busyButton(label, this.problem, work), { className: style });
  }

  moveSeatButton() {
    const offer = async () => {
      const link = await roomClient.seatLink(this);
      openDialog(
        t("Move to another device"),
        h(
          "p",
          {},
          t("Open this link there. It works once, within an hour. Keep it to yourself: it is your seat."),
        ),
        await linkElements(t("Private link"), link),
        h("div", { class: "buttons" }, closeButton()),
      );
    };
    return this.button(t("Move to another device"), offer, "link quiet");
  }
}
