"""The lists of a player's rooms and duels."""

from contextlib import suppress
from dataclasses import dataclass

from bullcow.core.errors import Unreadable
from bullcow.core.match.modes import Mode
from bullcow.core.match.news import News, news_for
from bullcow.core.match.outcome import Stage, stage
from bullcow.core.match.state import Match, Seat
from bullcow.core.steps import Steps
from bullcow.store.matches import Store

_MAX_ROOMS, _MAX_DUELS = 30, 20
_ENDED_IS_NEWS_SECONDS = 14 * 24 * 3600


@dataclass(frozen=True, slots=True)
class ListedRoom:
    id: str
    code: str | None
    mode: Mode
    round: int
    status: Stage
    players: int
    is_host: bool
    played_ms: int  # Unix time of its last move


@dataclass(frozen=True, slots=True)
class WatchedDuel:
    id: str
    revision: int
    news: News | None


class Listings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def rooms(self, player: str) -> Steps[list[ListedRoom]]:
        """The player's rooms, newest first. Those that they have deleted from their history are left out."""
        return [
            ListedRoom(
                id=match.id,
                code=match.setup.code,
                mode=match.setup.mode,
                round=len(match.rounds),
                status=stage(match.setup.mode, match.round),
                players=sum(not each.removed for each in match.seats[1:]),
                is_host=seat is match.host,
                played_ms=match.moved_at * 1000,
            )
            for match, seat in (yield from self._latest(player, ("race", "together"), _MAX_ROOMS))
        ]

    def duels(self, player: str) -> Steps[list[WatchedDuel]]:
        """The player's duels with a person on another device that have news, or may get some."""
        since = self._store.clock() - _ENDED_IS_NEWS_SECONDS
        return [
            WatchedDuel(match.id, match.revision, news_for(match, seat))
            for match, seat in (yield from self._latest(player, ("duel",), _MAX_DUELS))
            if not (match.setup.one_device or match.seats[-1].level)
            if match.moved_at > since or stage("duel", match.round) != "finished"
        ]

    def _latest(self, player: str, modes: tuple[Mode, ...], limit: int) -> Steps[list[tuple[Match, Seat]]]:
        found = []
        for match_id in self._store.find_latest(player, modes, limit):
            with suppress(Unreadable):  # A damaged match must not hide the others.
                match = self._store.load(match_id)
                seat = match.seat_of(self._store.id_in(match, player))
                if seat and not seat.removed and seat.forgotten_rounds < len(match.rounds):
                    found.append((match, seat))
            yield
        return sorted(found, key=lambda each: -each[0].moved_at)
