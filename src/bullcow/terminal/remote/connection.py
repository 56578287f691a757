"""Sending requests to a server, without ever leaving the player in the dark or waiting for good."""

import json
import re
import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from http.cookiejar import CookieJar, DefaultCookiePolicy

import certifi
import httpx

from bullcow.core.errors import Refusal
from bullcow.core.text import plain
from bullcow.terminal.io.output import note
from bullcow.terminal.remote.links import Address

NOTICE_SECONDS = 1.5  # until the player is told of the wait
ANSWER_SECONDS = 12.0  # for one request: a server answers within 10, even where the computer has to move
RETRY_SECONDS = 20.0  # for a call with all its retries: enough for a server to restart
_RETRY_PAUSE = 0.5
_AWAY = (502, 503, 504)


class Unreachable(Refusal):
    """No usable answer came, so a move may or may not have counted."""


def tls_context() -> ssl.SSLContext:
    """Trusts the system's certificates, and certifi's, since python.org's build for macOS finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Connection:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.tls = tls_context() if address.scheme == "https" else None
        # No redirects and no proxies: a token goes to this address alone.
        self._http = httpx.Client(
            base_url=f"{address}/api/v1",
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # the server's cookie is a token too
            timeout=httpx.Timeout(ANSWER_SECONDS, connect=5),
            verify=self.tls or False,  # plain HTTP has no use for the certificates, which are slow to load
            trust_env=False,
        )
        self.has_answered = False

    def close(self) -> None:
        self._http.close()

    def request(
        self, method: str, path: str, token: str | None, body: dict[str, object] | None = None
    ) -> httpx.Response:
        """One try, which blocks its thread."""
        headers = authorization(token) | {"Content-Type": "application/json"}
        content = json.dumps(body) if body else None
        try:
            response = self._http.request(method, path, content=content, headers=headers)
        except RuntimeError as error:  # the player has left, and another thread was still reconnecting
            raise httpx.ConnectError("the connection is closed") from error
        self.has_answered = True
        return response


def authorization(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


class Call:
    """The requests behind one thing that the player asked for. They share a deadline, and one notice."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._started = time.monotonic()
        self._told = False

    def send(
        self,
        request: Callable[[], httpx.Response],
        *,
        once: bool = False,
        before_each_try: Callable[[bool], None] = lambda _is_retry: None,
    ) -> httpx.Response:
        """The answer to `request`, which is repeated while the server is away.

        `once` marks a request that would do harm if it arrived twice.
        """
        is_retry = False
        while True:
            before_each_try(is_retry)
            # An address that has never answered is more likely mistyped than restarting.
            may_retry = self._connection.has_answered
            try:
                response = self._wait_for(request)
                if response.status_code not in _AWAY or once or not (may_retry and self._has_time()):
                    return response
            except (httpx.RequestError, TimeoutError) as error:
                unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
                if (once and not unsent) or not (may_retry and self._has_time()):
                    raise self._unreachable(error) from error
            self._tell()
            time.sleep(_RETRY_PAUSE)
            is_retry = True

    def _wait_for(self, request: Callable[[], httpx.Response]) -> httpx.Response:
        """On a thread, since neither a deadline nor Ctrl-C can break off a name lookup or a slow answer."""
        answer: Future[httpx.Response] = Future()

        def run() -> None:
            try:
                answer.set_result(request())
            except Exception as error:
                answer.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        deadline = min(time.monotonic() + ANSWER_SECONDS, self._started + RETRY_SECONDS)
        # In short steps, since on Windows Ctrl-C is noticed only between them.
        while not wait([answer], timeout=0.1).done:
            if time.monotonic() >= deadline:
                raise TimeoutError
            if time.monotonic() - self._started >= NOTICE_SECONDS:
                self._tell()
        return answer.result()

    def _has_time(self) -> bool:
        return time.monotonic() + 2 * _RETRY_PAUSE < self._started + RETRY_SECONDS

    def _tell(self) -> None:
        if not self._told:
            note("Waiting for the server to answer. Ctrl-C leaves.")
            self._told = True

    def _unreachable(self, error: Exception) -> Unreachable:
        address = self._connection.address
        if isinstance(error, TimeoutError | httpx.TimeoutException):
            seconds = round(time.monotonic() - self._started)
            return Unreachable("unreachable", f"{address} has not answered for {seconds} seconds. Try again.")
        cause = re.sub(r"^\[.*?\] ", "", plain(str(error))).rstrip(".") or "no answer"
        return Unreachable("unreachable", f"Cannot reach {address}: {cause}.")
