"""The tables. A change here needs a migration, and a new `REVISION`."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "8"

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

# A player's private link, which makes another device the same player.
device_links = Table(
    "device_links",
    metadata,
    Column("player", Text, primary_key=True),
    Column("key_hash", Text, nullable=False, unique=True),
    Column("created_at", BigInteger, nullable=False),
)

# The tokens of devices that came by such a link. Unlike a player's first token, these can be ended.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("devices_by_player", "player"),
)

# The ids that private links have made one player. Games stay under the id that played them.
linked_players = Table(
    "linked_players",
    metadata,
    Column("player", Text, primary_key=True),
    Column("main", Text, nullable=False),  # the first of the player's ids
    Column("position", Integer, nullable=False),
    Index("linked_players_by_main", "main"),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("setup", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# The primary key decides between writers: of two moves with one number, one goes in.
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


def _summary() -> list[Column[Any]]:
    """What a history needs to know of a game."""
    return [
        Column("mode", Text, nullable=False),
        Column("rules", Text, nullable=False),
        Column("digits", Integer, nullable=False),
        Column("seed", Text),
        Column("daily", Text),
        Column("status", Text, nullable=False),
        Column("guesses", Integer, nullable=False),
        Column("hinted", Boolean, nullable=False),
        Column("result", Text),
        Column("started_ms", BigInteger, nullable=False),
        Column("changed_ms", BigInteger, nullable=False),
    ]


# An index for finding a player's games without replaying them all. A move never depends on it.
games = Table(
    "games",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("begun", Boolean, nullable=False),
    Column("past", Boolean, nullable=False),
    *_summary(),
    Index("games_by_player", "player", "open", "changed_ms"),
)

# Games that were played on another database. `record` is the game as an export holds it.
imported = Table(
    "imported",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    *_summary(),
    Column("record", Text, nullable=False),
)

# How many drills of each lesson a player has got right.
lessons = Table(
    "lessons",
    metadata,
    Column("player", Text, primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("drills", Integer, nullable=False),
)

# What the coach has worked out about each past game. It is kept only to spare that work, and may be deleted.
grades = Table(
    "grades",
    metadata,
    Column("player", Text, primary_key=True),
    Column("measure", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("value", Text, nullable=False),  # a JSON list
)

# Each player's level, their slips with when each was last answered, and the round that they are in, as JSON.
practice = Table(
    "practice",
    metadata,
    Column("player", Text, primary_key=True),
    Column("record", Text, nullable=False),
)

# The links that a player has made or been sent. Each is kept as it is written after "#".
links = Table(
    "links",
    metadata,
    Column("player", Text, primary_key=True),
    Column("task", Text, primary_key=True),  # the id of the duel, the homework or the number
    Column("role", Text, primary_key=True),  # what the link is to this player
    Column("part", Text, primary_key=True),  # tells apart several links of one task and role
    Column("link", Text, nullable=False),
    Column("saved_ms", BigInteger, nullable=False),
)
