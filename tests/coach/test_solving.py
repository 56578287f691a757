from bullcow import Clue, Rules, Score, score
from bullcow.coach.solving import SolveState, standing

RULES = Rules.named()


def test_a_win_in_any_row_ends_the_guessing():
    clues = [Clue(guess, score("2758", guess)) for guess in ("1234", "2758", "5678")]
    assert standing(RULES, clues) == SolveState(1, won_at=2)


def test_a_win_against_earlier_rows_is_a_contradiction():
    now = standing(RULES, [Clue("1234", Score(0, 0)), Clue("1567", Score(4, 0)), Clue("5678", Score(0, 3))])
    assert (now.guess, now.won_at, now.contradiction.row) == (None, None, 2)
