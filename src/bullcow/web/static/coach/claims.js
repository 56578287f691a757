/** @import { Notes } from "../board/input/notes.js" */
/** @import { Claim } from "../game/types.js" */

/**
 * The notes as the coach takes them.
 * @param {Notes} notes
 * @returns {Claim[]}
 */
export function claimsIn({ digits, crossed }) {
  /** @type {Claim[]} */
  const marks = Object.entries(digits).map(([digit, mark]) => ({
    kind: mark === "in" ? "present" : "absent",
    digit,
    position: null,
  }));
  const cells = crossed.map((cell) => cell.split(":"));
  return marks.concat(
    cells.map(([position, digit]) => ({ kind: "not_at", digit, position: Number(position) })),
  );
}
