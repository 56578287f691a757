"""The page's HTML. Its scripts and styles are in `static/`."""
