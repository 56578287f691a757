import json
from contextlib import closing
from random import Random

import pytest

from benchmarks.habitual_players import HABITS, careless, fitting, play, sweeping_blindly
from benchmarks.insight import insight_into, write_export
from bullcow.operations.coach import insight as operations
from bullcow.operations.history import forget, import_
from bullcow.operations.host import Host, run_now
from bullcow.service.history.insight import has_fallen
from bullcow.service.services import Services

CLEAN = [("1234", 0, 0), ("5678", 4, 0)]
CARELESS = [("1234", 0, 0), ("4321", 0, 0), ("5678", 4, 0)]


def games_of(choose, count):
    rng = Random(1)
    return [play(choose, rng) for _ in range(count)]


@pytest.mark.parametrize("name", HABITS)
def test_a_planted_habit_is_named_with_one_of_the_players_own_guesses(name):
    games = games_of(careless(0.7, [HABITS[name]]), 10)
    habit = insight_into(games).habit
    rows = [(row.guess, row.bulls, row.cows) for row in habit.example.rows]
    assert habit.name == name
    assert rows == games[int(habit.example.game, 16)][: len(rows)]
    assert rows[-1][0] in habit.example.text


@pytest.mark.parametrize(
    "games",
    [
        games_of(fitting, 5),
        games_of(sweeping_blindly, 20),
        [CARELESS] * 3,
        [[CLEAN[0], *((guess, 0, 0) for guess in ("4321", "2143", "3412", "1243", "2134")), CLEAN[1]]] * 2,
        [CARELESS] * 5 + [CLEAN] * 20,
    ],
    ids=["fits", "sweeps", "few slips", "few games", "long ago"],
)
def test_no_habit_is_named_without_enough_recent_evidence(games):
    assert insight_into(games).habit is None


@pytest.mark.parametrize(
    ("games", "improving", "words"),
    [
        ([CARELESS] * 4 + [CLEAN] * 5, None, "Solve 11 more games"),
        ([CARELESS] * 5 + [CLEAN] * 5, True, "from 1.0 to 0.0"),
        ([CARELESS, CLEAN] * 9, None, "Solve 2 more games"),
        ([CLEAN] * 10 + [CARELESS] * 10, False, "from 0.0 to 1.0"),
        ([CARELESS] * 10 + [CLEAN] * 40, False, "hardly any slips"),
    ],
)
def test_improvement_is_told_from_the_last_forty_games(games, improving, words):
    found = insight_into(games)
    assert found.improving is improving
    assert words in found.improving_text


def test_one_bad_game_is_no_fall():
    assert not has_fallen([25] + [0] * 19, [0] * 20)


def test_games_are_judged_once_and_never_before_their_secret_is_known(monkeypatch):
    archive = json.loads(write_export([CARELESS] * 7))
    archive["games"][-1] |= {"status": "gave_up", "secret": None, "mode": "race"}
    archive["games"][-1]["clues"].pop()
    with closing(Services.in_memory()) as services:
        host, file = Host(services), json.dumps(archive).encode()
        run_now(import_(host, file))
        assert run_now(operations.insight(host)).unjudged == 6
        slips = run_now(operations.recent_slips(host))
        assert [(each.game, each.row, each.guess) for each in slips] == [(id, 2, "4321") for id in "543210"]
        monkeypatch.delattr(operations, "find_slips")
        assert run_now(operations.judge_more(host)).habit.name == "used_out_digit"
        run_now(forget(host))
        run_now(import_(host, file))
        assert run_now(operations.insight(host)).unjudged == 6
