import { t } from "../../text/messages.js";

/**
 * @typedef {object} Notes
 * @property {Record<string, "in" | "out">} digits
 * @property {string[]} crossed cells, as "position:digit"
 */

/**
 * An unmarked digit becomes "in", then "out", then unmarked again.
 * @param {Notes} notes
 * @param {string} digit
 * @returns {Notes}
 */
export function withNextMark(notes, digit) {
  const { [digit]: mark, ...digits } = notes.digits;
  return { ...notes, digits: mark === "out" ? digits : { ...digits, [digit]: mark ? "out" : "in" } };
}

/**
 * @param {Notes} notes
 * @param {number} position from 1
 * @param {string} digit
 * @returns {Notes}
 */
export function withCellToggled(notes, position, digit) {
  const cell = `${position}:${digit}`;
  const others = notes.crossed.filter((each) => each !== cell);
  return { ...notes, crossed: notes.crossed.includes(cell) ? others : [...others, cell] };
}

/**
 * Where the two differ on a digit, the second holds.
 * @param {Notes} first
 * @param {Notes} second
 * @returns {Notes}
 */
export function merged(first, second) {
  return {
    digits: { ...first.digits, ...second.digits },
    crossed: [...new Set([...first.crossed, ...second.crossed])],
  };
}

/**
 * @param {string} digit
 * @param {"in" | "out" | undefined} mark
 */
export function digitLabel(digit, mark) {
  if (!mark) return t("Digit {digit}: not marked", { digit });
  return mark === "in" ? t("Digit {digit}: in", { digit }) : t("Digit {digit}: out", { digit });
}
