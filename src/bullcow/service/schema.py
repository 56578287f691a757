"""The tables. A change here needs a migration, and a new `REVISION`."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "1"

metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("created_at", BigInteger, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("setup", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# The primary key is the referee between writers: of two moves with one number, one goes in.
moves = Table(
    "moves",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
    Index("rooms_by_match", "match_id"),
)

# An index for finding a player's games without replaying them all. Play never reads it.
games = Table(
    "games",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("digits", Integer, nullable=False),
    Column("seed", Text),
    Column("open", Boolean, nullable=False),
    Column("begun", Boolean, nullable=False),
    Column("changed_ms", BigInteger, nullable=False),
    Index("games_by_player", "player", "open", "changed_ms"),
)
