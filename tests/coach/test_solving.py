import pytest

from bullcow import Clue, Refusal, Rules, Score, score
from bullcow.coach.guesser import Slip, SolveState, standing
from bullcow.solver import candidates

RULES = Rules.named()


def test_a_win_in_any_row_ends_the_guessing():
    clues = [Clue(guess, score("2758", guess)) for guess in ("1234", "2758", "5678")]
    assert standing(RULES, clues) == SolveState(1, won_at=2)


def test_a_win_against_earlier_rows_is_a_contradiction():
    now = standing(RULES, [Clue("1234", Score(0, 0)), Clue("1567", Score(4, 0)), Clue("5678", Score(0, 3))])
    assert (now.guess, now.won_at, now.contradiction.row) == (None, None, 2)


def play(secret, rules=RULES):
    """Score honestly until the guessing stops. Returns the clues, and every state on the way."""
    clues, states = [], [standing(rules, [])]
    while guess := states[-1].guess:
        clues.append(Clue(guess, score(secret, guess)))
        states.append(standing(rules, clues))
    return clues, states


def test_a_guess_is_labelled_exactly_when_it_cannot_win():
    labelled = 0
    for secret in list(candidates(RULES))[::150]:
        clues, states = play(secret)
        for count, now in enumerate(states[:-1]):
            assert bool(now.cannot_win) == (now.guess not in candidates(RULES, clues[:count]))
            labelled += bool(now.cannot_win)
    assert labelled


def test_an_own_guess_is_checked_and_labelled():
    clues = [Clue("1234", Score(0, 1)), Clue("5678", Score(1, 2))]
    assert standing(RULES, clues, own_guess="2 7 5 8").guess == "2758"
    assert standing(RULES, clues, own_guess="2590").cannot_win == (
        "2590 cannot win: it does not fit row 2. You can score it anyway."
    )
    for guess, cause in ("1234", "see row 1"), ("1123", "repeats"), ("", "needs 4 digits"):
        with pytest.raises(Refusal, match=cause):
            standing(RULES, clues, own_guess=guess)


@pytest.mark.parametrize(
    ("name", "secret", "other"),
    [
        ("conventional", "0758", "classic"),
        ("conventional", "0", "classic"),
        ("baseball", "705", "conventional"),
    ],
)
def test_other_rules_are_offered_when_only_they_fit(name, secret, other):
    rules = Rules(name, len(secret))
    clues = play(secret, rules)[0]
    for told in None, secret:
        now = standing(rules, clues, told)
        assert (now.contradiction.other_rules.rules, now.slips) == (Rules(other, len(secret)), ())
    assert secret in candidates(Rules(other, len(secret)), clues)


def test_no_other_rules_are_offered_for_a_plain_slip_or_a_legal_secret():
    assert not standing(
        RULES, [Clue("1234", Score(0, 0)), Clue("5678", Score(0, 0))]
    ).contradiction.other_rules
    clues = play("0758")[0]
    assert not standing(RULES, clues, "9758").contradiction.other_rules
    with pytest.raises(Refusal, match="repeats"):
        standing(RULES, clues, "7758")


def test_a_slip_outlasts_the_contradiction_and_the_secret_does_not_choose_the_guess():
    clues = [Clue("1234", Score(0, 0))]
    now = standing(RULES, clues, "2758")
    assert (now.guess, now.slips) == (standing(RULES, clues).guess, (Slip(1, "2758", Score(0, 1)),))
