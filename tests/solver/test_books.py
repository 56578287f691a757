import random

import pytest

from bullcow import Clue, Game, Rules, Score
from bullcow.core.rules import code_at
from bullcow.core.scoring import score_codes
from bullcow.solver import best_guess
from bullcow.solver.books import WITH_BOOKS, book, book_guess, book_path
from bullcow.solver.exact import least_total
from bullcow.solver.strategy import Figures, evaluate
from bullcow.solver.tree import write_tree
from tests.solver.least import LEAST, replayed


@pytest.mark.parametrize("rules", WITH_BOOKS, ids=str)
def test_a_book_finds_every_secret_in_the_least_total(rules):
    lengths = replayed(rules, book(rules))
    assert lengths.total() == rules.count
    assert sum(lengths.elements()) == (LEAST.get(rules) or least_total(rules))
    assert Figures.of(book(rules)).distribution == lengths
    assert write_tree(book(rules)) == book_path(rules).read_text()


def total_from(rules, clues, secrets, guess, rng):
    """Follow the book, but with the digits not yet played renamed at random."""
    groups = {}
    for secret in secrets:
        if secret != guess:
            groups.setdefault(score_codes(secret, guess), []).append(secret)
    total = len(secrets)
    for earned, group in groups.items():
        later = (*clues, Clue(guess, earned))
        unplayed = sorted(set(rules.first_digits).difference(*(clue.guess for clue in later)))
        renaming = str.maketrans("".join(unplayed), "".join(rng.sample(unplayed, len(unplayed))))
        total += total_from(
            rules, later, group, rules.parse(book_guess(rules, later).translate(renaming)), rng
        )
    return total


@pytest.mark.parametrize(
    ("rules", "opening"),
    [
        (Rules("conventional", 4), "1786"),
        (Rules("classic", 4), "0593"),
        (Rules("classic", 3, 5), "524"),
        (Rules("baseball", 3), "975"),
        (Rules("deranged", 5), "35142"),
        (Rules("repeats", 3), "907"),
        (Rules("repeats", 4), "5083"),
        (Rules("repeats", 4, 6), "6424"),
    ],
    ids=str,
)
def test_a_relabelled_book_is_still_perfect(rules, opening):
    secrets = [code_at(rules, index) for index in range(rules.count)]
    assert total_from(rules, (), secrets, opening, random.Random(1)) == LEAST[rules]


@pytest.mark.parametrize(
    ("rules", "order", "names"),
    [(Rules("classic", 3, 5), (2, 0, 1), "35214"), (Rules("repeats", 4, 6), (3, 0, 2, 1), "462153")],
    ids=str,
)
def test_best_guess_is_perfect_after_an_opening_with_other_digits_and_places(rules, order, names):
    renamed = book(rules).guess.translate(str.maketrans(rules.alphabet, names))
    opening = "".join(renamed[place] for place in order)
    figures = evaluate(rules, lambda rules, clues: best_guess(rules, clues) if clues else opening)
    assert figures.total == LEAST[rules]


@pytest.mark.parametrize("opening", ["1111", "1122", "1234"])
def test_an_opening_that_repeats_its_digits_otherwise_is_off_the_book(opening):
    assert book_guess(Rules("repeats", 4, 6), [Clue(opening, Score(1, 0))]) is None


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        (Rules("classic", 4), (2, 0, 3, 1)),
        (Rules("conventional", 4), (0, 3, 1, 2)),
        (Rules("classic", 3, 5), (1, 2, 0)),
        (Rules("repeats", 4, 6), (2, 0, 3, 1)),
    ],
    ids=str,
)
def test_a_book_is_followed_with_its_places_exchanged(rules, order):
    rng = random.Random(2)
    for _ in range(50):
        game, moved = Game.random(rules, rng), []
        while game.status == "playing":
            assert book_guess(rules, moved)
            game = game.guess(best_guess(rules, game.clues))
            moved = [Clue("".join(clue.guess[place] for place in order), clue.score) for clue in game.clues]


@pytest.mark.parametrize(
    ("digits", "rows"),
    [
        (5, []),
        (4, [("1023", 0, 1)]),
        (4, [("1234", 3, 1)]),
        (4, [("1234", 4, 0)]),
        (4, [("1234", 0, 1), ("4321", 0, 1)]),
        (4, [("1234", 3, 1), ("5678", 0, 0)]),
    ],
)
def test_off_the_book_there_is_no_guess(digits, rows):
    clues = [Clue(guess, Score(bulls, cows)) for guess, bulls, cows in rows]
    assert book_guess(Rules("conventional", digits), clues) is None
