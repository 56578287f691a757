"""Index the games of players who were removed after a round's end. Earlier releases dropped them."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from bullcow.core.errors import Unreadable
from bullcow.core.match import codec
from bullcow.core.match.codec import SavedMove
from bullcow.store.index import entries

revision = "5"
down_revision = "4"

_WITH_A_REMOVAL = sa.text(
    "SELECT id, setup FROM matches WHERE id IN (SELECT match_id FROM moves WHERE move LIKE :removal)"
).bindparams(removal='{"move":"Remove",%')
_MOVES = sa.text("SELECT number, at, move FROM moves WHERE match_id = :id ORDER BY number")


def upgrade() -> None:
    connection = op.get_bind()
    games = sa.Table("games", sa.MetaData(), autoload_with=connection)
    for match_id, setup in connection.execute(_WITH_A_REMOVAL).all():
        saved = [SavedMove(*row) for row in connection.execute(_MOVES, {"id": match_id})]
        of_match = games.c.match_id == match_id
        indexed = set(connection.scalars(sa.select(games.c.game).where(of_match)))
        with suppress(Unreadable):  # opening it says why; it must not keep the database shut
            for entry in entries(codec.replay(codec.read_setup(match_id, setup), saved)):
                if entry.past and entry.game not in indexed:
                    row = {**entry._asdict(), "changed_ms": entry.started_ms}
                    same = games.c.round == entry.round, games.c.seat == entry.seat
                    connection.execute(games.delete().where(of_match, *same))
                    connection.execute(games.insert(), {each.name: row[each.name] for each in games.c})
