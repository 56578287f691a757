"""Help during a game. It sees the clues, never the secret."""
