import json
import re

from benchmarks.insight import write_export
from bullcow import Rules
from bullcow.core.drawing import derive
from tests.support.terminal import Terminal, piped


def right_key(text, digit):
    secret, guess = re.findall(r"The secret is (\d+), and the guess is (\d+)", text)[-1]
    return "c" if digit not in secret else "ab"[secret.index(digit) != guess.index(digit)]


def test_a_lesson_is_passed_and_its_progress_moves_and_goes_with_the_history(tmp_path):
    with Terminal("learn", "scores", TERM="dumb") as lesson:

        def prompt(pattern):
            start = lesson.seen
            lesson.wait_until(lambda: re.search(pattern, lesson.raw[start:]), pattern)
            lesson.seen = len(lesson.raw)
            return re.search(pattern, lesson.raw[start:])

        lesson.seen = 0
        for _ in range(7):
            prompt(r"Press Enter[^\n]*\. \Z")
            lesson.send("\r")
        for drill in range(3):
            for _ in range(4):
                digit = prompt(r"(\d) > \Z")[1]
                lesson.send(right_key(lesson.raw, digit) + "\r")
            prompt(r"\[Y/n\] \Z" if drill < 2 else r"Enter for 2, or quit\) > \Z")
            lesson.send("\r" if drill < 2 else "quit\r")
        assert lesson.finish() == 0
        assert "You have passed this lesson!" in lesson.raw
    export = piped("export", "-").stdout
    assert json.loads(export)["lessons"] == {"scores": 3}
    piped("forget", "--yes")
    assert "Passed" not in piped("learn").stdout
    (tmp_path / "games.json").write_text(export)
    piped("import", str(tmp_path / "games.json"))
    assert "Passed" in piped("learn").stdout


def test_a_wrong_answer_is_explained_and_an_unknown_lesson_refused():
    said = piped("learn", "3", lines=["what", *"ababab"])
    assert "Type a or b." in said.stderr
    assert "If the number were" in said.stdout.partition("Your turn")[2]
    assert piped("learn", "42").returncode == 2


def test_the_trend_counts_slips():
    assert "Solve two games" in piped("stats", "--trend").stdout
    for seed, careless in ("tea", True), ("milk", False):
        secret = derive(Rules.named(), seed)
        miss = "".join(sorted(set("123456789") - set(secret))[:4])
        piped("--seed", seed, lines=[miss, *[miss[::-1]] * careless, secret])
    _, older, newer, _ = piped("stats", "--trend").stdout.splitlines()
    assert [re.findall(r"\d\.\d", line)[1] for line in (older, newer)] == ["1.0", "0.0"]


def test_stats_name_the_habit_and_say_whether_it_is_fading():
    def answers():
        found = json.loads(piped("stats", "--json").stdout)
        return found["habit"], found["improving"]

    assert answers() == (None, None)
    clean = [("1234", 0, 0), ("5678", 4, 0)]
    games = [[clean[0], ("4321", 0, 0), clean[1]]] * 5 + [clean] * 5
    piped("import", "-", lines=[write_export(games).decode()])
    assert answers() == ("used_out_digit", True)
    text = piped("stats").stdout
    assert all(part in text for part in ("Yes: your slips", "bullcow learn out", "Your guess 4321 uses"))
