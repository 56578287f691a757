import assert from "node:assert/strict";
import { test } from "node:test";
import { VOCABULARIES } from "../../src/bullcow/web/static/board/vocabulary.js";
import { endingText } from "../../src/bullcow/web/static/ending/wording.js";
import { settings } from "../../src/bullcow/web/static/game/settings.js";
import { describePastGame } from "../../src/bullcow/web/static/history/past-game.js";
import {
  duelHeadline,
  partyHeadline,
  sharedDeviceHeadline,
} from "../../src/bullcow/web/static/room/headlines.js";
import { guessCountText } from "../../src/bullcow/web/static/room/party/players.js";
import * as formats from "../../src/bullcow/web/static/text/formats.js";

test("English formats", () => {
  assert.equal(formats.formatNumber(4536), "4,536");
  assert.deepEqual([0.5, -0.126].map(formats.formatSigned), ["+0.50", "−0.13"]);
  assert.equal(formats.formatPercent(0.506), "51%");
  assert.equal(formats.formatMegabytes(40_000_000), "40 MB");
  assert.equal(formats.formatDate("2027-03-01"), "1 March 2027");
  assert.equal(formats.withCommas(["012", "345", "678"]), "012, 345, 678");
  assert.equal(formats.sentences("A.", false, "", "B."), "A. B.");
});

test("each vocabulary words a score, and reads it back from its columns", () => {
  const score = { bulls: 1, cows: 2 };
  const vocabularies = Object.values(VOCABULARIES);
  assert.deepEqual(
    vocabularies.map(({ describe }) => describe(score)),
    ["1 bull, 2 cows", "Digits 3, Order 1"],
  );
  for (const { columns, read } of vocabularies)
    assert.deepEqual(read(...columns.map(({ of }) => of(score))), score);
});

test("a board's ending", () => {
  const text = (mode, you) =>
    [endingText(mode, { clues: [1, 2], secret: "2758", ...you }, "2758").text].flat().join("");
  assert.equal(text("solo", { status: "solved", clues: [1] }), "You found 2758 in 1 guess.");
  assert.equal(text("solo", { status: "gave_up", hinted: true }), "You gave up after 2 guesses, with hints.");
  assert.equal(text("together", { status: "solved" }), "Together you found 2758 in 2 guesses.");
  assert.equal(text("race", { status: "playing" }), "The round ended after 2 guesses.");
  assert.equal(
    text("race", { status: "gave_up", secret: null }),
    "You will see the secret when the round ends.",
  );
});

test("a duel's headline", () => {
  const duel = (status, ann, bob, you = { seat: 1, can_guess: true }) => ({
    status,
    you,
    seats: [
      { seat: 1, name: "Ann", ...ann },
      { seat: 2, name: "Bob", ...bob },
    ],
  });
  assert.equal(
    duelHeadline(duel("playing", {}, { status: "solved", guesses: 1 })),
    "Bob found yours in 1 guess.",
  );
  assert.equal(duelHeadline(duel("playing", {}, { status: "gave_up" })), "Bob gave up. Solve it to win.");
  assert.equal(
    duelHeadline(duel("finished", {}, { place: 1 })),
    "Bob wins. You can still finish your board.",
  );
  assert.equal(
    duelHeadline(duel("finished", { place: 1 }, { place: 1, offers_rematch: true })),
    "It is a draw. Bob offers a rematch.",
  );
  assert.equal(
    duelHeadline(duel("finished", { place: 1, offers_rematch: true }, {})),
    "You win! You have offered a rematch.",
  );
  assert.equal(duelHeadline(duel("finished", { place: 1, offers_rematch: true }, {}, null)), "Ann wins.");
  assert.equal(sharedDeviceHeadline(duel("finished", { place: 1 }, {})), "Ann wins. This is Ann’s board.");
});

test("a party's headline", () => {
  const view = { you: null, mode: "together", seats: [] };
  const room = { host: { seat: 1 }, setter: null, clues: [{ guess: "2758" }], secret: "2758" };
  assert.equal(
    partyHeadline({ ...view, status: "playing" }, room, false),
    "The computer has set a number. Find it on one shared board.",
  );
  const solved = "Solved in 1 guess! The number was 2758.";
  assert.equal(partyHeadline({ ...view, status: "finished" }, room, true), solved);
  assert.equal(
    partyHeadline({ ...view, status: "finished" }, room, false),
    `${solved} You can join if the host starts another.`,
  );
});

test("a player's count of guesses", () => {
  assert.equal(guessCountText("race", { guesses: 3, place: 1, status: "solved" }), "3");
  assert.equal(guessCountText("race", { guesses: null, place: null, status: "solved" }), "(solved)");
  assert.equal(guessCountText("together", { guesses: 0, place: null, status: "gave_up" }), "0 (left)");
});

test("a past game", () => {
  const rules = { name: "classic", digits: 3 };
  const titled = (title) => ({ lengths: [3], alphabets: [], summaries: [], titles_with_length: [title] });
  settings.variants = {
    classic: titled("Classic, 3 digits"),
    classic5: titled("Junior (1–5), 3 digits"),
    classic6: titled("Classic, 3 of 6"),
  };
  const game = { rules, started_ms: new Date(2027, 2, 5).getTime(), guesses: 4, review: "ready" };
  assert.deepEqual(
    [5, 6].map((symbols) => describePastGame({ ...game, rules: { ...rules, symbols } }).details),
    ["5 March 2027 · Junior (1–5), 3 digits", "5 March 2027 · Classic, 3 of 6"],
  );
  assert.deepEqual(describePastGame({ ...game, mode: "duel", result: "lost", review: "later" }), {
    outcome: "Unsolved after 4",
    details: "5 March 2027 · Classic, 3 digits · Duel lost",
    remarks: "Its review comes once its number is known.",
  });
  assert.deepEqual(
    describePastGame({ ...game, status: "solved", hinted: true, day: "2027-03-01", practice: true }),
    {
      outcome: "Solved in 4, with hints",
      details: "5 March 2027 · Classic, 3 digits · Daily",
      remarks: "Practice for 1 March 2027: not counted in the streak.",
    },
  );
});
