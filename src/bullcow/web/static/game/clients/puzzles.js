// Puzzles and worksheets.

/** @import * as Api from "../types.js" */

import { asBody, request } from "../client.js";

export const puzzleKinds = () => request("GET /page/puzzles/kinds");

/** @param {Api.Rules} rules @param {{ level?: string }} [options] */
export function newPuzzle(rules, options) {
  const body = /** @type {Api.Routes["POST /page/puzzles/new"]["body"]} */ ({ rules, ...options });
  return request("POST /page/puzzles/new", { body });
}

/** @param {string} link */
export const openPuzzle = (link) => request("POST /page/puzzles/open", { body: { link } });

/** @param {string} link @param {string} answer */
export const answerPuzzle = (link, answer) =>
  request("POST /page/puzzles/answer", { body: { link, answer } });

/** @param {Api.HintForLink} body */
export const puzzleHint = (body) => request("POST /page/puzzles/hint", { body });

/** @param {string} link */
export const puzzleSolution = (link) => request("POST /page/puzzles/solution", { body: { link } });

/** The worked example of a worksheet. @param {Api.Rules} rules */
export const examplePuzzle = (rules) => request("POST /page/puzzles/example", { body: asBody(rules) });

/** @param {Api.Rules} rules @param {{ level: string, count: number, seed: string, earlier: string[] }} sheet */
export function nextOnSheet(rules, sheet) {
  const body = /** @type {Api.SheetRequest} */ ({ rules, ...sheet });
  return request("POST /page/puzzles/next-on-sheet", { body });
}
