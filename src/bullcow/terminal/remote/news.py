"""Telling a player, as a game starts, what has happened in their duels elsewhere."""

import shlex
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.terminal.io.console import Job
from bullcow.terminal.io.output import accent, print_info, unbroken
from bullcow.terminal.remote.server import known_servers, server_files


def look_for_news(post: Callable[[Job], None]) -> None:
    """Ask on other threads, so that the game starts at once. An unreachable server is ignored."""
    for address in known_servers.addresses():
        threading.Thread(target=_ask, args=(address, post), daemon=True).start()


def mark_seen(match_id: str, revision: int) -> None:
    server_files.write(_seen_key(match_id), str(revision))


def _ask(address: str, post: Callable[[Job], None]) -> None:
    # These imports are late, since they take longer than all the rest of the start.
    from bullcow.terminal.remote.server.client import Client
    from bullcow.terminal.remote.server.links import Address

    with suppress(Refusal), closing(Client(Address.read(address), is_quiet=True)) as client:
        for duel in client.watched_duels():
            is_seen = server_files.read(_seen_key(duel.id)) == str(duel.revision)
            if duel.news and (duel.news.is_your_turn or not is_seen):
                command = unbroken(shlex.join(["bullcow", "join", f"{address}/m/{duel.id}"]))
                text = Message("{news} To go there: {command}", news=accent(duel.news.text), command=command)
                post(partial(print_info, text))


def _seen_key(match_id: str) -> str:
    return f"seen {match_id}"
