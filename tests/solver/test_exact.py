import os
import random
import shutil
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import bullcow
from bullcow import Clue, Rules, Score
from bullcow.core.drawing import draw
from bullcow.core.scoring import score_codes
from bullcow.solver import candidates
from bullcow.solver.books import book
from bullcow.solver.exact import least_total, optimal_tree
from bullcow.solver.exact.hashing import hash_of
from bullcow.solver.exact.reach import within_reach
from bullcow.solver.exact.space import new_space, numbered
from bullcow.solver.strategy import Figures
from tests.solver.least import LEAST, replayed
from tests.support.permissions import run_unprivileged
from tests.support.refusals import refused


@pytest.mark.parametrize("rules", [rules for rules in LEAST if rules.count < 4000], ids=str)
def test_small_games_are_proved_again_without_a_book(rules, monkeypatch):
    book.cache_clear()  # or a book that an earlier test read would be served without `read_tree`
    monkeypatch.setattr("bullcow.solver.books.read_tree", lambda text: pytest.fail("The search read a book."))
    assert least_total(rules) == LEAST[rules]
    assert sum(replayed(rules, optimal_tree(rules)).elements()) == LEAST[rules]


def naive_search(rules):
    """Every guess in every position, with no bounds and no symmetry."""
    guesses = list(candidates(rules))
    scores = cache(lambda secret: [str(score_codes(secret, guess)) for guess in guesses])

    @cache
    def least(secrets):
        if len(secrets) == 1:
            return 1
        totals = []
        for column in set(zip(*map(scores, secrets), strict=True)):
            groups = {}
            for secret, earned in zip(secrets, column, strict=True):
                groups.setdefault(earned, []).append(secret)
            if len(groups) > 1:
                groups.pop(str(Score(rules.digits, 0)), None)
                totals.append(sum(least(tuple(group)) for group in groups.values()))
        return len(secrets) + min(totals)

    return least


@pytest.mark.parametrize(
    "rules",
    [Rules("classic", 2, 5), Rules("classic", 3, 4), Rules("repeats", 3, 3), Rules("repeats", 5, 2)],
    ids=str,
)
def test_whole_games_agree_with_a_naive_search(rules):
    assert least_total(rules) == naive_search(rules)(tuple(candidates(rules)))


@pytest.mark.parametrize(
    ("rules", "most"),
    [
        (Rules("conventional", 2), 14),
        (Rules("conventional", 3), 12),
        (Rules("baseball", 3), 12),
        (Rules("classic", 4), 9),
        (Rules("classic", 3, 5), 20),
        (Rules("classic", 5, 6), 10),
        (Rules("deranged", 5), 15),
        (Rules("repeats", 2), 16),
        (Rules("repeats", 3, 6), 16),
        (Rules("repeats", 4, 3), 16),
        (Rules("repeats", 4, 5), 12),
    ],
    ids=str,
)
def test_positions_agree_with_a_naive_search(rules, most):
    rng = random.Random(3)
    naive, compared = naive_search(rules), 0
    while compared < 12:
        secret, clues = draw(rules, rng), []
        while len(fitting := candidates(rules, clues)) > most:
            guess = draw(rules, rng)
            clues.append(Clue(guess, score_codes(secret, guess)))
        if len(fitting) > 2:
            assert least_total(rules, clues) == naive(tuple(fitting)), clues
            compared += 1


def test_the_book_without_a_published_total_agrees_with_a_naive_search():
    rules, rng = Rules("repeats", 4), random.Random(4)
    naive = naive_search(rules)
    for _ in range(5):
        branch, clues = book(rules), []
        while len(fitting := candidates(rules, clues)) > 7:
            clues.append(Clue(branch.guess, score_codes(rng.choice(fitting), branch.guess)))
            branch = branch.after[clues[-1].score]
        assert Figures.of(branch).total == naive(tuple(fitting)), clues


@pytest.mark.parametrize(
    ("rules", "one", "other", "alike"),
    [
        (Rules("repeats", 3), "112 123 451", "377 537 879", False),
        (Rules("repeats", 3), "112 123 451", "737 357 879", True),
        (Rules("classic", 3), "102 123 451", "192 123 451", True),
        (Rules("conventional", 3), "102 123 451", "192 123 451", False),
        (Rules("conventional", 3), "132 124 451", "312 214 541", False),
        (Rules("conventional", 3), "132 124 451", "123 142 415", True),
    ],
    ids=str,
)
def test_sets_share_a_hash_only_under_a_relabelling_that_the_rules_allow(rules, one, other, alike):
    space, numbers = new_space(rules), numbered(rules)
    sets = (np.array([numbers[code] for code in codes.split()], np.uint16) for codes in (one, other))
    hashes = {hash_of(space.digits, members, space.fixed, space.labels) for members in sets}
    assert (len(hashes) == 1) == alike


@pytest.mark.parametrize(
    ("rules", "saying"),
    [
        (Rules("conventional", 10), "reaches 4 digits under conventional rules, not 10"),
        (Rules("deranged", 7), "reaches 6 digits"),
        (Rules("classic", 6, 7), "reaches 5 digits under classic rules with 7 symbols, not 6"),
        (Rules("repeats", 5), "reaches 4 digits"),
        (Rules("repeats", 5, 3), "reaches 4 digits"),  # few codes, but too many scores
        (Rules("repeats", 6, 2), "reaches 5 digits"),
    ],
    ids=str,
)
def test_games_beyond_reach_are_refused(rules, saying):
    with refused("beyond_reach", saying=saying):
        optimal_tree(rules)


def test_every_game_with_a_known_total_is_within_reach():
    assert all(map(within_reach, LEAST))


def test_nothing_is_left_after_a_win():
    assert least_total(Rules("classic", 2), [Clue("12", Score(2, 0))]) == 0


def test_contradictory_clues_are_refused():
    with refused("contradiction"):
        least_total(Rules("classic", 2), [Clue("12", Score(1, 1))])


def test_without_numba_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    with refused("needs_numba", saying="pip install numba"):
        least_total(Rules("classic", 2))


@pytest.fixture
def installed(tmp_path):
    """A copy of the package, with a small compiled function that takes a constant from another file."""
    package = tmp_path / "site/bullcow"
    shutil.copytree(Path(bullcow.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    with (package / "solver/exact/search.py").open("a") as search:
        search.write("\nfrom .lanes import LANES\n\n@compiled()\ndef lanes():\n    return LANES\n")
    (tmp_path / "home").mkdir()
    return package


def run_compiled(package):
    """The function's result, and whether its code came from the cache."""
    script = (
        "import bullcow.solver.exact.runner; from bullcow.solver.exact.search import lanes;"
        "print(lanes(), bool(lanes.stats.cache_hits))"
    )
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": package.parent, "HOME": package.parents[1] / "home"}
    done = run_unprivileged("-c", script, env=env, cwd=package.parent)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_compiled_code_is_kept_until_any_of_its_sources_changes(installed):
    assert [run_compiled(installed), run_compiled(installed)] == ["64 False", "64 True"]
    lanes = installed / "solver/exact/lanes.py"
    lanes.write_text(lanes.read_text().replace("LANES = 64", "LANES = 128"))
    assert run_compiled(installed) == "128 False"


def test_a_read_only_install_caches_in_the_home_folder_or_not_at_all(installed, tmp_path):
    (installed / "solver/exact").chmod(0o500)
    (tmp_path / "home").chmod(0o500)
    assert run_compiled(installed) == "64 False"
    (tmp_path / "home").chmod(0o700)
    assert run_compiled(installed) == "64 False"
    assert list((tmp_path / "home").rglob("search.lanes*.nbc"))
