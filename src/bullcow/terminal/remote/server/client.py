"""Calls to a server's API. All text in an answer is made plain here, before anything can print it."""

import json
import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

import httpx
from pydantic import BeforeValidator, TypeAdapter

from bullcow.core.errors import NotFound, Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.service.together.listings import WatchedDuel
from bullcow.terminal.remote.server.connection import (
    HISTORY_EXTRA_SECONDS,
    Call,
    Connection,
    Unreachable,
    authorization,
)
from bullcow.terminal.remote.server.links import MATCH_ID, Address, Link
from bullcow.terminal.remote.server.tokens import TOKEN, Tokens

Shape = TypeVar("Shape")

_REALM = re.compile(r'\brealm="([\w-]{1,100})"', re.ASCII)
# Any match's id will do, since the server checks the token first, and answers 401 if it does not know it.
_TOKEN_CHECK = "/matches/0"
_UNKNOWN_TOKEN = "unknown"


class OtherDatabase(NotFound):
    """Another database has taken the place of the one that this client came to."""


@dataclass(frozen=True)
class _Token:
    token: str


@dataclass(frozen=True)
class _Problem:
    code: str
    detail: str


def _with_newer_fields(view: object) -> object:
    """Fill in what a server of the first release does not send. That server still refuses illegal moves."""
    if not isinstance(view, dict):
        return view
    is_duel, seats = view.get("mode") == "duel", view.get("seats")
    is_played = is_duel and view.get("status") == "finished" and isinstance(seats, list) and len(seats) == 2
    if isinstance(you := view.get("you"), dict):
        can_review = bool(you.get("clues") and you.get("secret"))
        view["you"] = {"can_hint": False, "can_review": can_review, "can_rematch": is_played, **you}
    return {"can_join": not is_duel or view.get("status") == "waiting", "to_move": None, **view}


_AnyReleasesView = Annotated[View, BeforeValidator(_with_newer_fields)]
_VIEW: TypeAdapter[View] = TypeAdapter(_AnyReleasesView)
_VIEWS = TypeAdapter(dict[str, list[_AnyReleasesView]])
_LINK, _DUELS = TypeAdapter(Link), TypeAdapter(list[WatchedDuel])
_NEW_PLAYER, _PROBLEM = TypeAdapter(_Token), TypeAdapter(_Problem)


