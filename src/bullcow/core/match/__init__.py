"""A match of any mode: its state, its moves, what each player sees of it, and its stored form."""
