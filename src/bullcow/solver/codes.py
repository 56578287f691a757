"""Codes as 64-bit words: four bits a position, the last one lowest, and above them a mask of the digits.

Nothing outside `solver` may rely on that.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.core.scoring import Score

Codes = NDArray[np.uint64]

MASK_SHIFT = 40
_MASK_BITS = {str(digit): 1 << MASK_SHIFT + digit for digit in range(10)}
_LOW_BITS, _HIGH_BITS = np.uint64(0x7777777777), np.uint64(0x8888888888)  # of each position
_CHUNK = 1 << 15  # Codes are scored this many at a time, so that the intermediate arrays stay in the cache.
_KEY_BASE = 11  # A count runs from 0 to 10.
_SCRAMBLER = 2654435761  # the usual multiplier of multiplicative hashing


def pack(codes: Iterable[str]) -> Codes:
    words = (int(code, 16) | sum(_MASK_BITS[digit] for digit in set(code)) for code in codes)
    return np.fromiter(words, np.uint64)


def unpack(word: int | np.uint64, digits: int) -> str:
    return f"{int(word) & ((1 << MASK_SHIFT) - 1):0{digits}x}"


def columns(codes: Codes, digits: int) -> NDArray[np.uint8]:
    """The digits of `codes`, one row for each position."""
    shifts = np.arange(4 * (digits - 1), -1, -4, dtype=np.uint64)
    return (codes >> shifts[:, None]).astype(np.uint8) & np.uint8(15)


def from_columns(digits: NDArray[np.uint8]) -> Codes:
    """The reverse of `columns`."""
    wide = digits.astype(np.uint64)
    shifts = np.arange(4 * (len(digits) - 1), -1, -4, dtype=np.uint64)[:, None]
    codes: Codes = np.bitwise_or.reduce(wide << shifts | 1 << (wide + MASK_SHIFT))
    return codes


def occurrences(digits: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """`columns` with 10 added to a digit for each time that it came earlier: 7, 17 and 27 for three 7s."""
    numbered = digits.copy()
    for distance in range(1, len(digits)):
        numbered[distance:] += (digits[distance:] == digits[:-distance]) * np.uint8(10)
    return numbered


def digits_at(codes: Codes, length: int, position: int) -> NDArray[np.uint16]:
    """Each code's digit at `position`, from 1."""
    digits = np.empty(len(codes), np.uint16)  # Shifting straight into this saves an array of whole words.
    np.right_shift(codes, 4 * (length - position), out=digits, casting="unsafe")
    digits &= 15
    return digits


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
    if len(codes) > _CHUNK:
        chunks = (codes[start : start + _CHUNK] for start in range(0, len(codes), _CHUNK))
        return np.concatenate([score_keys(chunk, guess) for chunk in chunks])
    length, mask = len(guess), 0
    keys: NDArray[np.uint8] = _places_shared(codes, np.uint64(int(guess, 16)), length) * _KEY_BASE
    for digit in set(guess):
        if (times := guess.count(digit)) == 1:
            mask |= _MASK_BITS[digit]
        else:  # The mask would count the digit only once.
            keys += np.minimum(_places_shared(codes, np.uint64(int(digit * length, 16)), length), times)
    keys += np.bitwise_count(codes & mask)
    return keys


def paired_keys(rules: Rules, codes: Codes, guesses: Codes) -> NDArray[np.uint8]:
    """`score_keys` for a guess of its own against each code."""
    found = np.bitwise_count(_digit_masks(rules, codes) & _digit_masks(rules, guesses))
    keys: NDArray[np.uint8] = _places_shared(codes, guesses, rules.digits) * _KEY_BASE + found
    return keys


def _digit_masks(rules: Rules, codes: Codes) -> Codes:
    """A bit for each digit of a code, where a second 7 has a bit of its own."""
    if not rules.repeats:
        return codes >> np.uint64(MASK_SHIFT)
    masks: Codes = np.bitwise_or.reduce(np.uint64(1) << occurrences(columns(codes, rules.digits)))
    return masks


def _places_shared(codes: Codes, others: Codes | np.uint64, length: int) -> NDArray[np.uint8]:
    differ: Codes = codes ^ others
    differ |= (differ & _LOW_BITS) + _LOW_BITS  # Any of a position's low bits carries into its high one.
    differ &= _HIGH_BITS
    shared: NDArray[np.uint8] = length - np.bitwise_count(differ)
    return shared


def key_of(score: Score) -> int:
    """A number for each score; -1, which no code earns, for one that makes no sense."""
    sensible = score.bulls >= 0 and score.cows >= 0 and score.digits < _KEY_BASE
    return score.bulls * _KEY_BASE + score.digits if sensible else -1


@cache
def score_of(key: int) -> Score:
    bulls, found = divmod(key, _KEY_BASE)
    return Score(bulls, found - bulls)


def split(codes: Codes, guess: str) -> dict[Score, Codes]:
    """`codes` in groups, by the score that `guess` would get."""
    keys = score_keys(codes, guess)
    return {score_of(key): codes[keys == key] for key in np.bincount(keys).nonzero()[0].tolist()}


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
