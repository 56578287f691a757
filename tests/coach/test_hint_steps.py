from bullcow import Clue, Rules, Score
from bullcow.coach.advice import next_hint

RULES = Rules.named()
CLUES = [Clue("1786", Score(1, 1)), Clue("1346", Score(0, 0))]


def test_a_hint_goes_from_the_rows_to_the_fact_to_why_to_a_guess():
    rows, fact, why, guess = steps = next_hint(RULES, CLUES).steps
    assert [step.kind for step in steps] == ["rows", "fact", "why", "guess"]
    assert [step.rows for step in steps] == [(2,), (2,), (2,), ()]
    assert (rows.text, fact.text) == ("Look at row 2.", "1, 3, 4 and 6 are out.")
    assert why.argument == ("Row 2 (1346) has no right digit, so 1, 3, 4 and 6 are out.",)
    assert guess.text.startswith("A good guess is ")
    assert [len(step.claims) for step in steps] == [0, 4, 0, 0]


def test_once_every_fact_is_given_only_a_guess_is_left():
    given, facts = [], []
    while len(steps := next_hint(RULES, CLUES, given).steps) > 1:
        assert steps[1].text not in facts
        facts.append(steps[1].text)
        given += steps[1].claims
    assert steps[0].text.startswith("Nothing new is certain. A good guess is ")


def test_before_the_first_guess_a_hint_is_only_a_guess():
    (step,) = next_hint(RULES, []).steps
    assert step.text.startswith("A good guess is ")
