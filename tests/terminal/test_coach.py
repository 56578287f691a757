import json

from bullcow import Rules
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
        "row 1 would",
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
    assert set(hint) == {"remaining", "guess", "can_win", "facts"}
    out = next(fact for fact in hint["facts"] if (fact["kind"], fact["digit"]) == ("absent", "2"))
    assert (out["rows"], out["technique"], out["text"]) == ([3], "nothing_right", "2 is out.")
    assert "Assumed conventional" in done.stderr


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
