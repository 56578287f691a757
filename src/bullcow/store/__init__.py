"""The database. All SQL is here, and what goes in and out is typed values."""
