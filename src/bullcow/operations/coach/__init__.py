"""Hints, reviews, puzzles, lessons and the paper checker."""
