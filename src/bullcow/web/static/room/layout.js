// A room is one screen for whoever has a board in it, and a page that scrolls for everyone else.

/** @import { Child } from "../ui/dom.js" */
/** @import { MatchSession } from "./session.js" */

import { ruleSet } from "../game/settings.js";
import { t } from "../text/messages.js";
import { CachedRegion } from "../ui/cached-region.js";
import { h, newId, setChildren } from "../ui/dom.js";

export class RoomLayout {
  title = h("h1");
  rulesLine = h("p", { class: "rules-line" });
  headline = new CachedRegion(h("p", { class: "headline", role: "status" }));
  /** One line on the other players, which is always in sight. */
  standing = h("p", { class: "standing" });
  /** What that line opens to. */
  others = h("div", { class: "others panel", tabindex: "0", role: "group" });
  /** It has the keypad's place once there is nothing to type, and the board's own ending comes last in it. */
  result = h("div", { class: "result", hidden: true });
  #extras = h("div", { class: "later" });
  #opener = h("button", { class: "opener narrow-only" });
  #banner = h("div", { class: "banner" });
  /** @type {"page" | "board" | null} */
  #shown = null;
  #wasOver = false;

  /** @param {HTMLElement} main @param {MatchSession} session */
  constructor(main, session) {
    this.main = main;
    this.session = session;
    const { screen, ending } = session.board;
    this.screen = screen;
    ending.classList.remove("panel");
    this.result.append(ending);
    screen.addPanel(this.result);
    screen.notepad.element.after(this.others);
    screen.options.append(this.#extras);
    this.opens(this.#opener, this.others);
  }

  /** @param {string} name of what the standing opens to */
  nameOthers(name) {
    for (const part of [this.#opener, this.others]) part.setAttribute("aria-label", name);
  }

  /**
   * Let a button show a panel in the keypad's place, and put it away again.
   * @param {HTMLElement} button
   * @param {HTMLElement} panel
   */
  opens(button, panel) {
    const { screen } = this;
    panel.id ||= newId();
    button.setAttribute("aria-controls", panel.id);
    button.setAttribute("aria-expanded", "false");
    button.addEventListener("click", () =>
      screen.panel === panel ? screen.showKeypad() : screen.show(panel),
    );
    return button;
  }

  /** @param {() => Child[]} arrange gives what follows the headline. It is called only on a change of layout */
  showPage(arrange) {
    if (this.#shown === "page") return;
    this.#shown = "page";
    this.screen.fillWindow(false);
    const { title, rulesLine, headline, session } = this;
    setChildren(this.main, title, rulesLine, headline.element, session.connection, arrange());
  }

  /**
   * @param {boolean} canType
   * @param {() => Child} arrange fills the panels on a change of layout, and gives what follows the options
   */
  showBoard(canType, arrange) {
    const { screen, session } = this;
    const { rules } = session.view;
    screen.setName(t("{game} · {length}", { game: ruleSet(rules).title, length: rules.digits }));
    const isOver = session.view.status === "finished";
    this.result.hidden = canType && !isOver;
    screen.replaceKeypad(canType ? null : this.result);
    if (this.result.hidden && screen.panel === this.result) screen.showKeypad();
    if (isOver && !this.#wasOver && !canType) screen.show(this.result);
    this.#wasOver = isOver;
    if (this.#shown === "board") return;
    this.#shown = "board";
    setChildren(this.#extras, arrange());
    setChildren(this.#banner, this.standing, this.headline.element, this.#opener);
    setChildren(screen.top, this.title, this.#banner);
    screen.spare.before(session.connection, session.problem);
    setChildren(this.main, screen.element);
    screen.fillWindow();
  }
}

/**
 * A box that scrolls from its end, so that the newest row is in view.
 * @param {import("../board/guess-table.js").GuessTable} table
 */
export function latestRows(table) {
  const attributes = { class: "latest-rows", tabindex: "0", role: "group", "aria-label": t("Latest rows") };
  const box = h("div", attributes, table.element);
  table.onNewRows = () => box.scrollTo(0, 0);
  return box;
}
