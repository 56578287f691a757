import json
import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow import Refusal
from bullcow.coach.paper.verdict import check
from bullcow.core.rules import to_json
from bullcow.records.reader.record import read_record

EXAMPLES = Path(__file__).with_name("examples")
EXPECTED = json.loads((EXAMPLES / "expected.json").read_text("utf-8"))
GAME = ["1234 0B 1C", "5678 1B 2C", "3901 0B 0C"]


def read(text, **options):
    record = read_record(text.encode() if isinstance(text, str) else text, **options)
    return [f"{clue.guess} {clue.score}" for clue in record.clues]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_examples(name):
    data, expected = (EXAMPLES / name).read_bytes(), EXPECTED[name]
    if "refused" in expected:
        with pytest.raises(Refusal, match="--notation" if "--notation" in expected["refused"] else "Line 2"):
            check(read_record(data))
    else:
        checked = json.loads(json.dumps(to_json(check(read_record(data)))))
        assert {key: checked[key] for key in expected} == expected


@pytest.mark.parametrize(
    "text",
    [
        "1234 1c\n5678 2C1B\n3901 0",
        "Guess 1/8: 1234 0B 1C\nGuess 2 of 8: 5678 1B 2C\nGame 7 guess 3: 3901 0B 0C",
        "1234 0B 1C (9 tries left)\n5678 1B 2С (8 left)\n3901 0B 0C (0 left)",
        "Guess,Digits,Position\n1234,1,0\n5678,3,one\n3901,0,-",
        "Guess | Right digits | In place\n1234 | 1 | 0\n5678 | 3 | 1\n3901 | 0 | 0",
        "1234 1🐄 0🐂\n5678 2🐄 1🐂\n3901 0🐄 0🐂",
        "1234 ○\n5678 ●○○\n3901 no bulls or cows",
        "Enter a 4-digit number: 1234\n0 bull(s), 1 cow(s)\nIs the number 5678?\n1B 2C\n"
        "Your answer: 3901\n0B 0C",
        "Guess #1: 1234\nBulls: 0\nCows: 1\nGuess #2: 5678\nBulls: 1\nCows: 2\n"
        "Guess #3: 3901\nBulls: 0\nCows: 0",
        "[12/25/26, 7:31:01 PM] Ann: 1234\n<bob7> 0b1c\nPlayer 1: 5678\nPlayer 2: 1B 2C\n3901 0B 0C",
        "1234 0B 1C\n5678 1B 2C\n3901 0B 0C\n108 numbers fit every score.",
        "1234 B0 C1\n5678 B1 C2\n3901 B0 C0",
        "1234 Bulls: 0, Cows: 1\n5678 Bulls = 1; Cows = 2\n3901 Bulls 0 Cows 0",
        "1234 1B\n5678 1A2B\n3901 0A0B",
        "1234 1 ball\n5678 1 strike 2 balls\n3901 out",
        "1234 0H1B\n5678 1H2B\n3901 0H0B",
        "1234 0 EAT 1 BITE\n5678 1EAT-2BITE\n3901 0 eat 0 bite",
        "1234 0Б1К\n5678 1б 2к\n3901 0Б0К",
        "1234 - 1 корова\n5678 - 1 бык, 2 коровы\n3901 - 0 быков",
        "1234 +0 -1\n5678 -2 +1\n3901 +0-0",
        "1-2-3-4 −1\n5-6-7-8 +1−2\n3-9-0-1 0",
        "1 2 3 4 Pico\n5 6 7 8 Pico, Fermi, Pico\n3 9 0 1 Bagels",
        "1234 a cow\n5678 a bull and two cows\n3901 nothing",
        "1234 Digits 1, Order 0\n5678 3 digits, 1 order\n3901 D0 O0",
        "1. 1 2 3 4 0B 1C\n2. 5 6 7 8 1B 2C\n3. 3 9 0 1 0B 0C",
        "3\t3901\t0B 0C\n2\t5678\t1B 2C\n1\t1234\t0B 1C",
        "Bulls and Cows, 3 March 2019\n4 digits\n\nEnter guess> 1234\n0 bulls, 1 cow\n"
        "Enter guess> 5678\nYou have 1 bull and 2 cows\nEnter guess> 3901\nNo bulls",
        "Guess #1:\n> 1234\nPico\nGuess #2:\n> 5678\nFermi Pico Pico\nGuess #3:\n> 3901\nBagels",
        "[12:30] Ann: 1234 (0B 1C)\n[12:31] Ann: 5678 1B 2C (down to 12)\n"
        "2026-03-03 3901 0B 0C # hmm, 2 left",
        '"Time","Guess","Bulls","Cows","Note"\n"5","1,234","","1","try 2"\n9,5678.0,1.0,2,\n14,3901,0,0,',
        "Guess;Score\n1234;0B 1C\n5678;1B 2C\n3901;0B 0C",
        "Guess Digits Order\n1 2 3 4 1 0\n5 6 7 8 3 1\n3 9 0 1 0 0",
        "Guess,A,B\n1234,0,1\n5678,1,2\n3901,0,0",
        "┌───┐\n│ 1234 │ 0 │ 1 │\n│ 5678 │ 1 │ 2 │\n│ 3901 │ 0 │ 0 │\n└───┘",
        "1234\n0 1\n5678\n1 2\n3901\n0 0",
        "1 2 3 4 : 0 1\n5 6 7 8 : 1 2\n3 9 0 1 : 0 0",
        "1,234 0B 1C\n5,678 1B 2C\n3,901 0B 0C",
        "١٢٣٤ ٠B ١C\r٥٦٧٨ ١B ٢C\u2028٣٩٠١ ٠B ٠C",
        "  1   1234   Bulls 0  Cows 1   ○\n  2   5678   Bulls 1  Cows 2   ●○○\n"
        "  3   3901   Bulls 0  Cows 0\n  4 >",
    ],
)
def test_one_game_written_in_many_ways(text):
    assert read(text) == GAME


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1251"],
)
def test_encodings(encoding):
    assert read("Игра\r\n1234 0Б1К\r\n5678 1Б2К\r\n3901 0Б0К".encode(encoding)) == GAME


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Ann’s secret: 2758\n1234 – 0B 1C"),
        ("cp1252", "Solución: 2758\n1234: 0 fijas, 1 pica"),
        ("cp1251", "Загадано: 2758\r\nХод;Быки;Коровы\r\n1234;0;1"),
        ("cp1251", "Загадано: 2758\r\n1234;0;1"),
        ("cp1251", "secret 2758\n1234 0б 1к"),
        ("cp1251", "\x1b[1mСекрет\x1b[0m 2758\n1234 0Б1К"),
        ("gbk", "答案：2758\n1234 0A1B"),
        ("gbk", "谜底 2758\n1234 0A1B"),
        ("cp950", "答案：2758\n1234 0A1B"),
        ("cp950", "謎底 2758\n1234 0A1B"),
        ("gbk", "秘密数字: 2758\n第1次 1234 0A1B"),
        ("cp932", "secret 2758\n1234 0ヒット1ブロー"),
        ("cp932", "正解：2758\n1234 0H1B"),
        ("cp932", "答え 2758\n1234 0ヒット1ブロー"),
        ("cp949", "정답: 2758\n1234 0S 1B"),
        ("cp949", "비밀 2758\n1234 1볼"),
    ],
)
def test_a_short_game_in_a_legacy_encoding_keeps_its_secret(encoding, text):
    record = read_record(text.encode(encoding))
    assert (record.secret, read(text.encode(encoding))) == ("2758", GAME[:1])
    assert record == read_record(text)


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        ("bulls-cows", "1234 2B", "1234 2B 0C"),
        ("a-b", "1234 2B", "1234 0B 2C"),
        ("bulls-cows", "1234 2 1", "1234 2B 1C"),
        ("digits-order", "1234 2 1", "1234 1B 1C"),
        ("cows-bulls", "1234 2/1", "1234 1B 2C"),
    ],
)
def test_what_reads_two_ways_needs_a_notation(notation, text, expected):
    with pytest.raises(Refusal, match="--notation"):
        read(text)
    assert read(text, notation=notation) == [expected]


