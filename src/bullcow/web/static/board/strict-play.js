// Strict play: a guess that contradicts a row is refused. The game counts a refusal as help.

import * as client from "../game/solo-client.js";
import { readStored, writeStored } from "../storage.js";
import { t } from "../text/messages.js";
import { h } from "../ui/dom.js";

export class StrictPlay {
  /** @type {HTMLInputElement} */
  #box = h("input", {
    type: "checkbox",
    checked: readStored("strict"),
    onchange: () => writeStored("strict", this.#box.checked),
  });
  element = h(
    "label",
    { class: "option quiet" },
    this.#box,
    t("Strict play: refuse a guess that contradicts a row. A refusal counts as help."),
  );

  /**
   * @param {import("../game/client.js").MatchAccess} match
   * @param {string} guess
   * @param {import("./guess-table.js").GuessTable} table
   */
  async check(match, guess, table) {
    const broken = this.#box.checked && table.clues.length > 0 && (await client.checkStrictly(match, guess));
    if (!broken) return;
    table.highlight([broken.row]);
    throw new Error(t("That contradicts row {row}. {why}", { row: broken.row, why: broken.text }));
  }
}
