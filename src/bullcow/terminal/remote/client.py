"""Calls to a server's API. All text in an answer is made plain here, before anything can print it."""

import json
import re
import ssl
import time
from dataclasses import dataclass
from typing import TypeVar

import httpx
from pydantic import TypeAdapter

from bullcow.core.errors import Refusal
from bullcow.core.typed import plain
from bullcow.core.view import View
from bullcow.terminal.output import note
from bullcow.terminal.remote import keyring
from bullcow.terminal.remote.links import MATCH_ID, Address, Link

Shape = TypeVar("Shape")

PATIENCE = 20.0  # seconds for which a call is tried again: enough for a server to restart
_TOKEN = re.compile(r"[!-~]{1,500}")
_AWAY = (502, 503, 504)


class Unreachable(Refusal):
    """No usable answer came, so a move may or may not have counted."""


@dataclass(frozen=True)
class _Token:
    token: str


@dataclass(frozen=True)
class _Problem:
    code: str
    detail: str


_VIEW, _LINK = TypeAdapter(View), TypeAdapter(Link)
_NEW_PLAYER, _PROBLEM = TypeAdapter(_Token), TypeAdapter(_Problem)


class Client:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.tls = ssl.create_default_context() if address.scheme == "https" else None
        # No redirects and no proxies: the token goes to this address alone.
        self._http = httpx.Client(
            base_url=f"{address}/api/v1",
            timeout=httpx.Timeout(30, connect=5),
            verify=self.tls or False,  # plain HTTP has no use for the certificates, which are slow to load
            trust_env=False,
        )
        kept = keyring.recall(str(address)) or ""
        self._token = kept if _TOKEN.fullmatch(kept) else None
        self._has_answered = False

    def close(self) -> None:
        self._http.close()

    @property
    def credentials(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._token}"} if self._token else {}

    def greet(self) -> None:
        """Make sure that the server is there."""
        if self._token is None:
            self._register()
        else:
            self._call("GET", "/matches", {}, once=False)

    def view(self, method: str, path: str, *, once: bool = False, **body: object) -> View:
        """`once` marks a call that would do harm if it arrived twice."""
        return self.read_view(self._call(method, path, body, once))

    def link(self, method: str, path: str) -> Link:
        return self._read(_LINK, self._call(method, path, {}, once=False))

    def read_view(self, answer: str | bytes) -> View:
        view = self._read(_VIEW, answer)
        if view.mode == "solo" or not MATCH_ID.fullmatch(view.id):
            raise Refusal("not_a_room", "That is not a duel or a party.")
        return view

    def _call(self, method: str, path: str, body: dict[str, object], once: bool) -> bytes:
        if self._token is None and method != "GET":
            self._register()
        response = self._send(method, path, body, once)
        if response.status_code == 401:
            self._register()
            response = self._send(method, path, body, once)
        return self._accepted(response)

    def _register(self) -> None:
        self._token = None
        token = self._read(_NEW_PLAYER, self._accepted(self._send("POST", "/players", {}, once=False))).token
        if not _TOKEN.fullmatch(token):
            raise self._strange()
        self._token = token
        keyring.keep(str(self.address), token)

    def _send(self, method: str, path: str, body: dict[str, object], once: bool) -> httpx.Response:
        # An address that has never answered is more likely mistyped than restarting.
        deadline, told = time.monotonic() + (PATIENCE if self._has_answered else 0), False
        headers = self.credentials | {"Content-Type": "application/json"}
        content = json.dumps(body) if body else None
        while True:
            self._http.cookies.clear()
            try:
                response = self._http.request(method, path, content=content, headers=headers)
                if response.status_code not in _AWAY or once or time.monotonic() >= deadline:
                    self._has_answered = True
                    return response
            except httpx.RequestError as error:
                unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
                if (once and not unsent) or time.monotonic() >= deadline:
                    cause = re.sub(r"^\[.*?\] ", "", plain(str(error))).rstrip(".") or "no answer"
                    raise Unreachable("unreachable", f"Cannot reach {self.address}: {cause}.") from error
            if not told:
                note("The server is not answering. Trying again...")
                told = True
            time.sleep(0.5)

    def _accepted(self, response: httpx.Response) -> bytes:
        if response.is_success:
            return response.content
        problem = self._read(_PROBLEM, response.content)
        kind = Unreachable if response.is_server_error else Refusal
        raise kind(problem.code, problem.detail[:500])

    def _read(self, shape: TypeAdapter[Shape], answer: str | bytes) -> Shape:
        try:
            return shape.validate_python(_made_plain(json.loads(answer)))
        except (ValueError, RecursionError) as error:
            raise self._strange() from error

    def _strange(self) -> Refusal:
        return Unreachable("strange_answer", f"{self.address} did not answer as a bullcow server does.")


def _made_plain(value: object) -> object:
    if isinstance(value, dict):
        return {key: _made_plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_made_plain(each) for each in value]
    return plain(value) if isinstance(value, str) else value
