"""Reading a score as people write it, for `Score.parse`, the score reader and the reader of whole games.

1. `tidy_text` and `noise_and_signs` rewrite a line, and `tokenizer` looks its words up in `word_lists`.
2. `counts` pairs each number with its label, and `label_meanings` turns those into bulls and cows.
3. `single_score` does all of that for one score. `names` lists the notations that a player can choose.
"""
