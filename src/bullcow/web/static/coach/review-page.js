// /review/MATCH/ROUND and /review/GAME show the review of a finished game. /review/MATCH/ROUND/SEAT shows a
// host the review of one player's board, and /review/homework/KEY/ITEM/SEAT a teacher that of a pupil's.

/** @import { GameReview } from "../game/types.js" */

import { vocabularyChooser } from "../board/vocabulary.js";
import * as coachClient from "../game/clients/coach.js";
import * as replyClient from "../game/clients/replies.js";
import { ruleSet } from "../game/settings.js";
import { projectorAddress } from "../homework/addresses.js";
import { formatDate, labels } from "../text/formats.js";
import { rich, richPlural, t, tContext } from "../text/messages.js";
import { h, setChildren, setTitle } from "../ui/dom.js";
import { loadStyles } from "../ui/loading.js";
import { goBack, here, step } from "../ui/navigation.js";
import { reviewElement } from "./review.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const parts = here().pathname.split("/").slice(2);
  const [id, round, seat] = parts[0] === "homework" ? parts.slice(1) : parts;
  const pupil = parts[0] === "homework" && { homework: id, item: round, seat };
  const title = h("h1", {}, tContext("heading", "Review"));
  setTitle(t("review"));
  setChildren(main, title, h("p", { class: "quiet" }, t("Thinking…")));
  const styles = ["coach/coach.css", "coach/review.css"].map(loadStyles);
  const [game] = await Promise.all([
    pupil ? replyClient.reviewPupil(pupil) : fetchReview(id, round, seat),
    ...styles,
  ]);
  const about = labels(
    formatDate(game.started_ms),
    ruleSet(game.review.rules).title_with_length,
    game.hinted && t("with help"),
  );
  const [href, label] = pupil
    ? [projectorAddress(pupil), tContext("button", "Project")]
    : ["/", t("Play again")];
  const next = game.mode === "solo" && h("a", { class: "button primary", href }, label);
  const back = game.name
    ? h("a", { href: pupil ? `/homework/${id}` : `/results/${id}` }, t("← Back to the results"))
    : wayBack(game, Boolean(round));
  setChildren(
    main,
    h("div", { class: "review-title" }, title, back),
    h("p", { class: "review-outcome" }, game.name ? theirOutcome(game) : outcome(game)),
    reviewElement(game.review, vocabularyChooser()),
    h("div", { class: "buttons" }, next, h("span", { class: "quiet" }, about)),
  );
}

/** @param {string} id @param {string} [round] @param {string} [seat] whose board a host asks for */
function fetchReview(id, round, seat) {
  if (!round) return coachClient.reviewPastGame(id);
  return seat ? coachClient.reviewSeat({ id }, round, seat) : coachClient.reviewRound({ id }, round);
}

/** @param {GameReview} game */
function theirOutcome({ name, secret }) {
  return rich("This is {name}’s board, and the coach speaks to them. The secret was {secret}.", {
    name: h("bdi", {}, name),
    secret: h("b", {}, secret),
  });
}

/** @param {GameReview} game */
function outcome({ status, secret, review }) {
  const [count, slots] = [review.rows.length, { secret: h("b", {}, secret) }];
  if (status === "solved") {
    return richPlural(
      "You found {secret} in {count} guess.",
      "You found {secret} in {count} guesses.",
      count,
      slots,
    );
  }
  return status === "gave_up"
    ? richPlural(
        "You gave up after {count} guess. The secret was {secret}.",
        "You gave up after {count} guesses. The secret was {secret}.",
        count,
        slots,
      )
    : richPlural(
        "The round ended after {count} guess. The secret was {secret}.",
        "The round ended after {count} guesses. The secret was {secret}.",
        count,
        slots,
      );
}

/**
 * @param {GameReview} game
 * @param {boolean} isFromMatch or else from the history
 */
function wayBack({ mode, day, match_id }, isFromMatch) {
  if (day) return h("a", { href: `/daily?date=${day}` }, t("← Back to the daily number"));
  if (match_id && mode !== "solo") {
    return h(
      "a",
      { href: `/m/${match_id}` },
      mode === "duel" ? t("← Back to the duel") : t("← Back to the room"),
    );
  }
  const { from } = step();
  const isFromLink = from?.startsWith("/open/");
  if (!isFromMatch && !isFromLink) return h("a", { href: "/history" }, t("← Back to History"));
  // A new visit to the solo page starts a new game, and going back shows the finished one.
  const onclick = (/** @type {Event} */ event) => {
    if (from !== "/" && !isFromLink) return;
    event.preventDefault();
    goBack();
  };
  return h("a", { href: isFromLink ? from : "/", onclick }, t("← Back to the game"));
}
