"""Playing a match: its moves, the day's number, the computer's side, help and notes."""
