"""The use cases. Each loads a match, applies a move, commits it, and then notifies."""
