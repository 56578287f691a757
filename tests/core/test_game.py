import pickle
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from bullcow import Clue, Game, IllegalMove, InvalidCode, RepeatedGuess, Rules, Score
from tests.support.refusals import refused

GAME = Game(Rules.named(), "2758")


def test_a_guess_makes_a_new_game():
    after = GAME.guess(" 1 7 8 6")
    assert (after.clues, after.status) == ((Clue("1786", Score(1, 1)),), "playing")
    assert GAME.clues == ()
    with pytest.raises(FrozenInstanceError):
        after.status = "solved"


@pytest.mark.parametrize(("ended", "status"), [(GAME.guess("2758"), "solved"), (GAME.give_up(), "gave_up")])
def test_an_ended_game_takes_no_more_moves(ended, status):
    assert ended.status == status
    with refused("game_over", IllegalMove):
        ended.guess("1786")
    with refused("game_over", IllegalMove):
        ended.give_up()


def test_a_repeat_points_at_its_row():
    with refused("repeated_guess", RepeatedGuess, "row 2") as caught:
        GAME.guess("1234").guess("1786").guess("1235").guess("１７８６")
    assert caught.value.row == 2


def test_a_guess_may_contradict_earlier_clues():
    assert [clue.score for clue in GAME.guess("1346").guess("6431").clues] == [Score(0, 0)] * 2


def test_secret_and_guess_obey_the_same_rules():
    with refused("leading_zero", InvalidCode):
        Game(Rules.named(), "0758")
    with refused("leading_zero", InvalidCode):
        GAME.guess("0758")


def test_printing_a_game_keeps_the_secret():
    assert "2758" not in repr(GAME.guess("1786"))


def test_a_game_is_a_value():
    game = GAME.guess("1786")
    copy = pickle.loads(pickle.dumps(game))
    assert len({GAME, game, copy, GAME.guess("1786")}) == 2
    with refused("repeated_guess"):
        copy.guess("1786")


def test_a_given_source_of_randomness_is_used():
    rules = Rules("deranged", 10)
    assert Game.random(rules, Random(1)) == Game.random(rules, Random(1)) != Game.random(rules, Random(2))
