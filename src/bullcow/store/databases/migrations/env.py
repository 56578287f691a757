"""Alembic's entry point. `bullcow.store.databases.migrate` hands it an open, locked connection."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
