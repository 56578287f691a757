"""Reading a game as people write it. `record` is where it starts."""
