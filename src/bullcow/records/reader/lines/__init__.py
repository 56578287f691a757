"""A file as lines of tokens.

1. `text` decodes it, and `json_games` and `table` rewrite those two formats as plain lines.
2. `speakers` settles who says what, and `line` splits what is said into tokens.
"""
