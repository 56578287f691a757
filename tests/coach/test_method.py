"""Built guesses, and what each line of their accounts claims, against brute force."""

import re
from collections import Counter
from random import Random

import pytest

from bullcow import Rules
from bullcow.coach.hints.suggestion import suggest
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.method import building
from bullcow.coach.method.account import account
from bullcow.core.drawing import draw
from bullcow.core.rules import code_at
from bullcow.core.scoring import Clue, broken_rows, score_codes

RULES = [Rules("conventional", 4), Rules("classic", 3, 5), Rules("deranged", 5), Rules("repeats", 4, 6)]


def positions(rules, count):
    rng = Random(1)
    for _ in range(count):
        secret = draw(rules, rng)
        guesses = [draw(rules, rng) for _ in range(rng.randint(1, 5))]
        yield [Clue(guess, score_codes(secret, guess)) for guess in guesses]


def holds(code, beliefs, items):
    """The items that are true of the code."""
    return {
        (digit, at)
        for digit, at in items
        if (code[at - 1] == digit if beliefs.digits else code.count(digit) >= at)
    }


def check_attempt(clues, attempt, codes):
    """`codes` fit every row and every choice so far. Only a choice may lose one, and a dead end has none."""
    for move in attempt.moves:
        before = move.before
        among = before.undecided_in(clues[move.row - 1]) if move.row else before.undecided
        agreeing = [code for code in codes if holds(code, before, among) == set(move.items)]
        if move.kind in ("chosen", "fill"):
            codes = agreeing
        elif move.kind == "forced":
            assert agreeing == codes
    assert attempt.number in codes if attempt.number else not codes
    for option in attempt.options:
        check_attempt(clues, option, codes)


def check_lines(clues, lines, number):
    """Reads the text alone, keeping track of what it says to believe."""
    kept = tried = Counter()
    for line in lines:
        believed = tried if line.supposed else kept

        def named(pattern, text=line.text):
            return Counter(re.findall(r"\d", "".join(re.findall(pattern, text))))

        if found := re.match(r"Row (\d) \((\d+)\) has (\w+) (right|digit)", line.text):
            clue = clues[int(found[1]) - 1]
            count = clue.score.digits if found[4] == "right" else clue.score.bulls
            assert (line.rows, found[2], found[3]) == ((int(found[1]),), clue.guess, str(count or "no"))
            held, more = believed & Counter(clue.guess), named(r"(?:Believe|: believe) ([^.]*)")
            if "But you believe" in line.text:
                assert named("But you believe (.*)") == held
                assert held.total() > count
            elif "no room" in line.text:
                assert named("But with (.*)") == believed
                assert believed.total() + count - held.total() > len(number)
            elif "left out all" in line.text:
                assert named("except (.*)").total() < count
            elif found[4] == "right" and "But" not in line.text:
                assert named(r"already believe ([^.]*)") == held
                assert (held + more).total() == count
                believed = believed + more
            if pattern := re.search(r"[\d_](\xa0[\d_])+", line.text):
                so_far = pattern[0].replace("\xa0", "")
                bulls = score_codes(so_far, clue.guess).bulls
                assert bulls > count if "too many" in line.text else bulls == count
                assert line.supposed or re.fullmatch(so_far.replace("_", "."), number)
        believed = believed + named("Fill up with (.*)")
        if believed and (listed := named("(?:Now you have|Your digits are) (.*)")):
            assert listed == believed
        if "must move" in line.text:
            assert all(bool(clues[row - 1].score.bulls) == ("enough" in line.text) for row in line.rows)
            assert line.supposed or all(number[mark.position - 1] != mark.digit for mark in line.marks)
        kept, tried = (kept, believed) if line.supposed else (believed, believed)
    assert kept in (Counter(), Counter(number))


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_built_number_fits_and_every_line_is_true(rules):
    every, dead_ends = [code_at(rules, index) for index in range(rules.count)], 0
    for clues in positions(rules, 40):
        attempt = building.build(rules, clues)
        check_attempt(clues, attempt, [code for code in every if not any(broken_rows(clues, code))])
        check_lines(clues, account(clues, attempt), attempt.number)
        dead_ends += attempt.dead_ends
    assert dead_ends


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_suggestion_starts_from_the_notes_that_are_true(rules):
    rng = Random(2)
    for clues in positions(rules, 40):
        evidence = Evidence(rules, clues)
        for notes in -1, rng.getrandbits(400):
            assert not any(broken_rows(clues, rules.parse(suggest(evidence, notes).guess)))


def test_too_many_dead_ends_are_admitted(monkeypatch):
    clues = next(each for each in positions(RULES[0], 40) if building.build(RULES[0], each).dead_ends)
    monkeypatch.setattr(building, "MAX_LOOKS", 0)
    suggestion = suggest(Evidence(RULES[0], clues))
    assert ["too many tries" in line.text for line in suggestion.lines] == [True]
    assert not any(broken_rows(clues, suggestion.guess))
