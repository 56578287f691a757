import assert from "node:assert/strict";
import { test } from "node:test";

import { ScoreEntry } from "../../src/bullcow/web/static/solve/score-entry.js";

/** In `keys`, < is Backspace, ! a refusal, and > a move to the second count. */
function after(texts, keys) {
  const entry = new ScoreEntry(texts);
  for (const key of keys) {
    if (key === "<") entry.erase();
    else if (key === "!") entry.startOver();
    else if (key === ">") entry.moveTo(1);
    else entry.type(key);
  }
  return entry.texts.join();
}

test("two counts take a digit each", () => {
  const typed = { "4!40": "4,0", "1>2": "1,2", "13<2": "1,2", "13<<<20": "2,0", 123: "3,", "１٢": "1,2" };
  for (const [keys, texts] of Object.entries(typed)) assert.equal(after(["", ""], keys), texts, keys);
});

test("a score that is being changed is replaced whole, or in the count moved to", () => {
  assert.equal(after(["1", "2"], "0"), "0,");
  assert.equal(after(["1", "2"], ">0"), "1,0");
  assert.equal(after(["1", "2"], "<0"), "1,0");
});

test("a lone count takes two digits", () => {
  const typed = { 10: "10", 40: "40", "10<": "1", "1!0": "0", "9<8": "8", 102: "2" };
  for (const [keys, texts] of Object.entries(typed)) assert.equal(after([""], keys), texts, keys);
});

test("the keys of the score in hand are kept, in case a label follows", () => {
  const entry = new ScoreEntry(["1", "2"]);
  for (const digit of "123") entry.type(digit);
  entry.typeSeparator(" ");
  assert.equal(entry.typed, "3 ");
  entry.erase();
  assert.equal(entry.typed, "");
});

test("after a press, typing fills the count that is missing", () => {
  const entry = new ScoreEntry(["", ""]);
  entry.choose(1, "2");
  entry.type("1");
  assert.deepEqual(entry.texts, ["1", "2"]);
});
