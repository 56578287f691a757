"""Practice: rounds of short positions, chosen for one player."""
