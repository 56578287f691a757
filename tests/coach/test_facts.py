"""The coach against brute force."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow import Game, Rules, score
from bullcow.coach import advice, facts
from bullcow.coach.claims import Claim, claims_in, deny
from bullcow.coach.reasoning import Reasoning
from bullcow.core.rules import code_at

SMALL = [
    ("conventional", 1, 2, 3, 4),
    ("classic", 1, 2, 3),
    ("baseball", 1, 2, 3, 4),
    ("deranged", 2, 3, 4, 5, 6),
]
RULES = [Rules(name, digits) for name, *lengths in SMALL for digits in lengths]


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
        claim.digit in code
        if claim.position is None
        else code[claim.position - 1 : claim.position] == claim.digit
    )
    return there == (claim.kind in ("present", "at"))


def codes_fitting_rows(game):
    fits = [{code for code in every_code(game.rules) if score(code, c.guess) == c.score} for c in game.clues]
    return cache(lambda rows: set(every_code(game.rules)).intersection(*(fits[row - 1] for row in rows)))


@settings(max_examples=120)
@given(games())
def test_facts_are_all_that_is_forced_and_follow_from_their_rows_alone(game):
    rules, fitting, found = game.rules, codes_fitting_rows(game), facts(game.rules, game.clues)
    claims = [Claim(kind, digit) for kind in ("present", "absent") for digit in rules.alphabet]
    claims += [
        Claim(k, d, p + 1) for k in ("at", "not_at") for d in rules.alphabet for p in range(rules.digits)
    ]
    left = fitting(tuple(range(1, len(game.clues) + 1)))
    forced = {
        c for c in claims if all(holds(c, x) for x in left) and not all(holds(c, x) for x in fitting(()))
    }
    assert sorted((Claim(f.kind, f.digit, f.position) for f in found), key=str) == sorted(forced, key=str)
    for fact in found:
        assert all(holds(fact, code) for code in fitting(fact.rows))
        assert fact.argument


@settings(max_examples=60)
@given(games())
def test_each_step_follows_from_its_own_rows_and_what_came_before(game):
    fitting, reasoning = codes_fitting_rows(game), Reasoning(game.rules, game.clues)
    known = reasoning.given
    for derivation in reasoning.easiest_first():
        here = known | (deny(derivation.conclusions) if derivation.supposes else 0)
        for step in derivation.steps:
            assert not step.premises & ~here
            premises, conclusions = claims_in(step.premises), claims_in(step.conclusions)
            codes = [code for code in fitting(step.constraint.rows) if all(holds(c, code) for c in premises)]
            assert all(holds(claim, code) for claim in conclusions for code in codes)
            assert conclusions or not codes
            here |= step.conclusions
        assert not derivation.supposes or not derivation.steps[-1].conclusions
        known |= derivation.conclusions


@settings(max_examples=25)
@given(games([Rules(name, digits) for name in ("conventional", "deranged", "baseball") for digits in (7, 9)]))
def test_in_long_games_the_cited_rows_force_the_fact_again(game):
    for fact in facts(game.rules, game.clues)[-2:]:
        assert holds(fact, game.secret)
        again = Reasoning(game.rules, [game.clues[row - 1] for row in fact.rows])
        assert again.forced & Claim(fact.kind, fact.digit, fact.position).bit


@settings(max_examples=40)
@given(games())
def test_no_hint_is_given_twice(game):
    already_given = [
        claim
        for explanation in advice.all_explanations(game.rules, game.clues)
        for claim in explanation.claims
    ]
    assert len(already_given) == len(set(already_given))
    assert [step.kind for step in advice.next_hint(game.rules, game.clues, already_given).steps] == ["guess"]


def test_the_worked_deranged_game():
    game = Game(Rules("deranged", 4), "1324").guess("3412").guess("2143").guess("4132")
    assert [explanation.argument for explanation in advice.all_explanations(game.rules, game.clues)[3:]] == [
        ("The first digit cannot be 2, 3 or 4, so it is 1.",),
        ("The third digit cannot be 1, 3 or 4, so it is 2.",),
        ("The second digit cannot be 1, 2 or 4, so it is 3.",),
        ("The fourth digit cannot be 1, 2 or 3, so it is 4.",),
    ]


def test_notes_are_checked_one_by_one_and_together():
    game = Game(Rules.named(), "2758").guess("1346")

    def objections(*notes):
        return [(each.rows, each.text) for each in advice.check_notes(game.rules, game.clues, notes)]

    assert objections(Claim("present", "9")) == []
    assert objections(Claim("present", "1")) == [
        ((1,), "Your notes say that 1 is in, but by row 1, 1 is out.")
    ]
    assert "fits them all" in objections(*(Claim("absent", digit) for digit in "257"))[0][1]
