"""Checking a game that a person scored."""