UNREADABLE_ROWS = [
    "5678", "5678 ???", "5678 1X 2Y", "5678 1B 2B", "5678 1B 2", "56²8 1B 2C", "1B 2C",
    "then 5678 got lucky", "5678 9012 1B 2C", "5 6 7 8", "5678 1 2 3", "5678 1B C",
    "5678 2", "5678 1B lC", "5678 IB 1C", "5678 1 bull, two cwos", "5678 not a bull", "5678 1 bull, 2 cws",
]  # fmt: skip


@pytest.mark.parametrize("bad", UNREADABLE_ROWS)
def test_a_line_that_looks_like_a_clue_is_never_dropped(bad):
    with pytest.raises(Refusal, match=r"^Line 3: "):
        read(f"1234 0B 1C\n\n{bad}\n3901 0B 0C\n7890 0B 1C")


def test_what_was_assumed_or_left_out_is_said():
    notes = " ".join(read_record(b"Club night 2019\n1234 0B 1C\n5678").notes)
    assert all(said in notes for said in ("Line 1", "Line 3", "conventional"))
    assert "taken as 0" in read_record(b"1234 1 cow").notes[-1]
    assert not read_record(b"1234 0B 1C", name="classic").notes


def test_a_stated_secret_and_a_win_in_words():
    record = read_record(b"1234 0B 1C\n2758 correct!\nThe secret was 2 7 5 8.")
    assert (record.secret, str(record.clues[-1].score)) == ("2758", "4B 0C")


