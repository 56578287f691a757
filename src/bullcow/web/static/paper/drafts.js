// Laying out what was read, and what is asked, as the contents of the tables.

/** @import { PaperReport } from "../game/types.js" */
/** @import { Draft } from "./board-table.js" */
/** @import { Question } from "./questions.js" */

import { rowTexts } from "./board-table.js";

// Fields for more rows would take seconds to draw.
const MAX_ROWS_SHOWN = 500;
const MAX_QUESTIONS_IN_A_LONG_GAME = 20;

/** @returns {Draft} */
export const emptyDraft = () => ({ player: null, rows: [], secret: "" });

/** @param {Draft[]} drafts */
export const questionsIn = (drafts) => drafts.flatMap(({ questions }) => questions ?? []);

/** @param {PaperReport} report */
export function isTooLong({ tables, doubts, gaps }) {
  return tables.flatMap(({ clues }) => clues).length + doubts.length + gaps.length > MAX_ROWS_SHOWN;
}

/**
 * @param {Draft[]} drafts
 * @param {number[]} lines
 * @param {string | null} answer
 * @returns {Draft[]}
 */
export function withAnswer(drafts, lines, answer) {
  return drafts.map((draft) => ({
    ...draft,
    questions: draft.questions?.map((each) => (lines.includes(each.line) ? { ...each, answer } : each)),
  }));
}

/**
 * Questions that `earlier` has answered stay, so that an answer can be changed. So does what was typed in a gap.
 * @param {PaperReport} report
 * @param {Draft[]} earlier
 * @returns {Draft[]}
 */
export function draftsOf(report, earlier) {
  const isCut = isTooLong(report);
  const drafts = report.tables.map(({ player, clues, secret }) => ({
    player,
    rows: isCut ? [] : clues.map((clue) => rowTexts(clue.guess, clue)),
    secret: secret ?? "",
  }));
  if (!drafts.length) drafts.push(emptyDraft());
  const answered = earlier.flatMap(({ questions = [] }, board) =>
    questions.filter(({ answer }) => answer).map((question) => ({ ...question, board })),
  );
  const asked = askedIn(report, questionsIn(earlier)).slice(
    0,
    isCut ? MAX_QUESTIONS_IN_A_LONG_GAME : undefined,
  );
  const byLine = new Map([...answered, ...asked].map((question) => [question.line, question]));
  const questions = [...byLine.values()].sort((one, other) => one.line - other.line);
  return drafts.map((draft, index) => ({
    ...draft,
    questions: questions.filter(({ board }) => Math.min(board ?? drafts.length, drafts.length - 1) === index),
  }));
}

/**
 * @param {PaperReport} report
 * @param {Question[]} earlier
 * @returns {(Question & { board: number | null })[]}
 */
function askedIn({ doubts, gaps }, earlier) {
  const typed = new Map(earlier.filter(({ isTypedIn }) => isTypedIn).map(({ line, entry }) => [line, entry]));
  return [
    ...doubts.map(({ row, ...doubt }) => ({ ...doubt, after: row ?? MAX_ROWS_SHOWN, answer: null })),
    ...gaps.map(({ line, text, why, board, row, guess, score }) => {
      const isTypedIn = typed.has(line);
      const entry = typed.get(line) ?? rowTexts(guess ?? "", score);
      return {
        line,
        text,
        question: why,
        choices: [],
        board,
        after: row - 1,
        answer: null,
        entry,
        isTypedIn,
      };
    }),
  ];
}

/** @param {Draft} draft */
export function hasContent({ rows, questions }) {
  return rows.length || questions?.length;
}
