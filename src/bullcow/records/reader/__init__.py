"""Reading a game as people write it. `core/notation/` reads the words and the scores in it.

1. `lines/` turns a file into lines of tokens, each with its speaker.
2. `turns/` pairs each guess with its score.
3. `readings/` lists what the rows could mean, and ranks each reading by its fit to a secret.
4. `record` takes the best, and `asking` finds the `doubts` and gaps that stand before a verdict.
"""
