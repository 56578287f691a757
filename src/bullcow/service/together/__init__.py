"""Playing with other people: duels, parties, and their seats."""
