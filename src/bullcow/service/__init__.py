"""Use cases and the store: load, apply, commit, then notify."""
