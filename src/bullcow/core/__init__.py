"""The rules of the game. Nothing here does I/O, reads a clock, or imports beyond the standard library."""
