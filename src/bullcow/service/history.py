"""A player's past games: those played on this database, and those brought in from others."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row as Found
from sqlalchemy import Table, literal, select
from sqlalchemy.exc import IntegrityError

from bullcow.core.errors import IllegalMove, NotFound, Refusal
from bullcow.core.match import Match
from bullcow.core.moves import Forget, Move
from bullcow.core.outcome import can_guess
from bullcow.core.view import no_such_match
from bullcow.records.archive import MOST_GAMES, PastGame, read_game, write_game
from bullcow.service.errors import TryAgain
from bullcow.service.index import past_rounds
from bullcow.service.past import from_match
from bullcow.service.schema import games, imported, matches
from bullcow.service.store import Store

_SUMMARY = (
    "game",
    "started_ms",
    "mode",
    "rules",
    "digits",
    "seed",
    "daily",
    "status",
    "guesses",
    "hinted",
    "result",
)


class History:
    def __init__(self, store: Store) -> None:
        self._store, self._connect = store, store.database.connect

    @property
    def database_name(self) -> str:
        return self._store.database.name

    def summaries(self, player: str) -> list[Found[Any]]:
        """Newest first: the `_SUMMARY` columns, `changed_ms`, and `past`, false for a game still going on."""

        def columns(table: Table) -> list[Any]:
            return [table.c[name] for name in (*_SUMMARY, "changed_ms")]

        own = select(*columns(games), games.c.past).where(
            games.c.player == player,
            games.c.past | (games.c.open & games.c.begun & games.c.seed.is_not(None)),
        )
        brought = select(*columns(imported), literal(True)).where(imported.c.player == player)
        with self._connect() as connection:
            rows = connection.execute(own.union_all(brought)).all()
        # A seat that moved here can bring a game that was imported before.
        unique = {row[0] or row: row for row in reversed(rows)}
        return sorted(unique.values(), key=lambda row: (row[-2], row[1]), reverse=True)

    def game(self, player: str, game: str) -> PastGame:
        found = None
        if game.isalnum():
            found = next(iter(self._games(player, game)), None)
        if found is None:
            raise no_such_match()
        return found

    def numbered(self, player: str, number: int) -> PastGame:
        """Game 1 is the one that ended last."""
        past = reviewable(self.summaries(player))
        if not past:
            raise NotFound(
                "no_games", "You have not finished a game yet. To review a written one, name its file."
            )
        if number > len(past):
            raise NotFound("no_games", f"Your history goes back only to game {len(past)}.")
        return self.game(player, past[number - 1].game)

    def in_match(self, player: str, match_id: str, number: int) -> PastGame:
        """The player's board in round `number`, once there is no more to guess there."""
        match = self._store.load(match_id)
        seat = match.seat_of(player)
        if (
            seat is None
            or not 0 < number <= len(match.rounds)
            or seat.number not in match.rounds[number - 1].boards
        ):
            raise no_such_match()
        if number == len(match.rounds) and can_guess(match.round, seat.number):
            raise IllegalMove("not_finished", "The review comes after the game.")
        return from_match(match, number, seat.number)

    def everything(self, player: str) -> list[PastGame]:
        return sorted(self._games(player), key=lambda game: (game.started_ms, game.id))

    def bring(self, player: str, offered: Sequence[PastGame]) -> int:
        """Add the games that the player lacks, all or none, and return how many. It touches no match."""
        with self._connect() as connection:
            own = set(connection.scalars(select(games.c.game).where(games.c.player == player, games.c.past)))
            held = connection.execute(
                select(imported.c.game, imported.c.guesses, imported.c.result).where(
                    imported.c.player == player
                )
            )
            progress = {row.game: (row.guesses, row.result is not None) for row in held}
            # A duel's loser may have played on, or its result come in, since the game was last brought.
            wanted = {
                game.id: game
                for game in offered
                if game.id not in own
                and (len(game.clues), game.result is not None) > progress.get(game.id, (-1,))
            }
            if len(progress.keys() | wanted.keys()) > MOST_GAMES:
                raise Refusal("too_large", f"A history can hold at most {MOST_GAMES:,} imported games.")
            if wanted:
                stale = imported.c.game.in_(wanted.keys() & progress.keys())
                try:
                    connection.execute(imported.delete().where(imported.c.player == player, stale))
                    connection.execute(imported.insert(), [_row(player, game) for game in wanted.values()])
                except IntegrityError:
                    raise TryAgain("try_again", "Another import is running. Try again in a moment.") from None
                connection.commit()
        return len(wanted.keys() - progress.keys())

    def forget(self, player: str) -> None:
        """Delete the player's past games. A match that others share stays theirs; games in progress stay."""
        own = select(games.c.match_id).where(games.c.player == player, games.c.past)
        with self._connect() as connection:
            shared = set(connection.scalars(own.where(games.c.mode != "solo")))
            connection.execute(matches.delete().where(matches.c.id.in_(own.where(games.c.mode == "solo"))))
            connection.execute(imported.delete().where(imported.c.player == player))
            connection.commit()

        def decide(match: Match) -> Move | None:
            seat = match.seat_of(player)
            rounds = past_rounds(match, seat) if seat else []
            return Forget(seat.number, rounds[-1]) if seat and rounds else None

        for match_id in shared:
            self._store.change(match_id, decide)

    def _games(self, player: str, only: str | None = None) -> list[PastGame]:
        own = select(games.c.match_id, games.c.round, games.c.seat).where(
            games.c.player == player, games.c.past
        )
        brought = select(imported.c.record).where(imported.c.player == player)
        if only:
            own, brought = own.where(games.c.game == only), brought.where(imported.c.game == only)
        with self._connect() as connection:
            places, records = connection.execute(own).all(), connection.scalars(brought).all()
        found = [read_game(json.loads(record)) for record in records]
        found += [from_match(self._store.load(match_id), round, seat) for match_id, round, seat in places]
        return list({game.id: game for game in found}.values())


def reviewable(summaries: Sequence[Found[Any]]) -> list[Found[Any]]:
    """The games that are listed, and numbered, for review."""
    return [row for row in summaries if row.past and row.guesses]


def _row(player: str, game: PastGame) -> dict[str, object]:
    shared = {
        name: getattr(game, name)
        for name in ("started_ms", "mode", "seed", "daily", "status", "hinted", "result")
    }
    return {
        **shared,
        "player": player,
        "game": game.id,
        "rules": game.rules.name,
        "digits": game.rules.digits,
        "guesses": len(game.clues),
        "changed_ms": game.started_ms,
        "record": write_game(game),
    }
