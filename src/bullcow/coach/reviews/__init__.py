"""Looking back over a game: how good each guess was, and what it overlooked."""
