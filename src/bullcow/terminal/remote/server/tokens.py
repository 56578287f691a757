"""The player's tokens for one address, kept by database. A token is never overwritten.

A server of the first release does not name its database, and a terminal of that release kept its token
by address alone. Such a token is offered to each database at the address until a named one knows it.
"""

import re
from collections.abc import Iterator
from itertools import count

from bullcow.terminal.remote.server import server_files
from bullcow.terminal.remote.server.links import Address

TOKEN = re.compile(r"[!-~]{1,500}")


class Tokens:
    def __init__(self, address: Address, database: str | None) -> None:
        self._address, self._database = str(address), database
        self._key = f"{address} {database}" if database else str(address)
        self._linked_key = f"{self._key} linked"

    def candidates(self) -> list[str]:
        """The tokens that this database may know.

        It can have several of its own, if a backup was restored.
        """
        if self._database is None:
            return _kept_under(self._key)
        unnamed = (t for t in _kept_under(self._address) if self._database_of(t) in (None, self._database))
        return [*reversed(_kept_under(self._linked_key)), *_kept_under(self._key), *unnamed]

    def confirm(self, token: str) -> None:
        """Note that this database knows `token`, so that it is offered to no other."""
        if self._database and token in _kept_under(self._address) and not self._database_of(token):
            server_files.write(self._database_key(token), self._database)

    def add(self, token: str) -> None:
        server_files.write_under_first_free(_numbered(self._key), token)

    def prefer(self, token: str) -> None:
        """Keep a token that a private link gave. The newest of those is tried before all others."""
        server_files.write_under_first_free(_numbered(self._linked_key), token)

    def _database_of(self, token: str) -> str | None:
        return server_files.read(self._database_key(token))

    def _database_key(self, token: str) -> str:
        return f"{self._address} database of {token}"


def _kept_under(key: str) -> list[str]:
    return [token for token in server_files.read_until_free(_numbered(key)) if TOKEN.fullmatch(token)]


def _numbered(key: str) -> Iterator[str]:
    yield key
    yield from (f"{key} #{number}" for number in count(2))
