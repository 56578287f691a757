"""The servers on which this terminal may have a duel going. Reading the list loads nothing slow."""

from bullcow.terminal.remote.server import server_files

_KEY = "servers with duels"
_MAX_SERVERS = 5


def addresses() -> list[str]:
    return (server_files.read(_KEY) or "").split()


def remember(address: str) -> None:
    if address not in (known := addresses()):
        server_files.write(_KEY, " ".join([address, *known][:_MAX_SERVERS]))
