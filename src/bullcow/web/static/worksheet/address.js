// A worksheet's two addresses. People keep them, so keep reading these names.

/** @import { Rules } from "../game/types.js" */
/** @typedef {{ rules: Rules, level: string, count: number, seed: string, parts: string[] }} Choices */

import { fromVariant, settings, variantOf } from "../game/settings.js";

export const MAX_PUZZLES = 30;
const USUAL_COUNT = 6;

export const newSeed = () => Math.random().toString(36).slice(2, 8);

/** @param {string} search @returns {Choices} */
export function readChoices(search) {
  const query = new URLSearchParams(search);
  const count = Math.trunc(Number(query.get("count"))) || USUAL_COUNT;
  return {
    rules: fromVariant(
      query.get("name") ?? settings.default_rules.name,
      Number(query.get("digits") ?? settings.default_rules.digits),
    ),
    level: query.get("level") ?? "easy",
    count: Math.max(1, Math.min(count, MAX_PUZZLES)),
    seed: query.get("seed") || newSeed(),
    parts: (query.get("parts") ?? "puzzles.solutions").split(".").filter(Boolean),
  };
}

/** @param {Pick<Choices, "rules" | "level"> & Partial<Choices>} choices */
export function teachersAddress({
  rules,
  level,
  count = USUAL_COUNT,
  seed = newSeed(),
  parts = ["puzzles"],
}) {
  const query = { name: variantOf(rules), digits: `${rules.digits}`, level, count: `${count}`, seed };
  return `/worksheet?${new URLSearchParams({ ...query, parts: parts.join(".") })}`;
}

/**
 * The links of the puzzles in a pupils' address, which earlier releases made, or null for a teacher's.
 * @param {string} search
 */
export function puzzleLinksIn(search) {
  const query = new URLSearchParams(search);
  const clues = query.get("clues")?.split("_", MAX_PUZZLES);
  return clues?.map((each) => `/puzzle/${query.get("name")}/${each}`) ?? null;
}
