"""Building the static site, which runs the game in the browser. Run: make site"""
