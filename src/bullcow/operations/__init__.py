"""All that the page can ask for, as plain functions over a `Host`. `table.py` lists them."""
