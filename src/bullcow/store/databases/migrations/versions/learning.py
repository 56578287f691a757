"""Tables for progress in the lessons, and for the figures of reviewed games."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("lesson", sa.Text, primary_key=True),
        sa.Column("drills", sa.Integer, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("loss", sa.Float, nullable=False),
        sa.Column("broke_a_row", sa.Integer, nullable=False),
    )
