import json
import random
import subprocess
import sys
from collections.abc import Sequence

import pytest

from bullcow import Clue, Rules, Score
from bullcow.core.errors import InvalidCode
from bullcow.solver import best_guess, candidates, evaluate, partitions
from tests.support.refusals import refused
from tests.support.terminal import piped

JUNIOR = Rules.named("classic", 3, symbols=5)


def test_candidates_are_a_sequence():
    left = candidates(JUNIOR, [Clue("123", Score(0, 3))])
    assert isinstance(left, Sequence)
    assert (left[0], left[-1], list(left[::-1]), left.index("312")) == ("231", "312", ["312", "231"], 1)
    assert random.choice(left) in left
    with pytest.raises(IndexError):
        left[2]


def test_scores_unpack_sort_and_parse():
    assert [tuple(Score.parse(text)) for text in ("1A2B", "1B 2C", "1 fija, 2 picas", "1 2")] == [(1, 2)] * 4
    assert sorted([Score(1, 0), Score(0, 3), Score(0, 1)]) == [Score(0, 1), Score(0, 3), Score(1, 0)]
    for text in "win", "tea", "":
        with refused("not_a_score"):
            Score.parse(text)


@pytest.mark.parametrize("clue", [("123", Score(0, 1)), Clue("123", (0, 1)), Clue(123, Score(0, 1)), "123"])
def test_a_clue_of_the_wrong_type_is_named(clue):
    for function in candidates, partitions, best_guess:
        with pytest.raises(TypeError, match="A clue is written as"):
            function(JUNIOR, [clue])


def test_partitions_of_chosen_guesses():
    table = partitions(JUNIOR, [Clue("123", Score(0, 3))], guesses=["231", "145"])
    found = [{str(s): n for s, n in zip(table.scores, row, strict=True) if n} for row in table.sizes]
    assert (list(table.guesses), found) == (["231", "145"], [{"0B 3C": 1, "3B 0C": 1}, {"0B 1C": 2}])
    with refused("beyond_reach"):
        partitions(Rules("conventional", 10))


def test_evaluate_plays_every_secret_and_reports_progress():
    shares = []
    result = evaluate(Rules("classic", 1), lambda rules, clues: candidates(rules, clues)[0], shares.append)
    assert (result.total, result.mean, result.worst, shares[-1]) == (55, 5.5, 10, 1)
    assert result.distribution == dict.fromkeys(range(1, 11), 1)


def test_illegal_and_endless_play_are_named():
    with refused("illegal_guess", saying="the strategy guessed '112'. The digit 1 repeats"):
        evaluate(JUNIOR, lambda rules, clues: "112" if clues else "123")
    with refused("illegal_guess", saying="At the start, the strategy guessed None"):
        evaluate(JUNIOR, lambda rules, clues: None)
    with refused("endless_play", saying="Its last was 123"):
        evaluate(JUNIOR, lambda rules, clues: "123")


def test_a_refusal_inside_a_strategy_keeps_its_kind_and_gains_the_position():
    with pytest.raises(InvalidCode, match=r"^After 123 \dB \dC, the strategy stopped. The digit 1") as raised:
        evaluate(JUNIOR, lambda rules, clues: rules.parse("112" if clues else "123"))
    assert raised.value.code == "repeated_digit"


