"""Live matches between people, and a player's devices."""
