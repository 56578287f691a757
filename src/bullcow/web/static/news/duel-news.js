// News of the player's duels: on the first page for all of them, and in a duel's own tab for that one.

/** @import { View, WatchedDuel } from "../game/types.js" */

import * as client from "../game/client.js";
import { readStored, writeStored } from "../storage.js";
import { h, setChildren } from "../ui/dom.js";
import { duringVisit, repeat } from "../visit.js";
import { drawAttention } from "./attention.js";

const ASK_EVERY_MS = 20_000;
// A tunnel's free plan counts requests, so a page that is hidden, or unused for this long, polls only this
// often.
const IDLE_MS = 600_000;

/** @param {WatchedDuel} duel */
const isUnseen = ({ id, revision, news }) =>
  news && (news.is_your_turn || revision > (readStored(`seen:${id}`) ?? 0));

/**
 * @param {HTMLElement} line
 * @param {WatchedDuel[]} first
 */
export function keepShowingNews(line, first) {
  let shown = "";
  const draw = (/** @type {WatchedDuel[]} */ duels) => {
    const unseen = duels.filter(isUnseen);
    const event = unseen.map(({ id, revision }) => `${id}:${revision}`).join();
    if (event === shown) return;
    shown = event;
    setChildren(
      line,
      unseen.map(({ id, news }) => h("a", { href: `/m/${id}` }, news?.text)),
    );
    drawAttention(unseen[0]?.news?.text, event);
  };
  let [askedAt, usedAt] = [Date.now(), Date.now()];
  const ask = () => {
    askedAt = Date.now();
    // The player did not ask, so a failure is not shown. The next poll may succeed.
    client.watchedDuels({ isQuiet: true }).then(draw, () => {});
  };
  repeat(() => {
    const isInUse = !document.hidden && Date.now() - usedAt < IDLE_MS;
    if (isInUse || Date.now() - askedAt >= IDLE_MS) ask();
  }, ASK_EVERY_MS);
  for (const type of ["pointerdown", "keydown", "visibilitychange"]) {
    document.addEventListener(type, () => (usedAt = Date.now()), duringVisit());
  }
  document.addEventListener("visibilitychange", () => document.hidden || ask(), duringVisit());
  draw(first);
}

/** @param {View} view that of the duel on this page. Looking at it makes its news old */
export function showOwnNews({ id, revision, you }) {
  if (!you) return drawAttention(null);
  if (!document.hidden) writeStored(`seen:${id}`, revision);
  const duel = { id, revision, news: you.news ?? null };
  drawAttention(isUnseen(duel) ? duel.news?.text : null, `${id}:${revision}`);
}