def bullcow(*arguments, **options):
    command = [sys.executable, "-m", "bullcow", *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_the_command_takes_a_function_from_this_folder(tmp_path):
    source = "from bullcow.solver import candidates\ndef first(r, c): return candidates(r, c)[0]"
    (tmp_path / "mine.py").write_text(source)
    assert (
        "Total  15 guesses"
        in bullcow("strategy", "mine:first", "--symbols", "3", "--digits", "3", cwd=tmp_path).stdout
    )
    missing = bullcow("strategy", "mine:last", cwd=tmp_path)
    assert (missing.returncode, missing.stderr) == (2, "mine has no function called last.\n")


def test_a_batch_gives_a_line_for_each_line_in_order():
    pegs = {"name": "repeats", "digits": 4, "symbols": 6}
    games = [
        {"id": "a", "secret": "2758", "guesses": ["1234", "1123", 5678, "1234", "2758", "1786"]},
        {"id": "b", "rules": pegs, "clues": [{"guess": "1122", "bulls": 1, "cows": 1}]},
        {"id": "c", "secret": "2758", "clues": [{"guess": "1234", "bulls": 2, "cows": 0}]},
        {"id": "d", "rules": {"name": []}, "clues": []},
        {"id": "e", "guesses": ["1234"]},
    ]
    lines = ["{", "", "[]", "x" * 2_000_000, *map(json.dumps, games)]
    done = piped("review", "--batch", "-", lines=lines)
    *bad, a, b, c, d, e = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, [list(each) for each in bad]) == (0, "", [["error"]] * 4)
    assert [row["guess"] for row in a["rows"]] == ["1234", "2758"]
    assert [(each["row"], each["code"]) for each in a["illegal"]] == [
        (2, "repeated_digit"),
        (3, "not_a_digit"),
        (4, "repeated_guess"),
        (6, "game_over"),
    ]
    assert (b["id"], b["rows"][0]["after"], b["illegal"]) == ("b", 208, [])
    assert [list(each) for each in (c, d, e)] == [["id", "error"]] * 3
    assert "scored wrongly" in c["error"]


def test_a_batch_writes_strict_json_whatever_it_is_given():
    places = [
        '{"id": @, "clues": []}',
        '{"id": 1, "secret": "2758", "guesses": [@]}',
        '{"id": 2, "rules": {"name": @}, "clues": []}',
    ]
    nested = ["[" * depth + "]" * depth for depth in (50, 500, 980, 100_000)]
    values = ["1e999", "[-1e999, NaN, 0.5]", *nested]
    lines = [place.replace("@", value) for value in values for place in places]
    done = piped("review", "--batch", "-", "--lang", "es", lines=lines)
    answers = [json.loads(line, parse_constant=pytest.fail) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr, len(answers)) == (0, "", len(lines))
    assert [each["id"] for each in answers[:9:3]] == [None, [None, None, 0.5], json.loads(nested[0])]
    assert {each["error"] for each in answers[9:]} == {"The line is nested over 100 deep."}
    assert [each.get("id") for each in answers[9:12]] == [None, 1, 2]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32", "utf-8-sig"])
def test_a_batch_of_three_lines_has_three_answers_in_any_unicode(tmp_path, encoding):
    names = ["Аня", "上", "c"]  # In UTF-16, the second holds the byte of a line feed.
    lines = "".join(f'{{"id": "{name}", "secret": "2758", "guesses": ["2758"]}}\r\n' for name in names)
    (tmp_path / "games").write_bytes(lines.encode(encoding))
    answers = map(json.loads, piped("review", "--batch", str(tmp_path / "games")).stdout.splitlines())
    assert [(each["id"], each["known_after"]) for each in answers] == [(name, 1) for name in names]


def test_a_bad_byte_in_a_batch_spoils_only_its_line(tmp_path):
    line = '{"id": "Аня", "clues": []}\n'
    (tmp_path / "games").write_bytes(line.encode("cp1251") + line.encode("utf-8-sig"))
    bad, good = map(json.loads, piped("review", "--batch", str(tmp_path / "games")).stdout.splitlines())
    assert ("UTF-8" in bad["error"], good["id"]) == (True, "Аня")


def test_a_batch_answers_before_its_input_ends():
    command = [sys.executable, "-m", "bullcow", "review", "--batch", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as batch:
        print('{"id": 1, "secret": "2758", "guesses": ["2758"]}', file=batch.stdin, flush=True)
        assert json.loads(batch.stdout.readline())["known_after"] == 1
