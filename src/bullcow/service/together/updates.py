"""Following matches as they change, for a front end that pushes views."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bullcow.core.errors import NotFound, Unreadable
from bullcow.core.match.state import Match
from bullcow.core.match.view import View
from bullcow.service.play.matches import Matches


class Update:
    """A match at one revision. It gives out only views, so its holder cannot pass on a secret."""

    __slots__ = ("_match", "_matches", "match_id", "revision", "shared")

    def __init__(self, matches: Matches, match: Match) -> None:
        self._matches, self._match = matches, match
        self.match_id, self.revision = match.id, match.revision
        self.shared: dict[Any, Any] = {}  # work that its views have in common

    def view_for(self, player: str | None) -> View:
        return self._matches.show(self._match, player, self.shared)


class Updates:
    def __init__(self, matches: Matches) -> None:
        self._matches, self._store = matches, matches.store

    def latest(self, match_id: str) -> Update:
        return Update(self._matches, self._store.load(match_id))

    def latest_of_each(self, match_ids: Iterable[str]) -> list[Update]:
        """Matches that are gone or cannot be read are left out."""
        found = []
        for match_id in match_ids:
            with suppress(NotFound, Unreadable):
                found.append(self.latest(match_id))
        return found

    @contextmanager
    def after_each_commit(self, listener: Callable[[list[Update]], None]) -> Iterator[None]:
        """Call `listener` for the moves of this process, on the thread that commits them."""

        def pass_on(changed: list[Match]) -> None:
            listener([Update(self._matches, match) for match in changed])

        self._store.listeners.append(pass_on)
        try:
            yield
        finally:
            self._store.listeners.remove(pass_on)

    def listen_to_other_servers(self, listener: Callable[[str | None], None], stop: threading.Event) -> None:
        """Until `stop` is set, pass on the id of each match that they change, or None if some were missed."""
        self._store.database.listen(listener, stop)
