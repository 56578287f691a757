"""The boards on which numbers from links are found. Each is a solo match without hints."""

from contextlib import suppress
from hashlib import sha256

from bullcow.core.errors import NotFound
from bullcow.core.match.moves import Join
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import View
from bullcow.records.links.content import Attempt, NumberItem
from bullcow.service.play.matches import Matches
from bullcow.store.errors import Conflict


class LinkBoards:
    """A `key` names a number's place in its task. The match's id comes from it, so there is no second try."""

    def __init__(self, matches: Matches) -> None:
        self._matches, self._store = matches, matches.store

    def open(self, player: str, key: str, number: NumberItem) -> View:
        """The player's board for this number, which is begun if there is none."""
        match = self._load(player, key, number)
        if match is None:
            setup = Setup("solo", number.rules, number.secret, by_link=True)
            with suppress(Conflict):  # Another tab has just begun it.
                self._store.create(Match(_match_id(player, key, number), setup), Join(player))
            return self._matches.view(player, _match_id(player, key, number))
        return self._matches.show(match, player)

    def find(self, player: str, key: str, number: NumberItem) -> View | None:
        match = self._load(player, key, number)
        return self._matches.show(match, player) if match else None

    def _load(self, player: str, key: str, number: NumberItem) -> Match | None:
        for each in self._store.players.ids_of(player):
            with suppress(NotFound):
                return self._store.load(_match_id(each, key, number))
        return None


def attempt_on(view: View | None) -> Attempt:
    """What the viewer has done on their own board."""
    if view is None or view.you is None:
        return Attempt()
    return Attempt(tuple(row.guess for row in view.you.clues), view.you.status == "gave_up", view.you.hinted)


def _match_id(player: str, key: str, number: NumberItem) -> str:
    """A forged link with a known key and another number gets a board of its own."""
    return sha256(f"{player}:{key}:{number.rules}:{number.secret}".encode()).hexdigest()[:20]
