import random

import pytest

from bullcow import Clue, Game, Rules, Score, score
from bullcow.core.rules import code_at
from bullcow.solver import best_guess
from bullcow.solver.books import PROVABLE, book, book_guess, book_path
from bullcow.solver.tree import distribution, write_tree
from tests.solver.least import LEAST, replayed


@pytest.mark.parametrize("rules", PROVABLE, ids=str)
def test_a_book_finds_every_secret_in_the_least_total(rules):
    lengths = replayed(rules, book(rules))
    assert lengths.total() == rules.count
    assert sum(lengths.elements()) == LEAST[rules]
    assert distribution(book(rules)) == lengths
    assert write_tree(book(rules)) == book_path(rules).read_text()


def total_from(rules, clues, secrets, guess, rng):
    """Follow the book, but with the digits not yet played renamed at random."""
    groups = {}
    for secret in secrets:
        if secret != guess:
            groups.setdefault(score(secret, guess), []).append(secret)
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
    ("name", "opening"),
    [("conventional", "1786"), ("classic", "0593"), ("baseball", "975"), ("deranged", "35142")],
)
def test_a_relabelled_book_is_still_perfect(name, opening):
    rules = Rules(name, len(opening))
    secrets = [code_at(rules, index) for index in range(rules.count)]
    assert total_from(rules, (), secrets, opening, random.Random(1)) == LEAST[rules]


@pytest.mark.parametrize(("name", "order"), [("classic", (2, 0, 3, 1)), ("conventional", (0, 3, 1, 2))])
def test_a_book_is_followed_with_its_places_exchanged(name, order):
    rules, rng = Rules(name, 4), random.Random(2)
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
