"""Sending requests to a server, with retries, a deadline, and a notice when the player has to wait."""

import json
import re
import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
import truststore

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage
from bullcow.core.text import plain
from bullcow.terminal.io.language import language_tag
from bullcow.terminal.io.output import print_info
from bullcow.terminal.remote.server.links import Address

NOTICE_SECONDS = 1.5  # The player is told of a wait after this long.
ANSWER_SECONDS = 15.0  # One request may take this long. A server answers within 14, even with the solver.
RETRY_SECONDS = 20.0  # A call and its retries may take this long, which lets a server restart.
HISTORY_EXTRA_SECONDS = 180.0  # A server may take this long over a whole history.
_RETRY_PAUSE_SECONDS = 0.5
_TEMPORARY_STATUSES = (502, 503, 504)


class Unreachable(Refusal):
    """No usable answer came, so a move may or may not have counted."""


class Connection:
    def __init__(self, address: Address, *, is_quiet: bool = False) -> None:
        """If `is_quiet`, the player did not ask for its requests, and is not told that they wait."""
        self.address, self.is_quiet = address, is_quiet
        self.tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if address.scheme == "https" else None
        # Redirects and proxies are off, so that a token goes to this address alone.
        self._http = httpx.Client(
            base_url=f"{address}/api/v1",
            # Cookies are refused, since the server's is a token too.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            verify=self.tls or False,  # Plain HTTP needs no certificates, and they are slow to load.
            trust_env=False,
        )
        self.has_answered = False

    def close(self) -> None:
        self._http.close()

    def request(
        self,
        method: str,
        path: str,
        token: str | None,
        body: dict[str, object] | bytes | None = None,
        extra_seconds: float = 0,
    ) -> httpx.Response:
        """Make one try, which blocks its thread. A `path` is under /api/v1, unless it is a whole address."""
        headers = authorization(token) | language_header() | {"Content-Type": "application/json"}
        content = body if isinstance(body, bytes) else json.dumps(body) if body else None
        timeout = httpx.Timeout(ANSWER_SECONDS + extra_seconds, connect=5)
        try:
            response = self._http.request(method, path, content=content, headers=headers, timeout=timeout)
        except RuntimeError as error:  # The player has left while another thread was still reconnecting.
            raise httpx.ConnectError("the connection is closed") from error
        self.has_answered = True
        return response


def authorization(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def language_header() -> dict[str, str]:
    return {"Accept-Language": language_tag()}


class Call:
    """The requests behind one thing that the player asked for. They share a deadline, and one notice."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._started = time.monotonic()
        self._has_shown_notice = False

    def send(
        self,
        request: Callable[[], httpx.Response],
        *,
        once: bool = False,
        extra_seconds: float = 0,
        before_each_try: Callable[[bool], None] = lambda _is_retry: None,
    ) -> httpx.Response:
        """The answer to `request`, which is repeated while the server is away.

        `once` marks a request that would do harm if it arrived twice. `extra_seconds` are for a slow one.
        """
        is_retry = False
        while True:
            before_each_try(is_retry)
            # An address that has never answered is more likely mistyped than restarting.
            may_retry = self._connection.has_answered
            try:
                response = self._wait_for(request, extra_seconds)
                if (
                    response.status_code not in _TEMPORARY_STATUSES
                    or once
                    or not (may_retry and self._has_time())
                ):
                    return response
            except (httpx.RequestError, TimeoutError) as error:
                unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
                if (once and not unsent) or not (may_retry and self._has_time()):
                    raise self._unreachable(error) from error
            self._show_notice()
            time.sleep(_RETRY_PAUSE_SECONDS)
            is_retry = True

    def _wait_for(self, request: Callable[[], httpx.Response], extra_seconds: float) -> httpx.Response:
        """The request runs on a thread, since neither a deadline nor Ctrl-C can interrupt a name lookup."""
        answer: Future[httpx.Response] = Future()

        def run() -> None:
            try:
                answer.set_result(request())
            except Exception as error:
                answer.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        deadline = min(time.monotonic() + ANSWER_SECONDS, self._started + RETRY_SECONDS) + extra_seconds
        # The wait is in short steps, since Windows notices Ctrl-C only between them.
        while not wait([answer], timeout=0.1).done:
            if time.monotonic() >= deadline:
                raise TimeoutError
            if time.monotonic() - self._started >= NOTICE_SECONDS:
                self._show_notice()
        return answer.result()

    def _has_time(self) -> bool:
        return time.monotonic() + 2 * _RETRY_PAUSE_SECONDS < self._started + RETRY_SECONDS

    def _show_notice(self) -> None:
        if not (self._has_shown_notice or self._connection.is_quiet):
            print_info(Message("Waiting for the server to answer. Ctrl-C leaves."))
            self._has_shown_notice = True

    def _unreachable(self, error: Exception) -> Unreachable:
        address = self._connection.address
        if isinstance(error, TimeoutError | httpx.TimeoutException):
            seconds = round(time.monotonic() - self._started)
            text: Message = PluralMessage(
                "{address} has not answered for {count} second. Try again.",
                "{address} has not answered for {count} seconds. Try again.",
                seconds,
                address=address,
            )
        # The cause is in the system's words, after a number such as "[Errno 111]".
        elif cause := re.sub(r"^\[.*?\] ", "", plain(str(error))).rstrip("."):
            text = Message("Cannot reach {address}: {cause}.", address=address, cause=cause)
        else:
            text = Message("Cannot reach {address}: no answer.", address=address)
        return Unreachable("unreachable", text)
