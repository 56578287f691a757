"""Reading a game as people write it. `core/notation/` reads the words and the scores in it.

1. `text` decodes the file, and `speaker_lines` makes lines of tokens. `table` and `json_games` rewrite
   those two formats as plain lines.
2. `turns` pairs guesses with scores, by the `context_words` around them. `sheet` finds the best `layout`.
3. `boards` lists how the rows could fall into boards, and `readings` ranks each way by its `fit` to a secret.
4. `record` takes the best, and says what it assumed (`rule_sets`) or asks (`questions_and_notes`).
"""
