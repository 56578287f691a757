"""The public routes, which keep working in later releases."""
