"""Every small rule set against a scorer that crosses digits off, as a person would."""

from collections import Counter
from itertools import product

import pytest

from bullcow import Clue, Rules, Score, score
from bullcow.core.descriptions import describe
from bullcow.core.rules import all_rules, code_at, from_variant, to_json, variant_of
from bullcow.core.scoring import possible_scores
from bullcow.solver import candidates, partitions
from tests.support.refusals import refused

SMALL = [rules for rules in all_rules() if rules.count <= 1300]


def crossed_off(secret, guess):
    pairs = [(mine, theirs) for mine, theirs in zip(secret, guess, strict=True) if mine != theirs]
    left, cows = [mine for mine, _ in pairs], 0
    for _, digit in pairs:
        if digit in left:
            left.remove(digit)
            cows += 1
    return Score(len(secret) - len(pairs), cows)


@pytest.mark.parametrize("rules", SMALL, ids=str)
def test_codes_scores_and_groups(rules):
    rows = map("".join, product(rules.alphabet, repeat=rules.digits))
    codes = [c for c in rows if c[0] in rules.first_digits and (rules.repeats or len(set(c)) == len(c))]
    assert list(candidates(rules)) == [code_at(rules, index) for index in range(rules.count)] == codes
    table = partitions(rules)
    assert list(table.scores) == sorted(possible_scores(rules))
    assert table.sizes.any(axis=0).all()
    assert (table.sizes.sum(axis=1) == len(codes)).all()
    for index in range(0, len(codes), 1 + len(codes) // 5):
        guess = codes[index]
        earned = [crossed_off(secret, guess) for secret in codes]
        assert [score(secret, guess, repeats=rules.repeats) for secret in codes] == earned
        assert {s: n for s, n in zip(table.scores, table.sizes[index], strict=True) if n} == Counter(earned)
        assert len(candidates(rules, [Clue(guess, earned[-1])])) == earned.count(earned[-1])


def test_repeats_are_scored_only_when_asked_for():
    assert score("1123", "0111", repeats=True) == Score(1, 1)
    with refused("repeated_digit"):
        score("1123", "0111")


@pytest.mark.parametrize(
    "arguments",
    [("conventional", 4, 6), ("classic", 4, 3), ("repeats", 4, 1), ("repeats", 4, 11), ("repeats", 4, "6")],
)
def test_symbols_that_a_rule_set_cannot_have(arguments):
    with refused("unsupported_symbols"):
        Rules.named(*arguments)


def test_symbols_are_written_only_where_they_were_chosen():
    assert to_json(Rules.named("repeats", 4, symbols=6)) == {"name": "repeats", "digits": 4, "symbols": 6}
    assert to_json(Rules.named("classic", 4, symbols=10)) == {"name": "classic", "digits": 4}
    assert repr(Rules.named()) == "Rules(name='conventional', digits=4)"
    assert all(from_variant(variant_of(rules), rules.digits) == rules for rules in all_rules())


def test_a_description_keeps_each_rule_that_holds():
    for rules in all_rules():
        if rules.digits > 1:
            assert ("not starting with 0" in describe(rules)) == (rules.first_digits != rules.alphabet), rules
            assert ("may repeat" in describe(rules)) == rules.repeats, rules
