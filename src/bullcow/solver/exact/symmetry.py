"""Guesses that are alike: only the first of each class need be tried.

A symmetry reorders the places and renames the played digits, and leaves the candidates as they are.
Besides, the digits not yet played are all alike, and so are those absent from every candidate.
With repeats, an unplayed digit keeps one new name wherever it stands in a guess.
"""

from bullcow.solver.exact.compiling import compiled, inner
from bullcow.solver.exact.space import Array

_ORDER = 10  # where a symmetry's order of places starts


@inner
def is_first(code: Array, symmetries: Array, played: int, absent: int, repeats: bool) -> bool:
    """Whether no symmetry turns `code` into an earlier one."""
    for index in range(len(symmetries)):
        spare_absent, spare_unplayed = absent, ~(played | absent)
        for place in range(len(code)):
            digit = code[symmetries[index, _ORDER + place]]
            if absent >> digit & 1:
                image = spare_absent & -spare_absent
                if not repeats:  # With repeats, one absent digit can stand for them all.
                    spare_absent ^= image
            elif played >> digit & 1:
                image = 1 << symmetries[index, digit]
            else:
                image = spare_unplayed & -spare_unplayed
                for earlier in range(place):
                    if code[symmetries[index, _ORDER + earlier]] == digit:
                        image = 1 << code[earlier]  # The two codes agree so far.
                spare_unplayed &= ~image
            if image < 1 << code[place]:
                return False
            if image > 1 << code[place]:
                break
    return True


@compiled()
def narrow(code: Array, symmetries: Array, played: int, absent: int, kept: Array) -> int:
    """Put in `kept` the symmetries that still hold once `code` is played, and count them."""
    total = 0
    for index in range(len(symmetries)):
        for column in range(symmetries.shape[1]):
            kept[total, column] = symmetries[index, column]
        holds = True
        for place in range(len(code)):
            digit, image = code[symmetries[index, _ORDER + place]], code[place]
            if absent >> digit & 1:
                holds &= absent >> image & 1 == 1
            elif played >> digit & 1:
                holds &= symmetries[index, digit] == image
            else:
                holds &= (played | absent) >> image & 1 == 0
                for earlier in range(place):  # A digit has one new name, and no other digit has it.
                    same_digit = code[symmetries[index, _ORDER + earlier]] == digit
                    holds &= same_digit == (code[earlier] == image)
                kept[total, digit] = image
        total += holds
    return total
