"""Writing a link's text, and finding links in whatever people paste."""

import re
from base64 import b32decode, b32encode
from collections.abc import Iterator
from hashlib import sha256, shake_256
from itertools import accumulate
from urllib.parse import unquote

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.records.links.content import Content
from bullcow.records.links.packing import Newer, pack, too_long, unpack

VERSION = 1
PATH = "/open/"
MAX_LENGTH = 8000

_CHECK_BYTES = 6
_MAX_LINES = 30
# An email may wrap a link, and quote or hyphenate each of its lines.
_BREAK = r"[-=]?[ \t]*[\r\n\u00ad\u200b][\s>]*"
_LINK = re.compile(
    rf"#{PATH}((?:(?:{_BREAK})?[0-9a-z]+(?![0-9a-z])){{0,{_MAX_LINES}}})", re.IGNORECASE | re.ASCII
)


def write_link(content: Content) -> str:
    """What follows the "#". Chat apps leave capitals and digits alone, and a QR code holds them tightly."""
    body = bytes([VERSION]) + pack(content)
    check = _check_of(body)
    link = PATH + _as_text(check + _masked(body, check))
    if len(link) > MAX_LENGTH:
        raise too_long()
    return link


def read_link(text: str) -> Content:
    """The content of the first link in `text`, which may also be just what follows a link's "#"."""
    found = next(find_links(f"#{text}"), None)
    if found is None:
        raise Refusal("no_link", Message("There is no link from this game in that text."))
    if isinstance(found, Refusal):
        raise found
    return found


def find_links(text: str) -> Iterator[Content | Refusal]:
    """Each link in `text`, or why it cannot be read. Mail services hide links inside their own, escaped."""
    return (content for _, content in locate_links(unquote(text)))


def locate_links(text: str) -> Iterator[tuple[int, Content | Refusal]]:
    """Like `find_links` for text that is not escaped, with the index of each link's "#"."""
    for found in _LINK.finditer(text):
        lines = re.split(_BREAK, found[1])
        # Only its check tells where a wrapped link ends and the next line of talk begins.
        body = next(filter(None, map(_checked_body, accumulate(lines))), None)
        yield found.start(), _content_of(body) if body else _damaged()


def _checked_body(text: str) -> bytes | None:
    if len(PATH + text) > MAX_LENGTH:
        return None
    try:
        frame = b32decode(text + "=" * (-len(text) % 8), casefold=True)
    except ValueError:
        return None
    check = frame[:_CHECK_BYTES]
    body = _masked(frame[_CHECK_BYTES:], check)
    # The last character has spare bits, which decoding ignores.
    return body if _check_of(body) == check and _as_text(frame) == text.upper() else None


def _content_of(body: bytes) -> Content | Refusal:
    try:
        if body[0] != VERSION:
            raise Newer
        return unpack(body[1:])
    except Newer:
        return Refusal(
            "newer_link",
            Message("This link was made by a newer version of the game. Update it, and try again."),
        )
    except ValueError:
        return _damaged()


def _damaged() -> Refusal:
    return Refusal("damaged_link", Message("This link has been cut short or altered. Ask for it again."))


def _check_of(body: bytes) -> bytes:
    return sha256(body).digest()[:_CHECK_BYTES]


def _masked(data: bytes, check: bytes) -> bytes:
    """Masking twice gives the data back. It hides a number from a glance, and not from a programmer."""
    return bytes(a ^ b for a, b in zip(data, shake_256(check).digest(len(data)), strict=True))


def _as_text(frame: bytes) -> str:
    return b32encode(frame).decode().rstrip("=")
