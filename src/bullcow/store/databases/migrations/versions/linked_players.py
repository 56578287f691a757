"""A table of the players that private links have made one."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "linked_players",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("main", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
    )
    op.create_index("linked_players_by_main", "linked_players", ["main"])
