// Talking to the server.

/** @import { Rules, RuleSet, Token } from "./types.js" */

const TIMEOUT_MS = 15_000;

export class Refusal extends Error {
  /** @param {{ code: string, detail: string, status?: number, row?: number }} problem */
  constructor({ code, detail, status = 0, row }) {
    super(detail);
    this.code = code;
    this.status = status;
    this.row = row;
  }
}

/**
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Token} [token]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, token) {
  let answer;
  try {
    const response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      credentials: token === undefined ? "same-origin" : "omit",
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(body instanceof Blob ? 10 * TIMEOUT_MS : TIMEOUT_MS),
    });
    answer = await response.json();
    if (response.ok) return answer;
  } catch {
    // No answer, or a proxy's error page: to the player they are the same.
  }
  if (answer?.code) throw new Refusal(answer);
  throw new Refusal({ code: "unreachable", detail: "Cannot reach the server. Nothing is lost: try again." });
}

/** @type {RuleSet[]} */
export const ruleSets = [];

/** Learn the rule sets, and become a player if this browser is not one yet. */
export async function welcome() {
  const greet = async () => {
    const { known, rules } = await call("GET", "/page/welcome");
    ruleSets.push(...rules);
    if (!known) await call("POST", "/api/v1/players");
  };
  // Two tabs that open together must not become two players.
  await (navigator.locks ? navigator.locks.request("bullcow:welcome", greet) : greet());
}

/** @param {Rules} rules */
export function ruleSet({ name, digits }) {
  return /** @type {RuleSet} */ (ruleSets.find((set) => set.name === name && set.digits === digits));
}
