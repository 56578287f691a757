"""The game in a terminal: prompts and rendering."""
