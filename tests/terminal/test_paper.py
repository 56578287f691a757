import pytest

from bullcow.coach.paper.report import report_on_text
from bullcow.records.reader.record import Options
from tests.support.terminal import Terminal, piped

BARE_SECRET = "Ana: 1234\nBen: 0B 1C\nAna: 7039\nBen: 1B 3C\nBen: 3760"
GAPS = "1234 0B 1C\n7039 1X 3Q\n567 1B 1C\n5678 0B 2C"


@pytest.mark.parametrize("text", [BARE_SECRET, GAPS, "1234 1B\n5678 2B", "1234 foo"])
def test_nothing_is_judged_while_anything_is_asked(text):
    report = report_on_text(text.encode(), Options(reading=0))
    assert report.doubts or report.gaps or report.question
    assert (report.boards, report.winner) == ([], None)


@pytest.mark.parametrize("command", ["check", "hint", "review"])
def test_a_doubt_is_asked_of_a_person_and_refused_in_a_pipe(command, tmp_path):
    done = piped(command, "-", lines=[BARE_SECRET])
    assert (done.returncode, done.stdout) == (2, "")
    assert "Line 5" in done.stderr
    assert "Is 3760 the secret" in " ".join(done.stderr.split())

    (game := tmp_path / "game.txt").write_text(BARE_SECRET)
    with Terminal(command, str(game)) as terminal:
        terminal.see("Line 5: Ben: 3760")
        terminal.answer(">", "7")
        terminal.see("Type the number of a choice")
        terminal.answer(">", "1")
        assert terminal.finish() == 1
        assert "Row 2 is scored wrongly: against 3760" in terminal.text


def test_a_line_that_cannot_be_read_is_typed_again_or_left_out(tmp_path):
    (game := tmp_path / "game.txt").write_text(GAPS)
    with Terminal("check", str(game)) as terminal:
        terminal.answer(">", "2")
        terminal.answer("Line 2:", "7039 0B 3C")
        terminal.see("567 1B 1C")
        terminal.answer(">", "1")
        assert terminal.finish() == 0
        assert "  2   7039   0B 3C\n  3   5678   0B 2C" in terminal.text
    with Terminal("check", str(game)) as terminal:
        terminal.answer(">", "q")
        assert terminal.finish() == 2
