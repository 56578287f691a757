"""Counting what each address and each player has asked for."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network

from cachetools import LRUCache
from starlette.requests import HTTPConnection

from bullcow.core.errors import TooMany
from bullcow.core.message import Message
from bullcow.operations.limits import Allowance, RateLimit

USUAL_CROWD = 600
SOCKETS_A_PERSON = 25
SOCKETS_A_PLAYER = 50
MAX_SOCKETS = 20_000
_REMEMBERED = 4000  # how many addresses, and how many players, each limit remembers


class _Buckets:
    """How much of one allowance each address or player has left."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        # the amount left, and when that was
        self._left: LRUCache[str, tuple[float, float]] = LRUCache(_REMEMBERED)

    def left(self, who: str) -> float:
        (burst, per_minute), now = self._allowance, time.monotonic()
        had, then = self._left.get(who) or (burst, now)
        return min(burst, had + (now - then) * per_minute / 60)

    def add(self, who: str, amount: float) -> None:
        self._left[who] = self.left(who) + amount, time.monotonic()


class Limits:
    """The counts are in memory, so each server has its own. Use this only on the event loop."""

    def __init__(self, crowd: int = USUAL_CROWD) -> None:
        self._crowd = crowd
        # The two are apart, so that a flood of new players cannot push an address's count out of memory.
        self._of_addresses: dict[RateLimit, _Buckets] = {}
        self._of_players: dict[RateLimit, _Buckets] = {}
        self._sockets = Counter[str]()

    def spend(
        self, limit: RateLimit, connection: HTTPConnection, player: str | None = None, cost: float = 1
    ) -> None:
        """Take `cost` from the caller's allowances, or refuse if one has run out. A refund is negative."""
        accounts = self._accounts(limit, connection, player)
        if cost >= 0 and any(buckets.left(who) < 1 for buckets, who in accounts):
            raise TooMany("too_many_requests", limit.refusal)
        for buckets, who in accounts:
            buckets.add(who, -cost)

    @contextmanager
    def socket(self, connection: HTTPConnection, player: str | None) -> Iterator[None]:
        most = {"all": MAX_SOCKETS, _group(connection, player): SOCKETS_A_PERSON * self._crowd}
        most |= {player: SOCKETS_A_PLAYER} if player else {"all without a token": MAX_SOCKETS // 2}
        if any(self._sockets[who] >= count for who, count in most.items()):
            raise TooMany("too_many_sockets", Message("Too many pages are open from here. Close some."))
        self._sockets.update(most.keys())
        try:
            yield
        finally:
            for who in most:
                self._sockets[who] -= 1
                if not self._sockets[who]:
                    del self._sockets[who]

    def _accounts(
        self, limit: RateLimit, connection: HTTPConnection, player: str | None
    ) -> list[tuple[_Buckets, str]]:
        if limit not in self._of_addresses:
            burst, per_minute = limit.per_person
            self._of_addresses[limit] = _Buckets(Allowance(burst * self._crowd, per_minute * self._crowd))
            if limit.per_player:
                # A larger crowd is also how a host lifts the limits for a bot.
                scale = max(1, self._crowd / USUAL_CROWD)
                self._of_players[limit] = _Buckets(Allowance(*(each * scale for each in limit.per_player)))
        own = [(self._of_players[limit], player)] if player and limit.per_player else []
        return [(self._of_addresses[limit], _group(connection, player)), *own]


def _group(connection: HTTPConnection, player: str | None) -> str:
    """Callers without a token have no limit of their own, so they must not use up the players' allowance."""
    return f"{'players' if player else 'others'} at {address_of(connection)}"


def address_of(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    try:
        # One IPv6 customer has a whole /64 to choose from.
        return str(ip_network(f"{host}/64", strict=False)) if ":" in host and "." not in host else f"{host}/"
    except ValueError:
        return "unknown/"
