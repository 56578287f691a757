"""One table for all that the coach works out about past games.

The old figures are dropped, since they counted broken rows and not slips. They are worked out again.
"""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.drop_table("reviews")
    op.create_table(
        "grades",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("measure", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
