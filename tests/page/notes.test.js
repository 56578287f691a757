import assert from "node:assert/strict";
import { test } from "node:test";
import { withCellToggled, withNextMark } from "../../src/bullcow/web/static/board/input/notes.js";
import { claimsIn } from "../../src/bullcow/web/static/coach/claims.js";
import { readStored, writeStored } from "../../src/bullcow/web/static/storage.js";

const EMPTY = { digits: {}, crossed: [] };

test("a digit goes in, out and back to unmarked", () => {
  const once = withNextMark(EMPTY, "7");
  const twice = withNextMark(once, "7");
  assert.deepEqual([once.digits, twice.digits, withNextMark(twice, "7")], [{ 7: "in" }, { 7: "out" }, EMPTY]);
});

test("a cell is crossed out and restored alone", () => {
  const both = withCellToggled(withCellToggled(EMPTY, 1, "3"), 10, "3");
  assert.deepEqual(withCellToggled(both, 1, "3").crossed, ["10:3"]);
});

test("notes become the coach's claims", () => {
  assert.deepEqual(claimsIn({ digits: { 1: "in", 2: "out" }, crossed: ["10:3"] }), [
    { kind: "present", digit: "1", position: null },
    { kind: "absent", digit: "2", position: null },
    { kind: "not_at", digit: "3", position: 10 },
  ]);
});

test("notes last for the visit when the browser's storage is full or damaged", () => {
  const setItem = () => {
    throw new Error("full");
  };
  Object.defineProperty(globalThis, "localStorage", { value: { getItem: () => "{", setItem } });
  assert.equal(readStored("notes:a"), null);
  writeStored("notes:a", EMPTY);
  assert.deepEqual(readStored("notes:a"), EMPTY);
});
