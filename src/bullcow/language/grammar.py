"""Small words that depend on what fills the slot beside them. The page has its own copy for Korean."""

import re
from collections.abc import Callable

# A digit or a Latin letter is read by its Korean name. A number that ends in 0 has a final consonant too.
_ENDS_IN_L, _ENDS_IN_OTHER_CONSONANT = "178lr", "036mn"
# A letter is read by its name only if it stands alone, as in the score 1S 2B.
_READ_BY_NAME = re.compile(r"(?:[0-9]|(?<![^\W\d])[a-z])\Z")
_FINALS = 28  # A Hangul syllable has one of 27 final consonants, or none.
_L = 8
_PARTICLE = re.compile(r"([”’\"')]?)(?:([은이을과])\(([는가를와])\)|\((으|이)\))")
_STARTS_WITH_O = re.compile(r"8|11\b|oc", re.IGNORECASE)  # ocho, once, octavo


def _korean(pieces: list[str]) -> str:
    """A translation writes "{digit}은(는)" or "{digit}(으)로". After a foreign word, both forms stay."""
    text = ""
    for piece in pieces:
        final = _final_consonant(text.rstrip("”’\"')"))
        if final is not None and (found := _PARTICLE.match(piece)):
            mark, after_consonant, after_vowel, optional = found.groups()
            if optional:
                chosen = optional if final and not (optional == "으" and final == _L) else ""
            else:
                chosen = after_consonant if final else after_vowel
            piece = mark + chosen + piece[found.end() :]
        text += piece
    return text


def _final_consonant(text: str) -> int | None:
    end = re.sub(r"\x1b\[[0-9;]*m", "", text[-40:]).lower()  # A terminal's styles may close the slot.
    last = end[-1:]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % _FINALS
    if _READ_BY_NAME.search(end):
        return _L if last in _ENDS_IN_L else int(last in _ENDS_IN_OTHER_CONSONANT)
    return None


def _spanish(pieces: list[str]) -> str:
    """The word for "or" changes before the sound o, as in "7 u 8"."""
    pairs = zip(pieces, [*pieces[1:], ""], strict=True)
    return "".join(
        f"{piece[:-2]}u " if piece.endswith(" o ") and _STARTS_WITH_O.match(after) else piece
        for piece, after in pairs
    )


JOINERS: dict[str, Callable[[list[str]], str]] = {"ko": _korean, "es": _spanish}
