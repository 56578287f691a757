"""Hints, step by step, against brute force."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings

from bullcow import Clue, Game, Refusal, Rules, Score
from bullcow.coach.hints.advice import advise
from bullcow.coach.hints.next_hint import next_hint
from bullcow.coach.hints.retelling import Cited, retold
from bullcow.coach.logic.claims import Claim, Group, claims_in, deny
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.steps import Finding, StepFinder, solution, words_in
from bullcow.coach.wording.explanations import Mark
from bullcow.solver import candidates
from tests.support.brute_force import codes_fitting_rows, games, holds

CONVENTIONAL, PEGS = Rules.named(), Rules("repeats", 4, 6)
TWO_ROWS = [Clue("1234", Score(1, 0)), Clue("5678", Score(1, 1))]


def findings(steps):
    return [step.finding for step in steps]


def lines(step):
    return [line.text for line in step.argument]


def settled_in(step, code):
    in_group = not step.group or sum(digit in code for digit in step.group.digits) == step.group.count
    return in_group and all(holds(fact, code) for fact in step.finding.facts)


def check_against_what_they_cite(steps, fitting):
    for number, step in enumerate(steps, 1):
        assert step.number == number
        assert all(used < number for used in step.uses)
        codes = [c for c in fitting(step.rows) if all(settled_in(steps[used - 1], c) for used in step.uses)]
        assert codes
        assert all(settled_in(step, code) for code in codes), step
        named = re.findall(r"From steps? ([^:]+):", " ".join(lines(step)))
        assert {int(each) for text in named for each in re.findall(r"\d+", text)} == set(step.uses)


def check_arithmetic(text):
    for terms, total in re.findall(r"(\d+(?: [+−] \d+)+) = (-?\d+)", text):
        assert sum(map(int, terms.replace(" − ", " -").replace(" + ", " ").split())) == int(total) >= 0, text


@settings(max_examples=100)
@given(games())
def test_each_step_follows_from_only_the_rows_and_steps_that_it_cites(game):
    steps = []
    for rows in max(1, len(game.clues) - 2), len(game.clues):  # hints from an earlier turn are used again
        steps += StepFinder(Evidence(game.rules, game.clues[:rows]), findings(steps))
    check_against_what_they_cite(steps, codes_fitting_rows(game))
    again = retold(game.rules, game.clues, [Cited(step.finding, step.rows, step.uses) for step in steps])
    assert findings(again) == findings(steps)
    assert [step.technique == "enumeration" for step in again] <= [
        s.technique == "enumeration" for s in steps
    ]
    check_against_what_they_cite(again, codes_fitting_rows(game))
    told = Counter(fact for step in steps for fact in step.facts)
    assert all(count == 1 for count in told.values())
    forced = claims_in(Evidence(game.rules, game.clues).forced)
    assert {fact for fact in forced if fact.kind in ("absent", "at") and fact.times == 1} <= set(told)
    for step in steps:
        assert words_in([step]) <= (160 if game.rules.repeats else 130)
        assert max(Counter(lines(step)).values()) < 3
        check_arithmetic(" ".join(lines(step)))
        assert {row for line in step.argument for row in line.rows} == set(step.rows)


@settings(max_examples=50)
@given(games())
def test_each_line_of_a_suppose_follows_from_its_own_rows_and_premises(game):
    fitting, steps = codes_fitting_rows(game), StepFinder(Evidence(game.rules, game.clues))
    while derivation := steps.choose():
        steps.skip(derivation)
        for constraint, premises, conclusions in derivation.inferences if derivation.supposes else ():
            codes = [c for c in fitting(constraint.rows) if all(holds(p, c) for p in claims_in(premises))]
            if group := constraint.group:
                codes = [c for c in codes if sum(digit in c for digit in group.digits) == group.count]
            assert not any(holds(claim, code) for claim in claims_in(deny(conclusions)) for code in codes)
            assert conclusions or not codes


@settings(max_examples=40)
@given(games())
def test_a_solution_reaches_every_place_and_has_no_spare_step(game):
    if len(candidates(game.rules, game.clues)) == 1:
        steps = solution(Evidence(game.rules, game.clues))
        check_against_what_they_cite(steps, codes_fitting_rows(game))
        placed = {fact.position: fact.digit for step in steps for fact in step.facts if fact.kind == "at"}
        assert "".join(placed[position] for position in sorted(placed)) == game.secret
        used = {number for step in steps for number in step.uses}
        assert all(step.number in used or "at" in {fact.kind for fact in step.facts} for step in steps)


def test_a_group_is_the_first_thought():
    hint = next_hint(CONVENTIONAL, TWO_ROWS)
    assert (hint.look, hint.step.text) == ("Look at rows 1 and 2.", "Exactly 1 of the digits 9 and 0 is in.")
    assert hint.step.group == Group("09", 1)
    assert "1 + 2 = 3" in hint.step.argument[0].text
    assert "4 − 3 = 1" in hint.step.argument[0].text
    assert hint.step.argument[0].marks == (Mark("0", None), Mark("9", None))


def test_a_later_step_names_the_one_that_it_uses():
    found = findings([next_hint(CONVENTIONAL, TWO_ROWS).step])
    hint = next_hint(CONVENTIONAL, [*TWO_ROWS, Clue("9012", Score(0, 1))], found)
    assert (hint.look, hint.step.number, hint.step.uses) == ("Look at row 3. Use step 1.", 2, (1,))
    assert lines(hint.step) == [
        "Row 3 (9012) has 1 right digit.",
        "From step 1: Exactly 1 of the digits 9 and 0 is in. That leaves 1 − 1 = 0 among 1 and 2.",
        "So 1 and 2 are out.",
    ]


def test_two_rows_cannot_both_have_their_bulls_where_they_differ():
    step = next_hint(Rules("deranged", 5), [Clue("12345", Score(2, 3)), Clue("12453", Score(2, 3))]).step
    assert (step.text, step.technique) == ("2 is not first.", "suppose")
    assert [line.supposed for line in step.argument] == [False, True, True, False]
    assert words_in([step]) <= 60


def test_one_changed_place_is_compared_and_not_counted():
    first, second, *_ = StepFinder(
        Evidence(CONVENTIONAL, [Clue("4897", Score(3, 0)), Clue("4895", Score(3, 0))])
    )
    assert lines(first) == [
        "From row 1 (4897) to row 2 (4895), only the fourth digit changed. Both have 3 digits in place.",
        "If either digit belonged there, the score would have changed.",
        "So the fourth digit is not 5 or 7.",
    ]
    assert second.text == "4 is first. 8 is second. 9 is third."


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ([("1111", 1, 0)], ["1 appears exactly once."]),
        ([("1111", 3, 0)], ["1 appears exactly three times."]),
        ([("1112", 1, 0)], []),
        ([("1122", 3, 0)], ["1 is in.", "2 is in."]),
        ([("2222", 0, 0), ("1122", 1, 0)], ["2 is out.", "1 appears exactly once."]),
    ],
)
def test_with_repeats_the_strongest_plain_fact_comes_first_and_no_idle_ceiling(rows, told):
    steps = list(StepFinder(Evidence(PEGS, [Clue(guess, Score(*score)) for guess, *score in rows])))
    assert [step.text for step in steps[: len(told)]] == told
    assert all(step.technique != "suppose" for step in steps[: len(told)])
    assert not any("at most" in step.text for step in steps)


def test_a_false_step_is_not_retold():
    false, true = Finding((Claim("absent", "9"),)), Finding(group=Group("09", 1))
    first, second = retold(CONVENTIONAL, TWO_ROWS, [Cited(false, [1, 99], [7]), Cited(true, [1, 2], [])])
    assert (first, second.number, second.text) == (None, 2, "Exactly 1 of the digits 9 and 0 is in.")


def test_the_worked_deranged_game():
    game = Game(Rules("deranged", 4), "1324").guess("3412").guess("2143").guess("4132")
    steps = solution(Evidence(game.rules, game.clues))
    assert [step.technique for step in steps[:3]] == ["no_bulls"] * 3
    assert lines(steps[3]) == [
        "From steps 1, 2, 3: The first digit is not 2, 3 or 4.",
        "Then only the 1 can be first.",
    ]


def test_steps_that_the_notes_hold_are_not_told_but_can_be_used():
    clues = [Clue("1346", Score(0, 0)), Clue("1347", Score(0, 1))]
    hint = next_hint(CONVENTIONAL, clues, notes=[Claim("absent", digit) for digit in "13469"])
    assert [step.text for step in hint.noted] == ["1, 3, 4 and 6 are out."]
    assert (hint.step.text, hint.step.uses) == ("7 is in.", (1,))


def test_a_false_finding_is_not_argued_from_and_a_senseless_one_is_refused():
    false = Finding((Claim("absent", "9"),), Group("12", 1))
    assert next_hint(CONVENTIONAL, TWO_ROWS, [false]).step.uses == ()
    with pytest.raises(Refusal, match="does not have"):
        next_hint(CONVENTIONAL, TWO_ROWS, [Finding(group=Group("1x", 1))])


def test_a_suggested_guess_comes_with_its_reason():
    assert next_hint(CONVENTIONAL, []).look == ""
    assert (
        next_hint(CONVENTIONAL, TWO_ROWS, findings(StepFinder(Evidence(CONVENTIONAL, TWO_ROWS)))).step is None
    )
    advice = advise(CONVENTIONAL, TWO_ROWS)
    left = candidates(CONVENTIONAL, TWO_ROWS)
    worst = max(
        Counter(Game(CONVENTIONAL, code).guess(advice.guess).clues[0].score for code in left).values()
    )
    assert advice.text.startswith(f"A good guess is {advice.guess}. It tests ")
    assert f"at most {worst} numbers can be left." in advice.text
