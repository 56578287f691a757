"""Playing in a room on a server."""
