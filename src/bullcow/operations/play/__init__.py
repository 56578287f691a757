"""Playing a board, alone or with anyone."""
