// The field for a guess, with its keypad. It checks nothing: the game says what is legal.

/** @import { RuleSet } from "../../game/settings.js" */

import { Refusal } from "../../game/client.js";
import { readStored, writeStored } from "../../storage.js";
import { t, tContext } from "../../text/messages.js";
import { h, newId } from "../../ui/dom.js";
import { clearError, errorLine, retryLoads, showError } from "../../ui/errors.js";
import { digitOf, isTaken, onStrayKey } from "../../ui/typing.js";
import { duringVisit } from "../../visit.js";
import { Keypad } from "./keypad.js";

// Every key has this code while an input method is handling it.
const IME_KEY = 229;

export class GuessEntry {
  /**
   * The guesses that Up recalls, oldest first.
   * @type {string[]}
   */
  earlier = [];
  /** It settles once every guess that was submitted has counted, or one has failed. */
  allSent = Promise.resolve();
  /** How far back Up has gone, and what was in the field before. @type {{ back: number, typed: string } | null} */
  #recalled = null;
  /** Guesses sent or waiting their turn. Their text stays in the field until they count. @type {string[]} */
  #sending = [];
  /** The field's text when it was last refused, until it is edited. @type {string | null} */
  #refusedText = null;
  #sendingLine = h("p", { class: "sending quiet if-slow", hidden: true });
  #digits = 0;
  onFirstDigit = () => {};
  /** @type {`draft:${string}`} */
  #draftKey = "draft:";

  /**
   * @param {(text: string) => Promise<void>} send throws to refuse
   * @param {{ label?: string, button?: string, }} [options]
   */
  constructor(send, { label = t("Your guess"), button = tContext("button", "Guess") } = {}) {
    this.send = send;
    this.problem = errorLine();
    this.problem.id = newId();
    this.input = h("input", {
      id: newId(),
      type: "text",
      class: "code",
      // On a touch screen the keypad stands in for the system's keyboard, which would cover the clues.
      inputmode: matchMedia("(any-pointer: coarse)").matches ? "none" : "numeric",
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      "aria-describedby": this.problem.id,
      onkeydown: (event) => this.#onKey(event),
      oninput: () => this.#onEdit(),
    });
    const submit = (/** @type {Event} */ event) => this.#submit(event);
    this.keypad = new Keypad(
      (digit) => this.#tap(digit),
      h("button", { class: "primary send", onclick: submit }, button),
    );
    /** The field is drawn as the next row, under this number. */
    this.turn = h("span", { class: "turn", "aria-hidden": "true" });
    this.element = h(
      "form",
      { class: "entry", onsubmit: submit },
      h(
        "div",
        { class: "entry-line" },
        this.turn,
        this.input,
        h("label", { for: this.input.id, class: "quiet" }, label),
        h("button", { type: "submit", class: "primary" }, button),
      ),
      this.#sendingLine,
      this.problem,
    );
    this.#takeAllTyping();
  }

