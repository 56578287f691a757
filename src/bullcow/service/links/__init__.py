"""Duels, homework and single numbers that travel by link."""
