"""The first schema."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(settings, [{"name": "database_id", "value": secrets.token_hex(4)}])
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "moves",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("open", "begun", "past")),
        *_summary(),
    )
    op.create_index("games_by_player", "games", ["player", "open", "changed_ms"])
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
    )
    op.create_index("rooms_by_match", "rooms", ["match_id"])
    op.create_table(
        "imported",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        *_summary(),
        sa.Column("record", sa.Text, nullable=False),
    )


def _summary() -> list[sa.Column[Any]]:
    kinds: dict[str, Any] = {
        **{"mode": sa.Text, "rules": sa.Text, "digits": sa.Integer, "seed": sa.Text, "daily": sa.Text},
        **{"status": sa.Text, "guesses": sa.Integer, "hinted": sa.Boolean, "result": sa.Text},
        **{"started_ms": sa.BigInteger, "changed_ms": sa.BigInteger},
    }
    return [
        sa.Column(name, kind, nullable=name in ("seed", "daily", "result")) for name, kind in kinds.items()
    ]
