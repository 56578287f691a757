"""A player's past games: reading, adding up, moving and deleting them."""
