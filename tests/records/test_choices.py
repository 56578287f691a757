import subprocess
import sys

import pytest

from bullcow import Refusal
from bullcow.records.reader.choices import COMMAND_OPTIONS, PAGE_MENUS
from bullcow.records.reader.record import Options, read_written


def notes_or_refusal(text, digits, choices):
    try:
        return " ".join(read_written(text, Options(digits=digits, choices=choices)).records[0].notes)
    except Refusal as refusal:
        return refusal.message


@pytest.mark.parametrize(
    ("text", "digits", "option", "menu"),
    [
        ("1234 0B 1C", None, "with --rules", "under “Game”"),
        ("1234 0B 1C", 5, "--digits says 5", "“Length” says 5"),
        ("1 2 3 4 0B 1C\n2 5 6 7 1B 0C", None, "Name --digits", "under “Length”"),
        ("1234 2B", None, "--notation a-b", "the notation “A and B”"),
        ("1234 2 1", None, "--notation digits-order", "the notation “Digits, then Order”"),
        ("1234 0 1", None, "name --notation", "under “Notation”"),
    ],
)
def test_advice_names_the_controls_that_the_player_has(text, digits, option, menu):
    assert option in notes_or_refusal(text, digits, COMMAND_OPTIONS)
    on_page = notes_or_refusal(text, digits, PAGE_MENUS)
    assert menu in on_page
    assert "--" not in on_page


def test_the_reader_and_numpy_load_only_when_asked_for():
    program = """
import sys, bullcow.records.past_game, bullcow.core.notation.names, bullcow.coach.puzzles.levels
assert not {"bullcow.records.reader", "numpy"} & set(sys.modules)
from bullcow.records import read_record
assert read_record(b"1234 0B 1C").clues
"""
    subprocess.run([sys.executable, "-c", program], check=True)
