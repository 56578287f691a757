// The shapes that the server sends. Only the type checker reads this file.

/**
 * @typedef {{ name: string, digits: number }} Rules
 * @typedef {Rules & { alphabet: string, summary: string }} RuleSet
 * @typedef {{ bulls: number, cows: number }} Score
 * @typedef {{ guess: string, bulls: number, cows: number }} Clue
 * @typedef {"playing" | "solved" | "gave_up"} Status
 * @typedef {{ seat: number, name: string }} Person
 *
 * @typedef {object} You
 * @property {number} seat
 * @property {Status} status
 * @property {boolean} can_guess
 * @property {Clue[]} clues
 * @property {string | null} secret
 * @property {string | null} own_secret
 * @property {boolean} hinted
 * @property {boolean} can_review
 *
 * @typedef {object} Guesser
 * @property {number} seat
 * @property {string} name
 * @property {number | null} guesses
 * @property {Status} status
 * @property {number | null} place
 * @property {Clue[] | null} clues
 * @property {number} wins
 * @property {boolean} offers_rematch
 * @property {string | null} computer
 *
 * @typedef {object} Room
 * @property {string} code
 * @property {Person} host
 * @property {Person | null} setter
 * @property {boolean} locked
 * @property {boolean} ranking_hidden
 * @property {Clue[]} clues
 * @property {number[]} authors
 * @property {string | null} secret
 * @property {boolean} removed
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} revision
 * @property {"solo" | "duel" | "race" | "together"} mode
 * @property {Rules} rules
 * @property {number} round
 * @property {"waiting" | "playing" | "finished"} status
 * @property {You | null} you
 * @property {Guesser[]} seats
 * @property {Room | null} room
 * @property {boolean} called_off
 * @property {boolean} can_call_off
 *
 * @typedef {object} Standing
 * @property {number} remaining
 * @property {string | null} guess
 * @property {number | null} won_at
 * @property {{ row: number, text: string, suspects: number[], corrections: unknown[] } | null} contradiction
 *
 * @typedef {{ standing: Standing, scores: Score[], order_is_enough: boolean }} Solving
 *
 * @typedef {string | null | undefined} Token another player's; null for nobody; undefined for this browser
 */

export {};