@pytest.mark.parametrize(
    ("text", "rows", "secret"),
    [
        ("1234 0B 1C\n1786 1B 1C so the answer is 2758", 2, "2758"),
        ("1234 0B 1C\n2758 4B 0C Secret: 2758", 2, "2758"),
        ("1234 0B 1C\nSecret: 2758 (Bob's)", 1, "2758"),
        ("1234 0B 1C\nThe secret was 2758. Play again? n", 1, "2758"),
        ("Guess,Bulls,Cows,Secret\n1234,0,1,2758\n5678,1,2,", 2, "2758"),
        ("1234 0B 1C\n5678 1B 2C - maybe the number is 2758?", 2, None),
        ("1234 0B 1C\nI think the answer is 2759", 1, None),
        ("1234 0B 1C\n2758\nYou won in 2 guesses!", 2, None),
    ],
)
def test_talk_of_the_secret_loses_no_row(text, rows, secret):
    record = read_record(text.encode())
    assert (len(record.clues), record.secret) == (rows, secret)


@pytest.mark.parametrize(
    "text",
    [
        "Guess,Bulls,Cws\n1234,0,1",
        "Guess,Bulls,Cows\n5678,1,?",
        "1 2 3 4 0B 1C\n2 5 6 7 1B 0C",
        "12 34 0B 1C",
    ],
)
def test_what_cannot_be_read_whole_is_refused(text):
    with pytest.raises(Refusal, match=r"^Line [12]: "):
        read(text)


def test_clues_that_need_a_leading_zero_say_so():
    text = b"1023 2B 2C\n2103 2B 2C\n3120 2B 2C"
    assert read_record(text).rules.name == "classic"
    assert "start with zero" in check(read_record(text, "conventional")).findings[-1]


def test_too_much_is_refused():
    assert len(read("1234 0B 1C\n" * 10_000)) == 10_000
    for text, why in (
        ("1234 0B 1C\n" * 10_001, "10,000 rows"),
        (" " * 1_000_001, "1 MB"),
        (("tea " * 100 + "\n") * 1210, "120,000 words"),
        ("tea\n" * 30_001, "30,000 lines"),
    ):
        with pytest.raises(Refusal, match=why):
            read(text)


ROW = "1234 0B 1C"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        pytest.param(ROW + "\r" * 990_000, 1, id="carriage returns"),
        pytest.param(f"{ROW}\na" + "\u0301" * 240_000 + "\u0316" * 240_000, 1, id="combining marks"),
        pytest.param(f"{ROW}\n" + "\u0f73" * 330_000, 1, id="a sign that is two marks"),
        pytest.param(
            "Guess\tBulls\tCows" + "\t" * 800_000 + "\n1234\t0\t1" * 10_000, 10_000, id="wide heading"
        ),
        pytest.param("1234 5 6 7" + "\n1 2" * 20_000, "unreadable_line", id="small numbers under a guess"),
    ],
)
def test_long_runs_do_not_hang_the_reader(text, outcome):
    started = time.process_time()
    try:
        found = len(read(text))
    except Refusal as refusal:
        found = refusal.code
    assert found == outcome
    assert time.process_time() - started < 10


def test_each_kind_of_line_end_counts_once():
    with pytest.raises(Refusal, match=r"^Line 5: "):
        read(f"{ROW}\r\r\n\r\r{ROW}\r\n123 0B 1C")


PIECES = [
    *'0123456789+-,;:|\t\n\n\n #()"abcsd',
    "1234 ",
    "5678",
    " bulls",
    "cows ",
    "Guess",
    "Order",
    "pico",
    "secret ",
]


@settings(max_examples=400)
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode())
)
def test_any_bytes_give_a_record_or_a_refusal(data):
    with suppress(Refusal):
        record = read_record(data)
        assert record.clues
        assert all(record.rules.parse(clue.guess) == clue.guess for clue in record.clues)
