"""The replies to homework in whatever a teacher pastes, and the links there that cannot be read."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.steps import Steps
from bullcow.core.text import plain
from bullcow.records.links.content import Reply
from bullcow.records.links.text import PATH, locate_links, write_link

MAX_LENGTH = 300_000

_MAX_UNREAD = 200
_BESIDE = 80
_LINE_END = re.compile(r"\r\n?")
_TOKEN = re.compile(rf"#{PATH}[0-9a-z]*", re.IGNORECASE | re.ASCII)
_ADDRESS = re.compile(r"""https?://[^\s"<>]*|[\w.:-]*/[\w./?=&-]*$|\b[A-Z2-7]{20,}\b""")
_SEPARATORS = " \"'<>|,;:…-"


@dataclass(frozen=True, slots=True)
class Unread:
    line: int
    beside: str  # the words next to the link, which often say who sent it
    is_newer: bool  # It is from a newer release. Otherwise it was cut short or altered.


@dataclass(frozen=True, slots=True)
class Pasted:
    replies: dict[str, Reply]  # by their links, in the order of the text
    unread: list[Unread]


def read_pasted(text: str) -> Steps[Pasted]:
    """Other whole links are passed over, since a chat or an email often quotes the homework's own."""
    if len(text) > MAX_LENGTH:
        raise Refusal("too_large", Message("That is too much text at once. Paste it in parts."))
    text = _LINE_END.sub("\n", unquote(text))
    replies: dict[str, Reply] = {}
    whole: set[str] = set()
    unread: dict[str, Unread] = {}
    for start, found in locate_links(text):
        if isinstance(found, Refusal):
            if len(unread) < _MAX_UNREAD and (token := _TOKEN.match(text, start)):
                line, beside = text.count("\n", 0, start) + 1, _beside(text, start, token.end())
                unread.setdefault(token[0][1:].upper(), Unread(line, beside, found.code == "newer_link"))
        else:
            link = write_link(found)
            whole.add(link.upper())
            if isinstance(found, Reply) and found.task.kind == "homework":
                replies[link] = found
        yield
    # A chat may show a shortened link beside the whole one, and a pupil may have sent theirs again.
    missing = [each for cut, each in unread.items() if not _is_start_of_any(cut, whole)]
    if not replies and not missing:
        raise Refusal(
            "no_reply",
            Message("There is no reply in that text. A reply is the link that a pupil gets by handing in."),
        )
    return Pasted(replies, missing)


def _is_start_of_any(cut: str, links: set[str]) -> bool:
    """A link starts with its check, so a few characters tell it from any other."""
    return len(cut) >= len(PATH) + 6 and any(link.startswith(cut) for link in links)


def _beside(text: str, start: int, end: int) -> str:
    """The words before the link on its line; or else those after it; or else those on the line above."""
    *above, before = text[max(0, start - 5 * _BESIDE) : start].split("\n")
    after = text[end : end + 5 * _BESIDE].partition("\n")[0]
    previous = next(filter(str.strip, reversed(above)), "")
    return (
        _words(_TOKEN.split(before)[-1])[-_BESIDE:]
        or _words(_TOKEN.split(after)[0])[:_BESIDE]
        # The words on a line with another link are about that one.
        or ("" if _TOKEN.search(previous) else _words(previous)[:_BESIDE])
    )


def _words(text: str) -> str:
    return plain(_ADDRESS.sub(" ", text)).lstrip(f"{_SEPARATORS}.)]").rstrip(f"{_SEPARATORS}([")
