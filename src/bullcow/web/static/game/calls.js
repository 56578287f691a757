// What calls to the game have in common on either host.

/** @import { Problem } from "./types.js" */

/** In place of a token, this names the second player of a duel on one device. */
export const GUEST = "guest";
/** @type {Record<number, Refusal["kind"]>} */
const KINDS = { 409: "conflict", 422: "invalid" };

/** Sends "waiting", with a promise as its detail, and "signed-out". */
export const events = new EventTarget();

/** @param {Promise<unknown>} answer */
export function reportWaiting(answer) {
  events.dispatchEvent(new CustomEvent("waiting", { detail: answer.catch(() => {}) }));
}

/** A call that did not succeed. Its message is fit to show a player. */
export class Refusal extends Error {
  /** @param {Pick<Problem, "code" | "detail" | "status" | "row">} problem */
  constructor({ code, detail, status, row }) {
    super(detail);
    this.code = code;
    /** The earlier row, when a guess is a repeat. */
    this.row = row;
    /**
     * After "conflict" the caller's view is out of date. After "unanswered" the call may have taken effect.
     * @type {"conflict" | "invalid" | "refused" | "unanswered"}
     */
    this.kind = KINDS[status] ?? (status >= 400 && status < 500 ? "refused" : "unanswered");
  }
}
