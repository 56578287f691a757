// Requests to the server, for this folder only.

/** @import { Problem, Routes } from "./types.js" */

import { locale, t } from "../text/messages.js";

/** This stands for the token of the second player in a duel on one device. */
export const GUEST = "guest";
const TIMEOUT_MS = 15_000;
/** @type {Record<number, Refusal["kind"]>} */
const KINDS = { 409: "conflict", 422: "invalid" };

/** @type {(answer: Promise<unknown>) => unknown} */
let requestListener = () => {};

/** @param {typeof requestListener} listener is given each request's answer to come */
export function onRequest(listener) {
  requestListener = listener;
}

/** It dispatches "signed-out" when the server no longer knows this browser's player. */
export const identity = new EventTarget();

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

/**
 * @template Body
 * @typedef {object} Options
 * @property {string} [id] fills {id} in the path
 * @property {string | null} [token] another player's; null for nobody; left out for this browser's
 * @property {Record<string, string | number>} [params] fill the rest of the path; the others are the query
 * @property {Body} [body]
 * @property {Blob} [file] is sent in place of a body
 * @property {number} [timeoutMs]
 * @property {boolean} [isQuiet] the player did not ask for it, so they are not shown that it is waiting
 */

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Options<Routes[Route]["body"]>} [options]
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export function request(route, options) {
  return send(route, options ?? {}, (response) => response.json());
}

/**
 * @template Answer
 * @param {keyof Routes} route
 * @param {Options<unknown>} options
 * @param {(response: Response) => Promise<Answer>} read
 */
export async function send(route, options, read) {
  const { id = "", token, params, body, file, timeoutMs = TIMEOUT_MS, isQuiet } = options;
  const [method, template] = route.split(" ");
  const query = new URLSearchParams(Object.entries(params ?? {}).map(([name, value]) => [name, `${value}`]));
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = query.get(name) ?? id;
    query.delete(name);
    return encodeURIComponent(value);
  });
  const isOwn = token === undefined || token === GUEST;
  /** @type {Problem | undefined} */
  let problem;
  let status = 0;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const answer = fetch(String(query) ? `${path}?${query}` : path, {
      method,
      headers: { "Content-Type": "application/json", "Bullcow-Language": locale, ...identifying(token) },
      body: file ?? JSON.stringify(body),
      signal: timeout.signal,
    });
    if (!isQuiet) requestListener(answer.catch(() => {}));
    const response = await answer;
    if (response.ok) return await read(response);
    status = response.status;
    problem = await response.json();
    if (isOwn && problem?.code === "unknown_player") identity.dispatchEvent(new Event("signed-out"));
  } catch {
    // There was no answer, or it was a proxy's own error page.
  } finally {
    clearTimeout(timer);
  }
  throw new Refusal(problem?.code ? problem : unexplained(status));
}

/** A failure that the server has not worded. @param {number} status a proxy's, or 0 for no answer */
function unexplained(status) {
  if (status === 413) {
    const detail = t(
      "A proxy in front of the server refused this as too large. Whoever runs the server can raise its limit.",
    );
    return { code: "too_large", detail, status };
  }
  return {
    code: "unreachable",
    detail: t("Cannot reach the server. Nothing is lost: try again."),
    status: 0,
  };
}

/**
 * Cookies go with every request, since a proxy's login needs its own. These headers overrule the game's.
 * @param {string | null | undefined} token
 * @returns {Record<string, string>}
 */
function identifying(token) {
  if (token === null) return { "Bullcow-Spectator": "1" };
  if (token === GUEST) return { "Bullcow-Guest": "1" };
  return token ? { Authorization: `Bearer ${token}` } : {};
}
