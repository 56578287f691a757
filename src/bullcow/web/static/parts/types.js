// The shapes that the server sends. Only the type checker reads this file.

/**
 * @typedef {{ name: string, digits: number }} Rules
 * @typedef {Rules & { alphabet: string, summary: string }} RuleSet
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
 */

export {};
