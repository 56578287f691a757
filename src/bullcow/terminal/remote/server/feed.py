"""Following a match over its WebSocket, on a thread, through any number of lost connections."""

import logging
import random
import socket
import threading
import time
from collections.abc import Callable
from enum import Enum

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from bullcow.core.match.view import View
from bullcow.terminal.remote.server.client import Client, OtherDatabase
from bullcow.terminal.remote.server.connection import language_header


class Outage(Enum):
    LOST = "lost"  # The next view will show that the connection is back.
    GONE = "gone"  # The server no longer knows the match or the player.


_FINAL_CLOSE_CODES = (4401, 4403, 4404)  # unknown player, not allowed, unknown match
_MAX_PAUSE_SECONDS = 3.0
# This logger has no parent, so that a lost connection prints no traceback over the prompt.
_SILENT = logging.Logger("feed", logging.CRITICAL + 1)


def follow(client: Client, match_id: str, receive: Callable[[View | Outage], None]) -> None:
    """Pass each view and outage to `receive`, from another thread, for as long as the program runs."""
    threading.Thread(target=_follow, args=(client, match_id, receive), daemon=True).start()


def _follow(client: Client, match_id: str, receive: Callable[[View | Outage], None]) -> None:
    address, pause = client.address, 0.25
    url = f"ws{str(address).removeprefix('http')}/api/v1/matches/{match_id}/live"
    while True:
        try:
            client.require_same_database()
            # The socket is opened here, so that the library cannot take the token to a proxy or a redirect.
            with socket.create_connection((address.host, address.port), timeout=5) as tcp:
                tcp.settimeout(None)
                with connect(
                    url,
                    sock=tcp,
                    ssl=client.tls,
                    additional_headers=client.credentials | language_header(),
                    ping_interval=2,  # A frozen server is then noticed within seconds.
                    ping_timeout=3,
                    close_timeout=1,
                    max_size=2**24,
                    logger=_SILENT,
                ) as live:
                    client.socket_is_open = True
                    while True:
                        receive(client.read_view(live.recv()))
                        pause = 0.25
        except OtherDatabase:
            return receive(Outage.GONE)
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in _FINAL_CLOSE_CODES:
                return receive(Outage.GONE)
        except (OSError, EOFError, ValueError, WebSocketException, httpx.RequestError):
            pass
        finally:
            client.socket_is_open = False
        receive(Outage.LOST)
        time.sleep(pause * random.uniform(0.5, 1))  # A whole class should not reconnect at once.
        pause = min(2 * pause, _MAX_PAUSE_SECONDS)