  /**
   * @param {RuleSet} rules
   * @param {string} key names the board, to keep a half-typed guess over a reload
   */
  reset(rules, key) {
    this.#digits = rules.digits;
    this.#draftKey = `draft:${key}`;
    this.input.value = readStored(this.#draftKey) ?? "";
    this.keypad.reset(rules.alphabet);
    this.#onEdit();
  }

  /** @param {string} key the board's new name */
  moveTo(key) {
    writeStored(this.#draftKey, null);
    this.#draftKey = `draft:${key}`;
    this.input.value ||= readStored(this.#draftKey) ?? "";
    this.#onEdit();
  }

  /** @param {string} text */
  fill(text) {
    this.input.value = text;
    this.#onEdit();
  }

  focus() {
    this.input.focus({ preventScroll: true });
  }

  /** @param {string} guess has counted, and leaves the field. What was typed after it stays. */
  drop(guess) {
    if (this.input.value.startsWith(guess)) this.input.value = this.input.value.slice(guess.length);
    this.#onEdit();
  }

  /** Crossing out a cell or reading a hint moves the focus, and the next guess is typed all the same. */
  #takeAllTyping() {
    const isShown = () => this.input.offsetParent !== null;
    onStrayKey((event) => {
      if (!isShown() || (event.key === "Tab" && !this.#isReadyForTab())) return;
      this.focus();
      event.preventDefault();
      if (event.key === "Backspace" || digitOf(event)) this.#type(digitOf(event) ?? "");
      else this.#submit(event);
    });
    const onPaste = (/** @type {Event} */ { target }) => {
      if (isShown() && target instanceof Element && !isTaken(target)) this.focus();
    };
    addEventListener("paste", onPaste, duringVisit());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || event.keyCode === IME_KEY) {
      if (event.key === "Enter") event.preventDefault();
      return;
    }
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = digitOf(event);
    if (digit && digit !== event.key) {
      event.preventDefault();
      this.#type(digit);
    } else if (event.key === "Tab" && this.#isReadyForTab()) {
      this.#submit(event);
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      this.#recall(event.key === "ArrowUp" ? 1 : -1);
    }
  }

  /** After a refusal Tab moves on, or a keyboard could never leave the field. */
  #isReadyForTab() {
    const text = this.#unsentText();
    return text.match(/\p{Nd}/gu)?.length === this.#digits && text !== this.#refusedText;
  }

  /** @param {number} step 1 for an earlier guess, -1 for a later one */
  #recall(step) {
    const { back, typed } = this.#recalled ?? { back: 0, typed: this.input.value };
    const text = [typed, ...[...this.earlier].reverse()][back + step];
    if (text === undefined || this.#sending.length) return;
    this.fill(text);
    this.#recalled = { back: back + step, typed };
  }

  /** A refused guess with no room left gives way to the next, or it would have to be erased key by key. @param {string} digit */
  #tap(digit) {
    const { value, selectionStart } = this.input;
    if (digit && value === this.#refusedText && (selectionStart ?? 0) >= this.#digits) this.input.value = "";
    this.#type(digit);
  }

  /** @param {string} digit or nothing, to erase */
  #type(digit) {
    const end = this.input.selectionEnd ?? 0;
    let start = this.input.selectionStart ?? 0;
    if (!digit && start === end) start = Math.max(0, start - 1);
    this.input.setRangeText(digit, start, end, "end");
    this.#onEdit();
  }

  clearRefusal() {
    this.#refusedText = null;
    this.problem.textContent = "";
    this.input.removeAttribute("aria-invalid");
  }

  #onEdit() {
    if (this.input.value.length === 1) this.onFirstDigit();
    this.#recalled = null;
    this.clearRefusal();
    writeStored(this.#draftKey, this.input.value || null);
  }

  /** What was typed after the guesses that are still being sent. */
  #unsentText() {
    const sending = this.#sending.join("");
    return this.input.value.slice(this.input.value.startsWith(sending) ? sending.length : 0);
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const text = this.#unsentText();
    this.input.focus({ preventScroll: true });
    // An empty guess is usually the second half of a doubled Enter.
    if (!text.trim()) return;
    if (this.#sending.push(text) === 1) this.allSent = this.#sendAll();
    this.#showSending();
  }

  #showSending() {
    this.#sendingLine.hidden = !this.#sending.length;
    this.#sendingLine.textContent = this.#sending.length
      ? t("Checking {guess}…", { guess: this.#sending.join(", ") })
      : "";
  }

  async #sendAll() {
    clearError();
    try {
      for (; this.#sending.length; this.#sending.shift()) {
        const [next] = this.#sending;
        this.#showSending();
        await this.send(next);
        this.drop(next);
      }
      retryLoads();
    } catch (error) {
      this.#sending = [];
      showError(this.problem, error);
      // Without an answer nothing is wrong with the guess, and Tab sends it again.
      if (!(error instanceof Refusal && error.kind === "unanswered")) {
        this.#refusedText = this.input.value;
        this.input.setAttribute("aria-invalid", "true");
      }
    }
    this.#showSending();
  }
}
