import type { Notes } from "./board/input/notes.js";
import type { Claim, Row, Rules, Step, View } from "./game/types.js";
import type { Draft } from "./paper/board-table.js";
import type { Source } from "./paper/source.js";
import type { Progress } from "./puzzle/board.js";

/** What local storage holds. Players have these keys and shapes stored, so keep them. */
export interface Stored {
  vocabulary: string;
  "has-won": boolean;
  "daily-played": string;
  strict: boolean;
  notify: boolean;
  name: string;
  "guest-name": string;
  solo: { id: string; rules: Rules };
  "solo-view": View;
  solve: { rules: Rules; clues: Row[] };
  paper: string;
  "paper-source": Source;
  "paper-table": { vocabulary: string; boards: Draft[]; typed?: "nothing" | "gaps" | "rows" };
  puzzle: string;
  "unsaved-drills": Record<string, number>;
  [link: `puzzle:${string}`]: Progress;
  [puzzle: `puzzle-steps:${string}`]: number;
  [matchId: `guest:${string}`]: string;
  [matchId: `seen:${string}`]: number;
  [board: `draft:${string}`]: string;
  [board: `notes:${string}`]: Notes;
  [board: `hints:${string}`]: Claim[];
  [board: `found:${string}`]: (Step & { language?: string })[];
}
