"""The rules of the game. Standard library only: no I/O, no clock, and randomness is passed in."""
