"""The coach against brute force."""

from hypothesis import given, settings

from bullcow import Game, Rules
from bullcow.coach import facts
from bullcow.coach.hints.notes import objections_to
from bullcow.coach.logic.claims import Claim
from bullcow.coach.logic.evidence import Evidence
from tests.support.brute_force import codes_fitting_rows, games, holds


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


@settings(max_examples=25)
@given(games([Rules(name, digits) for name in ("conventional", "deranged", "baseball") for digits in (7, 9)]))
def test_in_long_games_the_cited_rows_force_the_fact_again(game):
    for fact in facts(game.rules, game.clues)[-2:]:
        assert holds(fact, game.secret)
        again = Evidence(game.rules, [game.clues[row - 1] for row in fact.rows])
        assert again.forced & Claim(fact.kind, fact.digit, fact.position).bit


def test_notes_are_checked_one_by_one_and_together():
    game = Game(Rules.named(), "2758").guess("1346")

    def objections(*notes):
        return [(each.rows, each.text) for each in objections_to(game.rules, game.clues, notes)]

    assert objections(Claim("present", "9")) == []
    assert objections(Claim("present", "1")) == [
        ((1,), "Your notes say that 1 is in, but by row 1, 1 is out.")
    ]
    assert "fits them all" in objections(*(Claim("absent", digit) for digit in "257"))[0][1]
