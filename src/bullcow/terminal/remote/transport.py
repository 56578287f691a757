"""A seat's moves, as calls to a server's API. Beyond a `Transport`, it has the moves that only a room has."""

from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter

from bullcow.core.match.results import Results
from bullcow.core.match.view import View
from bullcow.core.rules import Rules, to_json
from bullcow.service.devices import LinkStatus
from bullcow.terminal.remote.devices import start_sharing_history
from bullcow.terminal.remote.server.client import Client
from bullcow.terminal.remote.server.feed import Outage, follow
from bullcow.terminal.remote.server.links import Link


class RemoteTransport:
    def __init__(self, client: Client, match_id: str) -> None:
        self._client, self._match_id = client, match_id
        self._path = f"/matches/{match_id}"

    def view(self) -> View:
        return self._send("GET", "")

    def guess(self, round: int, turn: int, text: str) -> View:
        return self._send("POST", "/guesses", turn=turn, guess=text, round=round)

    def give_up(self, round: int) -> View:
        return self._send("POST", "/resignation", round=round)

    def rematch(self, round: int, secret: str | None) -> View:
        return self._send("POST", "/rematch", secret=secret, round=round)

    def call_off(self) -> View:
        return self._send("POST", "/call-off")

    def set_secret(self, secret: str) -> View:
        return self._send("POST", "/secret", secret=secret)

    def end_round(self, round: int) -> View:
        return self._send("POST", "/reveal", round=round)

    def start_from_lobby(self) -> View:
        return self._send("POST", "/start")

    def next_round(self, setter: int | None, secret: str | None, rules: Rules) -> View:
        return self._send("POST", "/rounds", once=True, setter=setter, secret=secret, rules=to_json(rules))

    def results(self) -> Results:
        return self._client.ask(TypeAdapter(Results), "GET", f"{self._path}/results")

    def results_file(self) -> bytes:
        return self._client.file(f"{self._path}/results.csv")

    def new_device_link(self) -> Link:
        link = self._client.link("POST", "/device-link")
        start_sharing_history(self._client)
        return link

    def revoke_device_link(self, *, sign_out: bool) -> None:
        self._client.ask(TypeAdapter(LinkStatus), "DELETE", "/device-link", sign_out=sign_out)

    def rename(self, seat: int, name: str) -> View:
        return self._send("PATCH", f"/seats/{seat}", name=name)

    def remove(self, seat: int) -> View:
        return self._send("DELETE", f"/seats/{seat}", once=True)

    def set_locked(self, locked: bool) -> View:
        return self._send("PATCH", "", locked=locked)

    def set_ranking_hidden(self, hidden: bool) -> View:
        return self._send("PATCH", "", ranking_hidden=hidden)

    def invitation(self) -> Link:
        return self._client.link("GET", f"{self._path}/invitation")

    def link_to_move_seat(self) -> Link:
        return self._client.link("POST", f"{self._path}/tickets")

    def follow(self, receive: Callable[[View | Outage], None]) -> None:
        """Pass each view that the server pushes to `receive`, from another thread."""
        follow(self._client, self._match_id, receive)

    def _send(self, method: str, path: str, **body: Any) -> View:
        return self._client.view(method, f"{self._path}{path}", **body)
