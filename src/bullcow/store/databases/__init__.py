"""Opening, migrating and backing up a database, and what is particular to SQLite and PostgreSQL."""
