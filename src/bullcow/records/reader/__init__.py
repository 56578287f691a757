"""Reading a game as people write it. `core/notation/` reads the words and the scores in it.

1. `text` decodes the file, `speakers` settles who says what, and `speaker_lines` makes lines of tokens.
   `table` and `json_games` rewrite those two formats as plain lines.
2. `turns/` pairs guesses with scores, and `sheet` finds the length of guess at which that goes best.
3. `boards` lists how the rows could fall into boards, and `readings` ranks each way by its `fit` to a secret.
4. `record` takes the best, and says what it assumed (`rule_sets`, `questions_and_notes`).
5. `asking` finds the `doubts` and the gaps that the person must settle before there is a verdict.
"""
