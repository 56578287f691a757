"""How much one address and one player may ask for. docs/hosting.md lists these."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network
from typing import NamedTuple

from starlette.requests import HTTPConnection

from bullcow.service.errors import TooMany
from bullcow.service.recent import Recent

USUAL_CROWD = 100
SOCKETS_A_PERSON = 25
SOCKETS_A_PLAYER = 50
MOST_SOCKETS = 20_000


class Allowance(NamedTuple):
    burst: float
    a_minute: float


class Limit(NamedTuple):
    what: str
    a_person: Allowance  # times the crowd, for an address
    a_player: Allowance | None = None


NEW_PLAYERS = Limit("new players", Allowance(5, 0.5))
NEW_MATCHES = Limit("new games", Allowance(20, 5), Allowance(200, 30))
WRONG_CODES = Limit("wrong room codes", Allowance(2, 0.2))
SOLVER = Limit("requests for the solver", Allowance(20, 12), Allowance(150, 120))
OTHER = Limit("requests", Allowance(50, 30), Allowance(500, 120))


class Limits:
    """Kept in memory, so each server counts for itself. For use on the event loop only."""

    def __init__(self, crowd: int = USUAL_CROWD) -> None:
        self._crowd = crowd
        self._buckets: Recent[tuple[float, float]] = Recent(4000)  # what is left, and when it was
        self._sockets = Counter[str]()

    def spend(
        self, limit: Limit, connection: HTTPConnection, player: str | None = None, cost: int = 1
    ) -> None:
        """Take `cost` from the allowances, or refuse if one has run out. A cost of 0 only asks."""
        now, person = time.monotonic(), limit.a_person
        allowances = {
            _address(connection): Allowance(person.burst * self._crowd, person.a_minute * self._crowd)
        }
        if player and limit.a_player:
            allowances[player] = limit.a_player
        left = {}
        for who, (burst, a_minute) in allowances.items():
            had, then = self._buckets.get(key := f"{limit.what} {who}") or (burst, now)
            left[key] = min(burst, had + (now - then) * a_minute / 60)
        if min(left.values()) < 1:
            raise TooMany(
                "too_many_requests", f"Too many {limit.what} from here. Wait a minute, then try again."
            )
        for key, amount in left.items():
            self._buckets.put(key, (amount - cost, now))

    @contextmanager
    def socket(self, connection: HTTPConnection, player: str | None) -> Iterator[None]:
        most = {"all": MOST_SOCKETS, _address(connection): SOCKETS_A_PERSON * self._crowd}
        most |= {player: SOCKETS_A_PLAYER} if player else {}
        if any(self._sockets[who] >= count for who, count in most.items()):
            raise TooMany("too_many_sockets", "Too many pages are open from here. Close some.")
        self._sockets.update(most.keys())
        try:
            yield
        finally:
            for who in most:
                self._sockets[who] -= 1
                if not self._sockets[who]:
                    del self._sockets[who]


def _address(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    try:
        # One IPv6 customer has a whole /64 to choose from.
        return str(ip_network(f"{host}/64", strict=False)) if ":" in host and "." not in host else f"{host}/"
    except ValueError:
        return "unknown/"
