"""The commands that are not a match: referee, solver, paper games, puzzles and history."""
