// Without a browser's storage. Real tabs take turns in tests/web/test_starting_page.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { oneTabAtATime } from "../../src/bullcow/web/static/game/server/identity.js";

function setGlobals(navigator, indexedDB) {
  Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
  globalThis.indexedDB = indexedDB;
}

function refuse() {
  throw new DOMException("Storage is blocked.", "SecurityError");
}

function failLater() {
  const opening = {};
  queueMicrotask(() => opening.onerror());
  return opening;
}

for (const [trouble, navigator, indexedDB] of [
  ["locks are refused", { locks: { request: async () => refuse() } }],
  ["there is no database", {}],
  ["the database is refused", {}, { open: refuse }],
  ["the database does not open", {}, { open: failLater }],
]) {
  test(`the task runs once and at once if ${trouble}`, async (context) => {
    context.mock.timers.enable({ apis: ["setTimeout"] });
    setGlobals(navigator, indexedDB);
    const task = context.mock.fn(async () => "done");
    assert.equal(await oneTabAtATime(task), "done");
    assert.equal(task.mock.callCount(), 1);
  });
}

test("a turn that never comes is not awaited for ever", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  setGlobals({}, { open: () => ({}) });
  const result = oneTabAtATime(async () => "done");
  context.mock.timers.tick(35_000);
  assert.equal(await result, "done");
});

test("a task that fails gives up its turn, and its error is passed on", async () => {
  let held;
  setGlobals({ locks: { request: (_name, hold) => (held = hold()) } });
  await assert.rejects(
    oneTabAtATime(async () => refuse()),
    { name: "SecurityError" },
  );
  await assert.doesNotReject(held);
});
