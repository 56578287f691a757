"""Working out what the clues force, and by which argument. Nothing here is worded."""
