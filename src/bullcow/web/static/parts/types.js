// The shapes that the server sends. Only the type checker reads this file.

/**
 * @typedef {{ name: string, digits: number }} Rules
 * @typedef {Rules & { alphabet: string, summary: string }} RuleSet
 * @typedef {{ bulls: number, cows: number }} Score
 * @typedef {{ guess: string, bulls: number, cows: number }} Clue
 * @typedef {"playing" | "solved" | "gave_up"} Status
 * @typedef {{ seat: number, status: Status, clues: Clue[], secret: string | null }} You
 * @typedef {{ name: string, guesses: number, status: Status, place: number | null }} Guesser
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} revision
 * @property {"solo"} mode
 * @property {Rules} rules
 * @property {"waiting" | "playing" | "finished"} status
 * @property {You | null} you
 * @property {Guesser[]} seats
 *
 * @typedef {object} Standing
 * @property {number} remaining
 * @property {string | null} guess
 * @property {number | null} won_at
 * @property {{ row: number, text: string } | null} contradiction
 *
 * @typedef {{ standing: Standing, scores: Score[], order_is_enough: boolean }} Solving
 */

export {};
