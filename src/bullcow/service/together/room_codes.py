"""Room codes: making ones that can go on a classroom wall, and reading what people type."""

import re
import secrets
import unicodedata

from bullcow.core.match.view import no_such_match

# Codes have no vowels, so that they spell little, and no digits, which could be taken for a guess.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 6
# Rude and hateful words are still recognised without their vowels, in English and beyond.
_UNSUITABLE = re.compile(
    "FCK|FKN|FKR|FK$|^FK|FVK|SHT|CNT|KNT|DCK|DKH|CKS|BCH|BTC|TWT|WNK|SLT|WHR|PRN|PNS|VGN|CLT|JZ|SX"
    "|NGR|NGZ|FGT|FGS|RTRD|NZ|HTL|WTF|STF|GTF|FML|MLF|MF|BS$|BJ|PZD|BLT|MRD|HDP|FDP|PTN|CNM|NMSL|TMD"
    r"|(.)\1"  # a doubled letter, as in XXXXGG
)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        if len(set(code)) >= _LENGTH - 1 and not _UNSUITABLE.search(code):
            return code


def read_code(text: str) -> str:
    """The room code that `text` spells, in any case and spacing. An older code may spell a rude word."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:100]))).upper()
    if len(code) != _LENGTH or not set(code) <= set(_LETTERS):
        raise no_such_match()
    return code
