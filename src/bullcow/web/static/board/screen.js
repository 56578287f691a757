// The layout of every board: one screen that does not scroll. screen.css has a plan of it.

/** @import { RuleSet } from "../game/settings.js" */
/** @import { GuessEntry } from "./input/guess-entry.js" */
/** @import { GuessTable } from "./guess-table.js" */

import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";
import { closeOnBack } from "../ui/navigation.js";
import { closeWhenLeft } from "../ui/popover.js";
import { onLeave } from "../visit.js";
import { Notepad } from "./input/notepad.js";

// A larger grid would leave a phone too few rows, so it waits to be asked for.
const MAX_LENGTH_WITH_OPEN_GRID = 5;

export class Screen {
  /** The heading, and lines that are always in sight. */
  top = h("div", { class: "top" });
  /** Text for the space that the rows do not need yet. Each child is shown whole or not at all. */
  spare = h("div", { class: "spare" });
  /** A phone has these behind the button that names the game. A child of the class "later" follows the notepad. */
  options = h("div", { class: "options", tabindex: "-1" });
  optionsButton = h("button", { class: "game-name", onclick: () => this.showOptions(!this.areOptionsOpen) });
  notesButton = h("button", { class: "narrow-only", onclick: () => this.#toggleNoting() }, t("Notes"));
  gridButton = h("button", { class: "narrow-only", onclick: () => this.#toggleGrid() }, t("Grid"));
  actions = h("div", { class: "actions" }, this.notesButton, this.gridButton);
  /** The panel that has the keypad's place on a phone. @type {HTMLElement | null} */
  panel = null;
  /** In deranged only places are unknown, so the grid stands with the keypad and not in its place. */
  #isPlayedOnGrid = false;
  #wantsGrid = false;
  /** @type {HTMLElement | null} */
  #inPlaceOfKeypad = null;

  /** @param {GuessTable} table @param {GuessEntry} entry */
  constructor(table, entry) {
    const { keypad } = entry;
    this.entry = entry;
    this.notepad = new Notepad(({ digits }) => {
      table.mark(digits);
      keypad.mark(digits);
    });
    keypad.onNote = (digit) => this.notepad.press(0, digit);
    this.rows = h("div", { class: "rows", tabindex: "0", role: "group", "aria-label": t("Latest rows") });
    this.rows.append(table.element);
    // The layout keeps the newest row in view, unless the player has scrolled back.
    table.onNewRows = () => this.rows.scrollTo(0, 0);
    this.notingHelp = h(
      "p",
      { class: "quiet narrow-only" },
      t("Press a digit to mark it in, again for out."),
    );
    this.sheet = h("div", { class: "score-sheet" }, this.rows, entry.element, this.notingHelp, this.spare);
    this.notepad.element.classList.add("panel");
    const done = h("button", { class: "primary narrow-only done" }, t("Done"));
    this.options.append(done);
    this.element = h(
      "div",
      { class: "screen" },
      h("div", { class: "play" }, this.top, this.sheet, keypad.element, this.actions),
      h("div", { class: "side" }, this.options, this.notepad.element),
    );
    entry.input.addEventListener("click", () => this.showKeypad());
    this.options.addEventListener("click", ({ target }) => {
      if (!this.areOptionsOpen || !(target instanceof HTMLButtonElement)) return;
      this.showOptions(false);
      this.optionsButton.focus();
    });
    closeWhenLeft(this.optionsButton, this.options, () => this.showOptions(false));
    onLeave(() => this.fillWindow(false));
    this.showOptions(false);
    this.show(null);
  }

  /** @param {boolean} isOn false while the page shows something else, and scrolls as usual */
  fillWindow(isOn = true) {
    document.body.classList.toggle("one-screen", isOn);
    const brand = document.querySelector(".brand");
    brand?.classList.toggle("short", isOn);
    if (!isOn) this.optionsButton.remove();
    else if (!this.optionsButton.isConnected) brand?.after(this.optionsButton);
  }

  /** @param {string} name of the present game, in a few words */
  setName(name) {
    this.optionsButton.replaceChildren(h("span", {}, name));
  }

  /** @param {RuleSet} rules */
  setRules({ alphabet, digits, repeats }) {
    this.#isPlayedOnGrid = !repeats && alphabet.length === digits;
    this.#wantsGrid = this.#isPlayedOnGrid && digits <= MAX_LENGTH_WITH_OPEN_GRID;
    this.element.classList.toggle("on-grid", this.#isPlayedOnGrid);
    const hasPegs = repeats && alphabet.length < 10;
    this.element.classList.toggle("pegs", hasPegs);
    // The digits alone are enough to play with.
    if (hasPegs) loadStyles("board/pegs.css").catch(() => {});
    this.element.style.setProperty("--length", `${digits}`);
    this.showKeypad();
  }

  /** @param {boolean} canType once it is false, the entry, the keypad, the notes and the spare text are put away */
  allowTyping(canType) {
    const { entry, notepad, notesButton, gridButton } = this;
    for (const part of [
      entry.element,
      entry.keypad.element,
      notepad.element,
      notesButton,
      gridButton,
      this.spare,
    ])
      part.hidden = !canType;
    if (!canType) this.show(this.panel);
  }

  /** @param {HTMLElement} panel can then be shown in the keypad's place. A wide screen shows all that are not hidden */
  addPanel(panel) {
    panel.classList.add("panel");
    this.entry.keypad.element.before(panel);
  }

  /** @param {HTMLElement | null} panel */
  show(panel, isNoting = false) {
    if (!isNoting) panel ??= this.#inPlaceOfKeypad;
    const isGrid = panel === this.notepad.element;
    this.panel?.classList.remove("shown");
    this.panel = panel;
    panel?.classList.add("shown");
    const isGridWithKeypad = isGrid && this.#isPlayedOnGrid && !this.#inPlaceOfKeypad;
    this.element.classList.toggle("with-keypad", !panel || isGridWithKeypad);
    this.rows.classList.remove("only-cited");
    this.entry.keypad.isNoting = isNoting;
    this.notingHelp.hidden = !isNoting;
    this.notesButton.setAttribute("aria-pressed", `${isNoting}`);
    this.gridButton.setAttribute("aria-pressed", `${isGrid}`);
    for (const button of this.element.querySelectorAll("[aria-controls]"))
      button.setAttribute("aria-expanded", `${button.getAttribute("aria-controls") === panel?.id}`);
  }

  showKeypad() {
    this.show(this.#inPlaceOfKeypad ?? (this.#wantsGrid ? this.notepad.element : null));
  }

  /** @param {HTMLElement | null} panel is shown wherever the keypad would be, except for making notes */
  replaceKeypad(panel) {
    if (panel === this.#inPlaceOfKeypad) return;
    this.#inPlaceOfKeypad = panel;
    this.showKeypad();
  }

  get areOptionsOpen() {
    return this.options.hasAttribute("open");
  }

  /** @param {boolean} isOpen */
  showOptions(isOpen) {
    this.options.toggleAttribute("open", isOpen);
    this.optionsButton.setAttribute("aria-expanded", `${isOpen}`);
    if (!isOpen) return;
    this.options.focus();
    closeOnBack(this.options, () => this.showOptions(false));
  }

  #toggleNoting() {
    this.show(null, !this.entry.keypad.isNoting);
  }

  #toggleGrid() {
    const opens = this.panel !== this.notepad.element;
    this.#wantsGrid = opens && this.#isPlayedOnGrid;
    this.show(opens ? this.notepad.element : null);
  }
}
