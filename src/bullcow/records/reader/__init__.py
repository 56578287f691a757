"""Reading a game as people write it.

1. `text` and `lines` make tokens, with the help of `words`, `symbols`, `table` and `json_games`.
2. `turns` pairs guesses with `scores`, by the `phrases` around them. `sheet` finds the best `layout`.
3. `meanings` and `boards` list what that could mean, and `readings` ranks each by its `fit` to one secret.
4. `record` takes the best, and says what it assumed (`rule_sets`) or asks (`doubts`).
"""
