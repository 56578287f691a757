import pytest

from bullcow.terminal.io.output import bold, unbroken
from bullcow.terminal.io.wrapping import screen_width, wrap
from tests.support.terminal import Terminal, piped

LINK = "http://example.test/m/0123456789abcdef-0123456789"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one two three four", ["one two", "three four"]),
        (f"{bold('one')} {bold('two')} six", [f"{bold('one')} {bold('two')}", "six"]),
        ("one\n\ntwo", ["one", "", "two"]),
        (f"see {LINK} now", ["see", LINK, "now"]),
        (f"type {unbroken('a b c d')}", ["type", unbroken("a b c d")]),
        ("秘密の数字を当てる", ["秘密の数字", "を当てる"]),
        ("秘密の数字。次", ["秘密の数", "字。次"]),
        ("秘密の数「字」", ["秘密の数", "「字」"]),
        ("숫자 야구게임", ["숫자", "야구게임"]),
        ("cafe\u0301 cre\u0300me", ["cafe\u0301 cre\u0300me"]),
    ],
)
def test_lines_break_between_words_by_their_width_on_screen(text, lines):
    assert wrap(text, 10) == lines


def test_later_lines_hang_unless_that_leaves_no_room():
    assert wrap("  one two three", 10, hanging=4) == ["  one two", "    three"]
    assert wrap("  one two three", 10, hanging=9) == ["  one two", "    three"]


def test_a_narrow_screen_gets_whole_words_and_a_pipe_whole_lines():
    typed = ["help", "notes", "in what", "1123", "count"]
    whole_lines = piped("--seed", "tea", "--new", lines=typed).stderr
    assert max(map(len, whole_lines.splitlines())) > 80
    with Terminal("--seed", "tea", columns=44, rows=200) as terminal:
        for line in typed:
            terminal.answer("1 >", line)
            terminal.wait_until(lambda seen=terminal.raw: "\n" in terminal.raw[len(seen) :], "an answer")
        terminal.see("numbers left")
        terminal.answer("1 >", "quit")
        assert terminal.finish() == 0
        assert max(map(screen_width, terminal.text.splitlines())) < 44
        assert set(whole_lines.split()) <= set(terminal.text.split())
        assert "bullcow --seed tea" in terminal.text
