"""Finding the guesses, and the score that answers each.

1. `layout` says how long a guess is, and `context_words` what the words around it say of it.
2. `pairing` goes through the lines, and `answers` gives each score, without its `remarks`, to its `turn`.
3. `leftovers` drops the copies of a table, and says what each number without a score is.
4. `sheet` does all of that at each layout, and keeps the best.
"""
