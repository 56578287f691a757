"""Small games, and what is true of every code that fits some of their rows."""

from functools import cache

from hypothesis import strategies as st

from bullcow import Game, Rules, score
from bullcow.core.rules import code_at

SMALL = [
    ("conventional", 1, 2, 3, 4),
    ("classic", 1, 2, 3),
    ("baseball", 1, 2, 3, 4),
    ("deranged", 2, 3, 4, 5, 6),
]
RULES = [Rules(name, digits) for name, *lengths in SMALL for digits in lengths]
RULES += [Rules("classic", *size) for size in ((3, 5), (4, 5), (3, 3))]
RULES += [
    Rules("repeats", *size) for size in ((2, 10), (3, 10), (4, 6), (4, 6), (4, 4), (5, 4), (6, 3), (4, 2))
]


@cache
def every_code(rules):
    return [code_at(rules, index) for index in range(rules.count)]


@st.composite
def games(draw, rules=RULES):
    rules = draw(st.sampled_from(rules))
    rng = draw(st.randoms(use_true_random=True))
    game = Game.random(rules, rng)
    for index in rng.sample(range(rules.count), min(rules.count, draw(st.integers(1, 6)))):
        game = game.guess(code_at(rules, index)) if game.status == "playing" else game
    return game


def holds(claim, code):
    there = (
        code.count(claim.digit) >= getattr(claim, "times", 1)
        if claim.position is None
        else code[claim.position - 1 : claim.position] == claim.digit
    )
    return there == (claim.kind in ("present", "at"))


def codes_fitting_rows(game):
    fits = [
        {code for code in every_code(game.rules) if score(code, c.guess, repeats=True) == c.score}
        for c in game.clues
    ]
    return cache(lambda rows: set(every_code(game.rules)).intersection(*(fits[row - 1] for row in rows)))