class Client:
    def __init__(self, address: Address, *, is_quiet: bool = False) -> None:
        self.address = address
        self._connection = Connection(address, is_quiet=is_quiet)
        self.tls = self._connection.tls
        self._tokens: Tokens | None = None  # This is set once the server has named its database.
        self._database: str | None = None
        self._token: str | None = None
        # While the live socket is open, no other server can have taken this one's address.
        self.socket_is_open = False

    def close(self) -> None:
        self._connection.close()

    @property
    def credentials(self) -> dict[str, str]:
        return authorization(self._token)

    def sign_in_or_register(self) -> None:
        """Make sure that the server is there, and knows this player."""
        call = Call(self._connection)
        tokens = self._sign_in(call)
        if self._token is None:
            self._register(call, tokens)

    def require_same_database(self) -> None:
        """Check the database before the token goes over a new connection. This blocks, and prints nothing."""
        self._require_same_database(self._ask_for_database())

    def view(self, method: str, path: str, *, once: bool = False, **body: object) -> View:
        """`once` marks a call that would do harm if it arrived twice."""
        return self.read_view(self._call(method, path, body, once))

    def link(self, method: str, path: str) -> Link:
        return self.ask(_LINK, method, path)

    def ask(self, shape: TypeAdapter[Shape], method: str, path: str, **body: object) -> Shape:
        return self._read(shape, self._call(method, path, body, once=False))

    def file(self, path: str) -> bytes:
        return self._call("GET", path, {}, once=False)

    def unfinished(self) -> list[View]:
        return [
            view for view in self.ask(_VIEWS, "GET", "/matches")["matches"] if MATCH_ID.fullmatch(view.id)
        ]

    def watched_duels(self) -> list[WatchedDuel]:
        """The player's duels. A stranger gets an empty list, and is not made a player just to ask."""
        self._sign_in(Call(self._connection))
        duels = self.ask(_DUELS, "GET", f"{self.address}/page/duels") if self._token else []
        return [duel for duel in duels if MATCH_ID.fullmatch(duel.id)]

    def exchange_history(self, export: bytes) -> bytes:
        """Send this history to the server, and return the server's export of the player's."""
        call = partial(self._call, once=False, extra_seconds=HISTORY_EXTRA_SECONDS)
        call("POST", f"{self.address}/page/history/import", export)
        return call("GET", f"{self.address}/page/history/export", {})

    def switch_token(self, token: str) -> None:
        """Act as that token's player from now on."""
        if not TOKEN.fullmatch(token):
            raise self._strange_answer()
        self._sign_in(Call(self._connection)).prefer(token)
        self._token = token

    def read_view(self, answer: str | bytes) -> View:
        view = self._read(_VIEW, answer)
        if view.mode == "solo" or not MATCH_ID.fullmatch(view.id):
            raise Refusal("not_a_room", Message("That is not a duel or a party."))
        return view

    def _call(
        self, method: str, path: str, body: dict[str, object] | bytes, once: bool, extra_seconds: float = 0
    ) -> bytes:
        call = Call(self._connection)
        tokens = self._sign_in(call)
        if self._token is None and method != "GET":
            self._register(call, tokens)
        response = self._send(call, method, path, body, once, extra_seconds)
        if response.status_code == 401:
            self._register(call, tokens)
            response = self._send(call, method, path, body, once, extra_seconds)
        return self._content_of(response)

    def _sign_in(self, call: Call) -> Tokens:
        """The first time, learn which database is at the address, and find the token that it knows."""
        if self._tokens is None:
            self._database = self._database_in(call.send(self._ask_for_database))
            tokens = Tokens(self.address, self._database)
            self._token = next((token for token in tokens.candidates() if self._knows(call, token)), None)
            if self._token:
                tokens.confirm(self._token)
            self._tokens = tokens
        return self._tokens

    def _knows(self, call: Call, token: str) -> bool:
        response = call.send(partial(self._connection.request, "GET", _TOKEN_CHECK, token))
        if response.status_code not in (401, 404):
            raise self._refusal(response)
        return response.status_code == 404

    def _register(self, call: Call, tokens: Tokens) -> None:
        self._token = None
        token = self._read(
            _NEW_PLAYER, self._content_of(self._send(call, "POST", "/players", {}, False))
        ).token
        if not TOKEN.fullmatch(token):
            raise self._strange_answer()
        self._token = token
        tokens.add(token)

    def _send(
        self,
        call: Call,
        method: str,
        path: str,
        body: dict[str, object] | bytes,
        once: bool,
        extra_seconds: float = 0,
    ) -> httpx.Response:
        def check_database(is_retry: bool) -> None:
            if self._database and (is_retry or not self.socket_is_open):
                self._require_same_database(call.send(self._ask_for_database))

        request = partial(self._connection.request, method, path, self._token, body, extra_seconds)
        return call.send(request, once=once, extra_seconds=extra_seconds, before_each_try=check_database)

    def _ask_for_database(self) -> httpx.Response:
        return self._connection.request("GET", _TOKEN_CHECK, _UNKNOWN_TOKEN)

    def _database_in(self, response: httpx.Response) -> str | None:
        """The id of the database that a 401 names, or None for a server of the first release."""
        if response.status_code != 401:
            raise self._refusal(response)
        named = _REALM.search(response.headers.get("WWW-Authenticate", ""))
        return named[1] if named else None

    def _require_same_database(self, response: httpx.Response) -> None:
        database = self._database_in(response)
        if self._database and database != self._database:
            raise OtherDatabase(
                "other_database",
                Message(
                    "{address} now serves other games. Your seat is kept for when this one is back.",
                    address=self.address,
                ),
            )

    def _content_of(self, response: httpx.Response) -> bytes:
        if response.is_success:
            return response.content
        raise self._refusal(response)

    def _refusal(self, response: httpx.Response) -> Refusal:
        if response.status_code == 413 and response.headers.get("Content-Type") != "application/problem+json":
            return Refusal(
                "too_large",
                Message(
                    "A proxy in front of the server refused this as too large. "
                    "Whoever runs the server can raise its limit."
                ),
            )
        problem = self._read(_PROBLEM, response.content)
        kind = Unreachable if response.is_server_error else Refusal
        return kind(problem.code, problem.detail[:500])

    def _read(self, shape: TypeAdapter[Shape], answer: str | bytes) -> Shape:
        try:
            return shape.validate_python(_made_plain(json.loads(answer)))
        except (ValueError, RecursionError) as error:
            raise self._strange_answer() from error

    def _strange_answer(self) -> Refusal:
        return Unreachable(
            "strange_answer",
            Message("{address} did not answer as a bullcow server does.", address=self.address),
        )


def _made_plain(value: object) -> object:
    if isinstance(value, dict):
        return {key: _made_plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_made_plain(each) for each in value]
    return plain(value) if isinstance(value, str) else value
