"""The sentences of the coach's arguments."""
