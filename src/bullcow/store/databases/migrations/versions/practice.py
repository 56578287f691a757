"""A table for each player's practice."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "practice",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
    )
