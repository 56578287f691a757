"""Puzzles with one answer, and sheets of them."""
