import assert from "node:assert/strict";
import { test } from "node:test";
import * as client from "../../src/bullcow/web/static/game/client.js";
import * as historyClient from "../../src/bullcow/web/static/game/clients/history.js";
import * as roomClient from "../../src/bullcow/web/static/game/clients/rooms.js";

/** Answer every request with `response`, and give back the arguments of each call to fetch. */
function answerWith(context, response) {
  const { mock } = context.mock.method(globalThis, "fetch", async () => response());
  return () => mock.calls.map((call) => call.arguments);
}

test("values are escaped into the path, and the rest form the query", async (context) => {
  const requests = answerWith(context, () => Response.json({ id: "found" }));
  assert.deepEqual(await roomClient.findRoom("a/b?"), { id: "found" });
  await roomClient.removePlayer({ id: "m" }, 3);
  await historyClient.history("2027-03-01", 20);
  assert.deepEqual(
    requests().map(([path, { method }]) => [method, path]),
    [
      ["GET", "/api/v1/rooms/a%2Fb%3F"],
      ["DELETE", "/api/v1/matches/m/seats/3"],
      ["GET", "/page/history?today=2027-03-01&skip=20"],
    ],
  );
});

test("cookies always go, for a proxy's login, and a header names any other caller", async (context) => {
  const requests = answerWith(context, () => Response.json({}));
  for (const token of [undefined, null, "other"]) await client.viewMatch({ id: "m", token });
  assert.deepEqual(
    requests().map(([, { credentials, headers }]) => [
      credentials,
      headers.Authorization,
      headers["Bullcow-Spectator"],
    ]),
    [
      [undefined, undefined, undefined],
      [undefined, undefined, "1"],
      [undefined, "Bearer other", undefined],
    ],
  );
});

for (const [status, kind] of [
  [409, "conflict"],
  [422, "invalid"],
  [403, "refused"],
  [503, "unanswered"],
]) {
  test(`a ${status} is a refusal of the kind "${kind}"`, async (context) => {
    answerWith(context, () => Response.json({ status, code: "why", detail: "No.", row: 2 }, { status }));
    await assert.rejects(client.giveUp({ id: "m" }, 1), { kind, code: "why", message: "No.", row: 2 });
  });
}

test("a proxy's error page counts as no answer", async (context) => {
  answerWith(context, () => new Response("<h1>Bad gateway</h1>", { status: 502 }));
  await assert.rejects(historyClient.exportHistory(), {
    kind: "unanswered",
    message: /Cannot reach the server/,
  });
});

test("a request that gets no answer is given up after 15 seconds", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { mock } = context.mock.method(globalThis, "fetch", (_, { signal }) => {
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  });
  const answer = client.viewMatch({ id: "m" });
  context.mock.timers.tick(14_999);
  assert.equal(mock.calls[0].arguments[1].signal.aborted, false);
  context.mock.timers.tick(1);
  await assert.rejects(answer, { kind: "unanswered" });
});
