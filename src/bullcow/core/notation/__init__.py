"""Reading a score as people write it."""
