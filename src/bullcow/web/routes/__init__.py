"""The routes: every operation, and the few that are about HTTP itself."""
