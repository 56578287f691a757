"""Reaching a server: its address, its API and socket, and what the data folder remembers of it."""
