"""Living with a terminal whose encoding lacks some characters."""

import codecs
import io
import sys

_ASCII_FORMS = {"●": "*", "○": "o", "·": ".", "×": "x", "»": ">", "█": "#"}


def tolerate_any_text() -> None:
    """Replace what cannot be decoded or encoded, so that neither a bad byte nor a rare letter ends a game."""
    codecs.register_error("ascii_forms", _replace)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "ascii_forms"), (sys.stderr, "ascii_forms"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def can_show(characters: str) -> bool:
    """A picture, such as a QR code, is of no use with its characters replaced."""
    return all(char.encode(getattr(sys.stdout, "encoding", None) or "ascii", "ignore") for char in characters)


def _replace(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII_FORMS.get(char, "?") for char in error.object[error.start : error.end]), error.end
