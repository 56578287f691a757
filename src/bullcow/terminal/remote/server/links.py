"""Reading the links that people are given, and showing those that they give."""

import io
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qs, urlsplit

import click
import segno

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.text import plain, quote
from bullcow.records.links.text import PATH as LINK_PATH
from bullcow.terminal.io.encoding import can_show
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import (
    is_interactive,
    print_info,
    print_result,
    print_warning,
    unbroken,
)

MATCH_ID = re.compile(r"[0-9a-z]{1,40}")
_HOST = re.compile(r"[\w.-]+|[0-9a-f:.]+")
_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Address:
    """A server's address. Two spellings of it compare equal, so that they share a token."""

    scheme: str
    host: str
    port: int

    @classmethod
    def read(cls, text: str) -> "Address":
        with suppress(ValueError):
            url = _split(text)
            if url.scheme in _PORTS and _HOST.fullmatch(url.hostname or ""):
                host = (url.hostname or "").encode("idna").decode()
                return cls(url.scheme, host, _PORTS[url.scheme] if url.port is None else url.port)
        shown = quote(text.partition("#")[0])
        raise Refusal(
            "bad_address",
            Message(
                "{text} is not a server's address, such as {example}.",
                text=shown,
                example="http://192.168.1.5:8000",
            ),
        )

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}" + ("" if self.port == _PORTS[self.scheme] else f":{self.port}")


@dataclass(frozen=True)
class JoinTarget:
    """What `join` was given: a match, perhaps with the ticket for a seat; a room code; a private link's key;
    or, with none of these, a server.
    """

    address: Address
    match_id: str | None = None
    ticket: str | None = None
    code: str | None = None
    key: str | None = None

    @classmethod
    def read(cls, text: str, server: str | None = None) -> "JoinTarget":
        text = plain(text)
        if f"#{LINK_PATH}" in text:
            raise Refusal("for_browser", Message("This link works only in a browser. Open it there."))
        code = re.sub(r"[ -]", "", text)
        if code.isalnum():
            if server is None:
                raise Refusal(
                    "no_server", Message("A room code needs its server: add {option} URL.", option="--server")
                )
            return cls(Address.read(server), code=code)
        address = Address.read(server if server and text.startswith("/") else text)
        url = _split(f"{address}{text}" if text.startswith("/") else text)
        if server and Address.read(server) != address:
            raise Refusal(
                "two_servers",
                Message("The link names its own server, so leave out {option}.", option="--server"),
            )
        if url.path == "/devices" and (key := parse_qs(url.fragment).get("key")):
            return cls(address, key=key[0])
        # With neither a scheme nor a port, it is more likely a mistyped code than a server.
        if url.path in ("", "/") and ":" in text:
            return cls(address)
        found = re.fullmatch(rf"/m/({MATCH_ID.pattern})/?", url.path)
        if not found:
            example = f"{address}/m/1a2b3c"
            raise Refusal(
                "bad_link",
                Message("That is not an invitation. One looks like {example}.", example=example),
            )
        return cls(address, found[1], parse_qs(url.fragment).get("ticket", [None])[0])


@dataclass(frozen=True)
class Link:
    url: str
    warning: str | None = None  # why the link will not work on other devices

    def show(self, caption: str) -> None:
        """Print `caption`, which includes the address, and then the QR code and any warning."""
        print_result(unbroken(translated(caption)))
        if is_interactive() and can_show("▀▄█"):
            with suppress(segno.DataOverflowError):
                print_info(_qr_code(self.url))
        if self.warning:
            print_warning(self.warning)


def _qr_code(url: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    # Blocks stand for light squares, so on a light terminal the code would come out as its negative.
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in drawn.getvalue().splitlines())


def _split(text: str) -> SplitResult:
    text = text.strip()
    return urlsplit(text if "://" in text else f"http://{text}")
