import type { Score } from "../game/types.js";

export type VocabularyName = "bulls-cows" | "digits-order";

export interface Vocabulary {
  label: string;
  columns: { title: string; meaning: string; mark: "bull" | "cow" | "both"; of(clue: Score): number }[];
  describe(clue: Score): string;
  /** The score that the numbers of the two columns stand for. */
  read(first: number, second: number): Score;
}
