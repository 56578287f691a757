// Requests to the server.

/** @import { Options } from "../call-types.js" */
/** @import { Problem, Routes } from "../types.js" */

import { locale, t } from "../../text/messages.js";
import { events, GUEST, Refusal, reportWaiting } from "../calls.js";

const TIMEOUT_MS = 15_000;

export const unreachableText = () => t("Cannot reach the server. Nothing is lost: try again.");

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
 * @param {keyof Routes} route
 * @param {Options<never>} options
 * @returns {Promise<{ file: Blob, warnings: string[] }>}
 */
export function download(route, options) {
  return send(route, options, async (response) => ({
    file: await response.blob(),
    warnings: JSON.parse(response.headers.get("Bullcow-Warnings") ?? "[]"),
  }));
}

/**
 * @template Answer
 * @param {keyof Routes} route
 * @param {Options<unknown>} options
 * @param {(response: Response) => Promise<Answer>} read
 */
async function send(route, options, read) {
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
    if (!isQuiet) reportWaiting(answer);
    const response = await answer;
    if (response.ok) return await read(response);
    status = response.status;
    problem = await response.json();
    if (isOwn && problem?.code === "unknown_player") events.dispatchEvent(new Event("signed-out"));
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
    detail: unreachableText(),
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
