"""Codes as 64-bit words: four bits a position, the last one lowest, and above them a mask of the digits.

Nothing outside `solver` may rely on that.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.core.scoring import Score

Codes = NDArray[np.uint64]

MASK_SHIFT = 40
_LOW_BITS = 0x1111111111  # the lowest bit of each position
_CHUNK = 1 << 15  # Codes are scored this many at a time, so that the intermediate arrays stay in the cache.
_KEY_BASE = 11  # A count runs from 0 to 10.
_SCRAMBLER = 2654435761  # the usual multiplier of multiplicative hashing


def pack(codes: Iterable[str]) -> Codes:
    words = (int(code, 16) | sum(1 << (MASK_SHIFT + int(digit)) for digit in set(code)) for code in codes)
    return np.fromiter(words, np.uint64)


def unpack(word: int | np.uint64, digits: int) -> str:
    return f"{int(word) & ((1 << MASK_SHIFT) - 1):0{digits}x}"


def columns(codes: Codes, digits: int) -> NDArray[np.uint8]:
    """The digits of `codes`, one row for each position."""
    shifts = np.arange(4 * (digits - 1), -1, -4, dtype=np.uint64)
    return ((codes >> shifts[:, None]) & 15).astype(np.uint8)


def from_columns(digits: NDArray[np.uint8]) -> Codes:
    """The reverse of `columns`."""
    wide = digits.astype(np.uint64)
    shifts = np.arange(4 * (len(digits) - 1), -1, -4, dtype=np.uint64)[:, None]
    codes: Codes = np.bitwise_or.reduce(wide << shifts | 1 << (wide + MASK_SHIFT))
    return codes


def digits_at(codes: Codes, length: int, position: int) -> NDArray[np.uint16]:
    """Each code's digit at `position`, from 1."""
    return np.bitwise_and((codes >> 4 * (length - position)).astype(np.uint16), 15, dtype=np.uint16)


def digits_held(codes: Codes, length: int, times: int = 1) -> NDArray[np.uint16]:
    """For each code, bit d says that it holds the digit d at least `times` times."""
    if times == 1:
        return (codes >> MASK_SHIFT).astype(np.uint16)
    held = [np.zeros(len(codes), np.uint16) for _ in range(times)]
    for position in range(1, length + 1):
        digit = np.left_shift(1, digits_at(codes, length, position), dtype=np.uint16)
        for layer in reversed(range(times)):
            held[layer] |= digit & held[layer - 1] if layer else digit
    return held[-1]


@lru_cache(maxsize=6)  # One entry takes 29 MB at most.
def all_codes(rules: Rules) -> Codes:
    """Every code, in numerical order."""
    codes = _with_repeats(rules) if rules.repeats else _without_repeats(rules)
    codes.flags.writeable = False
    return codes


def _with_repeats(rules: Rules) -> Codes:
    alphabet = np.array([int(digit) for digit in rules.alphabet], np.uint64)
    codes: Codes = np.zeros(1, np.uint64)
    for place in reversed(range(rules.digits)):
        steps: Codes = (alphabet << 4 * place | 1 << (alphabet + MASK_SHIFT)).astype(np.uint64)
        codes = np.bitwise_or.outer(codes, steps).ravel()
    return codes


def _without_repeats(rules: Rules) -> Codes:
    codes = pack(rules.first_digits)
    # Move the first digit from the last position to the first.
    codes += (codes & 15) * (16 ** (rules.digits - 1) - 1)
    alphabet = np.array([int(digit) for digit in rules.alphabet], np.uint64)
    masks = np.arange(1 << 10, dtype=np.uint64)
    # For each mask, the digits that it lacks come first.
    unused = alphabet[np.argsort((masks[:, None] >> alphabet) & 1, axis=1, kind="stable")]
    for position in range(1, rules.digits):
        following = unused[:, : len(alphabet) - position]
        steps = (following << (4 * (rules.digits - 1 - position))) | (1 << (following + MASK_SHIFT))
        longer = steps.astype(np.uint64).take((codes >> MASK_SHIFT).view(np.int64), axis=0)
        longer |= codes[:, None]
        codes = longer.ravel()
    return codes


def score_keys(codes: Codes, guess: str) -> NDArray[np.uint8]:
    """The score of `guess` against each code, as the number that `key_of` gives."""
    (word,), length = pack([guess]), len(guess)
    repeated = [(digit, times) for digit in set(guess) if (times := guess.count(digit)) > 1]
    keys = np.empty(len(codes), np.uint8)
    for start in range(0, len(codes), _CHUNK):
        chunk = codes[start : start + _CHUNK]
        found = np.bitwise_count(chunk & (word >> MASK_SHIFT << MASK_SHIFT))
        for digit, times in repeated:  # The mask has counted the digit only once.
            found += np.clip(_places_shared(chunk, int(digit * length, 16), length), 1, times) - 1
        keys[start : start + _CHUNK] = _places_shared(chunk, int(word), length) * _KEY_BASE + found
    return keys


def _places_shared(codes: Codes, word: int, length: int) -> NDArray[np.uint8]:
    differ = codes ^ np.uint64(word)
    differ |= differ >> 2
    differ |= differ >> 1
    differ &= _LOW_BITS
    shared: NDArray[np.uint8] = length - np.bitwise_count(differ)
    return shared


def key_of(score: Score) -> int:
    """A number for each score; -1, which no code earns, for one that makes no sense."""
    sensible = score.bulls >= 0 and score.cows >= 0 and score.digits < _KEY_BASE
    return score.bulls * _KEY_BASE + score.digits if sensible else -1


def score_of(key: int) -> Score:
    bulls, found = divmod(key, _KEY_BASE)
    return Score(bulls, found - bulls)


def split(codes: Codes, guess: str) -> dict[Score, Codes]:
    """`codes` in groups, by the score that `guess` would get."""
    keys = score_keys(codes, guess)
    return {score_of(key): codes[keys == key] for key in np.flatnonzero(np.bincount(keys)).tolist()}


def sample(codes: Codes, size: int) -> Codes:
    """At most `size` of the codes, evenly spread and always the same ones."""
    if len(codes) <= size:
        return codes
    # One code comes from each of `size` equal parts. The offsets are scrambled, since codes a fixed
    # distance apart tend to share digits.
    edges = np.arange(size + 1, dtype=np.int64) * len(codes) // size
    offsets = (np.arange(size, dtype=np.int64) ** 2 * _SCRAMBLER >> 7) % np.diff(edges)
    some: Codes = codes[edges[:-1] + offsets]
    return some
