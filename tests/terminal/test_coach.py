import json
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from bullcow import Rules
from bullcow.cli.root import root
from bullcow.core.drawing import derive
from tests.support.terminal import piped

GAME = ["1234 0B 1C", "5678 1B 0C", "2468 0B 0C"]


def test_hints_come_in_steps_mark_the_game_and_are_not_repeated_after_a_resume():
    secret = derive(Rules.named(), "tea")
    miss = "".join(sorted(set("123456789") - set(secret))[:4])
    first = piped(
        "play", "--seed", "tea", lines=[miss, *["hint"] * 4, "count", "chart", f"check {miss}"]
    ).stderr
    said = [
        "Look at row 1.",
        "are out.",
        "has no right digit",
        "A good guess is",
        "left.",
        "Place",
        "It cannot be the number",
    ]
    assert [first.index(words) for words in said] == sorted(first.index(words) for words in said)
    again = piped("play", "--seed", "tea", lines=["hint", secret])
    assert "Nothing new is certain" in again.stderr
    assert "With hints." in again.stdout
    rows = json.loads(piped("review", "--json").stdout)["rows"]
    assert [row["guess"] for row in rows] == [miss, secret]
    assert "Estimates" in piped("review").stdout


def test_hints_are_off_against_a_person():
    said = piped("duel", lines=["2758", "9401", "help", "hint"]).stderr
    assert "Hints are off" in said
    assert "one step of help" not in said
    assert "one step of help" in piped("duel", "--computer", "easy", lines=["2758", "help"]).stderr


def test_hint_as_json():
    done = piped("hint", "-", "--json", lines=GAME)
    hint = json.loads(done.stdout)
    assert set(hint) == {"remaining", "guess", "can_win", "facts", "steps", "groups"}
    out = next(fact for fact in hint["facts"] if (fact["kind"], fact["digit"]) == ("absent", "2"))
    assert (out["rows"], out["technique"], out["text"]) == ([3], "nothing_right", "2 is out.")
    assert "Assumed conventional" in done.stderr


def test_steps_and_groups_as_json():
    hint = json.loads(piped("hint", "-", "--json", lines=["1234 0B 1C", "5678 0B 2C", "9012 0B 2C"]).stdout)
    assert {"digits": "09", "least": 1, "most": 1, "rows": [1, 2]} in hint["groups"]
    assert {"digits": "12", "least": 1, "most": 1, "rows": [1, 2, 3]} in hint["groups"]
    for number, step in enumerate(hint["steps"], 1):
        assert set(step) == {"text", "argument", "rows", "technique", "facts", "uses"}
        assert all(used < number for used in step["uses"])


def test_hint_gives_one_step_unless_all_are_asked_for():
    rows = ["1234 1B 0C", "5678 1B 1C"]
    one, every = (piped("hint", "-", *option, lines=rows).stdout for option in ([], ["--all"]))
    assert one.startswith("Exactly 1 of the digits 9 and 0 is in.")
    assert "4 − 3 = 1" in one
    assert "at most 17 numbers can be left" in one
    assert ("Step 2" in one, "Step 2" in every) == (False, True)


def test_what_was_found_is_listed_after_a_resume_and_goes_onto_the_notepad():
    secret = derive(Rules.named(), "tea")
    miss = "".join(sorted(set("123456789") - set(secret))[:4])
    assert "found nothing yet" in piped("--seed", "tea", lines=[miss, "found", "hint", "hint"]).stderr
    said = piped("--seed", "tea", lines=["found", "why 1", "why 2", "copy found"]).stderr
    for words in "Step 1:", "has no right digit", "go from 1 to 1", f"×{miss[0]}":
        assert words in said


def test_strict_play_refuses_a_guess_that_breaks_a_row_and_counts_as_help():
    secret = derive(Rules.named(), "tea")
    miss = "".join(sorted(set("123456789") - set(secret))[:4])
    done = piped("--seed", "tea", "--strict", lines=[miss, miss[::-1], miss, secret])
    assert "contradicts row 1" in done.stderr
    assert "see row 1" in done.stderr
    assert "Solved in 2 guesses. With hints." in done.stdout
    assert "Hints are off" in piped("duel", lines=["2758", "9401", "strict"]).stderr


def test_a_game_is_helped_only_once_the_coach_has_told_something():
    secret = derive(Rules.named(), "tea")
    done = piped("--seed", "tea", lines=["check 12", "strict", "1234", "1234", "12", secret])
    assert "Strict play is on" in done.stderr
    assert done.stdout.endswith("Solved in 2 guesses.\n")
    assert "With hints." in piped("--seed", "tea", lines=[f"check {secret}", secret]).stdout


@pytest.mark.parametrize(
    ("command", "question"),
    [("hint", "hints.next_hint"), ("count", "coach.survey_of"), ("check notes", "coach.objections_to")],
)
def test_ctrl_c_before_the_coach_answers_leaves_the_game_unhelped(monkeypatch, command, question):
    monkeypatch.setattr(f"bullcow.terminal.play.{question}", Mock(side_effect=KeyboardInterrupt))
    assert CliRunner().invoke(root, ["--seed", "tea"], input=f"{command}\n").exit_code == 130
    done = piped("--seed", "tea", lines=[derive(Rules.named(), "tea")])
    assert "Resuming" in done.stderr
    assert done.stdout.endswith("Solved in 1 guess.\n")


def test_a_review_names_what_was_overlooked_and_how_the_game_ended():
    secret = derive(Rules.named(), "tea")
    miss = "".join(sorted(set("123456789") - set(secret))[:4])
    piped("--seed", "tea", lines=[miss, miss[::-1], "give up"])
    text = piped("review").stdout
    for words in (
        "overlooked what row 1 showed",
        "Using a digit that is out",
        "bullcow learn out",
        f"The secret was {secret}.",
        "Played on",
    ):
        assert words in text
    rows = json.loads(piped("review", "--json").stdout)["rows"]
    found = [(row["breaks"], row["kind"], row["habit"]) for row in rows]
    assert found == [([], "fits", None), ([1], "slip", "used_out_digit")]


def test_a_wrong_score_is_status_1_and_bad_input_status_2():
    for command in "check", "hint", "review":
        slip = piped(command, "-", lines=[*GAME, "Secret: 5390", "9035 4B 0C"])
        assert (slip.returncode, "Row 4 is scored wrongly" in slip.stdout) == (1, True)
    assert piped("check", "-", lines=GAME).returncode == 0
    assert piped("check", "-", lines=["1234 1B"]).returncode == 2
    assert piped("review").returncode == 2


def test_solve_takes_the_secret_and_shows_the_slip():
    done = piped("solve", "--rules", "deranged", "--digits", "2", lines=["0", "0", "secret 21"])
    assert "Row 2 is scored wrongly: against 21, 21 earns 2B 0C" in done.stderr
