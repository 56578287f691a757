import assert from "node:assert/strict";
import { test } from "node:test";

const catalogue = {
  "{name} wins.": "Побеждает {name}.",
  "button\x04Guess": "Ход",
  "{count} guess": { one: "{count} ход", few: "{count} хода", many: "{count} ходов", other: "{count} хода" },
};
globalThis.document = {
  documentElement: { lang: "ru" },
  getElementById: () => ({ textContent: JSON.stringify(catalogue) }),
};
const { rich, t, tContext, tPlural } = await import("../../src/bullcow/web/static/text/messages.js");
const { formatDate, formatNumber } = await import("../../src/bullcow/web/static/text/formats.js");

test("a slot's value is never read as a template", () => {
  assert.equal(t("{name} wins.", { name: "{name} $&" }), "Побеждает {name} $&.");
});

test("an element stays an element, where the language puts it", () => {
  const name = {};
  assert.equal(rich("{name} wins.", { name })[1], name);
});

test("a context tells two uses of a word apart", () => {
  assert.deepEqual([tContext("button", "Guess"), t("Guess")], ["Ход", "Guess"]);
});

test("plurals follow the language, or English where there is no translation", () => {
  const guesses = [21, 3, 11].map((count) => tPlural("{count} guess", "{count} guesses", count));
  assert.deepEqual(guesses, ["21 ход", "3 хода", "11 ходов"]);
  assert.equal(tPlural("{count} day", "{count} days", 21), "21 days");
});

test("numbers and dates follow the language", () => {
  assert.equal(formatNumber(5.25, 2), "5,25");
  assert.match(formatDate("2027-03-13"), /^13 марта 2027/);
});
