"""Substitutes for the characters that a terminal's encoding lacks."""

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
    """Whether the terminal has all of these. A QR code is of no use with its characters replaced."""
    return all(char.encode(getattr(sys.stdout, "encoding", None) or "ascii", "ignore") for char in characters)


def _replace(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII_FORMS.get(char, "?") for char in error.object[error.start : error.end]), error.end
