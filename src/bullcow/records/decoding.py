"""Turning the bytes of a file into text."""

import codecs
import io
from collections.abc import Callable
from typing import IO, Any, TextIO

# No decoder gives a lone surrogate, so this one can stand for bytes that could not be decoded.
UNDECODABLE = "\udcff"
codecs.register_error("undecodable", lambda error: (UNDECODABLE, error.end))

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Windows saves "ANSI" text in these: for English and Spanish, Russian, both Chinese, Japanese and Korean.
_LEGACY = ("cp1252", "cp1251", "gb18030", "big5hkscs", "cp932", "cp949")
# chardet takes a file for binary if it has a terminal's colour codes, or DOS's mark of its end.
_WITHOUT_CONTROLS = bytes.maketrans(b"\x1b\x1a", b"  ")


def open_text(
    file: IO[bytes], sample_bytes: int = 4096, known_words: Callable[[str], int] | None = None
) -> TextIO:
    """`file` as text, in the encoding that its start suggests. Closing the text closes the file.

    A few letters fit several legacy encodings, so those are considered only if `known_words` can say how much
    of a text makes sense. JSON has no such words, and its standard requires Unicode.
    """
    import chardet  # It takes 60 ms to import, and play has no need of it.

    raw: Any = file
    buffered = io.BufferedReader(raw, sample_bytes)
    sample = buffered.peek()
    guesses = chardet.detect_all(
        sample.translate(_WITHOUT_CONTROLS),
        ignore_threshold=True,
        max_bytes=sample_bytes,
        include_encodings=_UNICODE + _LEGACY if known_words else _UNICODE,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    names = [guess["encoding"] or "utf-8" for guess in guesses]
    encoding = names[0]
    if known_words and encoding in _LEGACY:
        # chardet's order breaks ties. It can leave out the right one, as it does for a game in katakana.
        encoding = max([*names, *_LEGACY], key=lambda name: known_words(sample.decode(name, "replace")))
    return io.TextIOWrapper(buffered, encoding, "undecodable", newline="\n")
