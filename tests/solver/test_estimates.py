"""The array arithmetic behind a guess, against the same thing done a code at a time."""

import random
from collections import Counter, defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow import Clue, Rules, Score
from bullcow.core.rules import all_rules, code_at
from bullcow.core.scoring import score_codes
from bullcow.solver import candidates
from bullcow.solver.alike import first_alike, unlike_guesses
from bullcow.solver.bit_sets import bit_sets, group_scores
from bullcow.solver.codes import all_codes, pack, paired_keys, score_keys, score_of, split
from bullcow.solver.estimates import one_move_totals
from bullcow.solver.exact import least_total
from bullcow.solver.filtering import fitting
from bullcow.solver.groups import group_sizes, guesses_by_score, most_groups
from bullcow.solver.lookahead import further_guesses


def codes_of(rules, least, most):
    code = st.integers(0, rules.count - 1).map(lambda index: code_at(rules, index))
    return st.lists(code, min_size=least, max_size=most)


@settings(max_examples=150)
@given(st.data(), st.sampled_from(all_rules()))
def test_vector_scoring_agrees_with_the_core(data, rules):
    sets = data.draw(st.lists(codes_of(rules, 1, 20), min_size=1, max_size=3))
    sets[0] *= data.draw(st.sampled_from([1, 16]))  # over several words, and too many for a byte to count
    guesses = [[*data.draw(codes_of(rules, 3, 3)), codes[0]] for codes in sets]
    padded = np.array([np.pad(pack(codes), (0, 320 - len(codes))) for codes in sets])
    sizes = group_sizes(rules, padded, np.array(list(map(pack, guesses))))
    for row, codes in enumerate(sets):
        for column, guess in enumerate(guesses[row]):
            scores = [score_codes(code, guess) for code in codes]
            assert list(map(score_of, score_keys(pack(codes), guess).tolist())) == scores
            keys = paired_keys(rules, pack([guess] * len(codes)), pack(codes))
            assert list(map(score_of, keys.tolist())) == scores
            assert sizes[:, row, column].tolist() == [Counter(scores)[each] for each in group_scores(rules)]


@settings(max_examples=100)
@given(st.data(), st.sampled_from(all_rules()))
def test_the_guesses_that_make_the_most_groups(data, rules):
    codes = data.draw(codes_of(rules, 1, 25))
    guesses = data.draw(codes_of(rules, 1, 20)) * 4 + codes[:1]
    table = guesses_by_score(rules, pack(codes), bit_sets(rules, pack(guesses)))
    (most,), best = most_groups(np.bitwise_or.reduce(table, keepdims=True))
    counts = [len({score_codes(code, guess) for code in codes}) + (guess in codes) for guess in guesses]
    assert most == max(counts)
    assert np.flatnonzero(np.unpackbits(best.view(np.uint8))).tolist() == [
        index for index, count in enumerate(counts) if count == most
    ]


@pytest.mark.parametrize(
    "rules", [Rules("classic", 3), Rules("repeats", 4, 5), Rules("deranged", 6)], ids=str
)
def test_playing_on_is_exact_for_a_few_numbers_and_close_for_many(rules):
    rng, errors = random.Random(1), defaultdict(list)
    for _ in range(6):
        secret, first, *guesses = rng.sample(candidates(rules), 5)
        clues = [Clue(first, score_codes(secret, first))]
        totals = further_guesses(rules, fitting(rules, clues), pack(guesses), all_codes(rules))
        for guess, row in zip(guesses, totals.tolist(), strict=True):
            for earned, total in zip(group_scores(rules), row, strict=True):
                after = [*clues, Clue(guess, earned)]
                size = len(candidates(rules, after))
                errors[size > 3].append(abs(total - least_total(rules, after)) / size if size else total)
    assert not any(errors[False])
    assert np.mean(errors[True]) < 0.06


@pytest.mark.parametrize("rules", [Rules("conventional", 3), Rules("repeats", 3, 8)], ids=str)
def test_leaving_out_alike_guesses_loses_no_best_one(rules):
    codes = fitting(rules, [Clue("123", Score(0, 0))])
    fewer = unlike_guesses(rules, ["123", "456"], codes)
    assert len(fewer) < rules.count / 2
    for group in split(codes, "456").values():
        assert set(one_move_totals(rules, group, fewer)) == set(
            one_move_totals(rules, group, all_codes(rules))
        )


@pytest.mark.parametrize(
    ("rules", "opening", "alike"),
    [
        (Rules("conventional", 4), "9786", "1234"),
        (Rules("conventional", 4), "7086", "1023"),
        (Rules("classic", 4), "7086", "0123"),
        (Rules("repeats", 4, 6), "6424", "1232"),
    ],
    ids=str,
)
def test_openings_that_differ_only_in_their_digits_are_alike(rules, opening, alike):
    assert first_alike(rules, opening) == alike
