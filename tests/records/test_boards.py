import json
from collections import Counter
from random import Random
from unicodedata import normalize

import pytest

from bullcow import Clue, Refusal, Rules, Score, score
from bullcow.coach import audit
from bullcow.coach.paper.report import report_on_text
from bullcow.coach.paper.verdict import Correction, check, who_won, wrong_scores
from bullcow.records import read_record, read_records
from bullcow.records.reader.record import Options
from bullcow.solver import candidates
from bullcow.terminal.tools.paper import Paper, one_board
from tests.support.terminal import piped
from tests.support.written_games import written_game

CHAT = """\
Ann: my secret is 2758
Ann: 1234
Bob: 1 bull 1 cow. 1786
Ann: one bull and one cow
Ann: 1356
Bob: 2B 0C. 2785
Ann: 2B 2C
Ann: 1390
Bob: yes!
Bob: 2857
Ann: 2B 2C
"""


def boards(text):
    return [(each.player, [f"{c.guess} {c.score}" for c in each.clues]) for each in read_records(text)]


def bullcow(*arguments, text):
    return piped(*arguments, lines=text.splitlines())


@pytest.mark.parametrize("name", ["José María", "Zoë McKay", "ÉMILE", "Strauß", "Ａｎｎ", "Алёна Й", "민수"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_keeps_its_spelling(name, form):
    text = normalize(form, CHAT.replace("Ann", name))
    assert [player for player, _ in boards(text)] == [name, "Bob"]
    chosen = one_board(Paper(list(map(check, read_records(text)))), normalize(form, name.lower()))
    assert chosen.boards[0].player == name


def test_a_game_too_long_to_review_still_gets_its_verdict():
    text = "12345 0B 1C\n" * 1001
    (board,) = report_on_text(text.encode(), Options()).boards
    assert (board.check.consistent, board.review) == (True, None)
    assert board.no_review == "This game is too long to review: it has over 1,000 rows."
    done = bullcow("review", "-", "--rules=conventional", text=text)
    assert (done.returncode, done.stderr.strip()) == (2, board.no_review)
    assert done.stdout.splitlines() == board.check.findings


def assert_slip_is_found(record, board, text):
    """Returns whether it was. Without the secret, a slip can hide behind another number that fits."""
    verdict, row = check(record), board.slip + 1
    if record.secret or board.rows[-1][0] == board.secret:
        assert verdict.suspects == (row,), text
        true = score(board.secret, board.rows[board.slip][0])
        assert verdict.corrections == [Correction(row, true.bulls, true.cows)], text
    elif verdict.consistent:
        other = candidates(record.rules, record.clues)[0]
        assert all(score(other, guess) == written for guess, written in board.rows), text
    else:
        assert row in verdict.suspects, text
    return not verdict.consistent


def test_no_generated_game_is_misread_and_only_planted_slips_are_found():
    refused, slips_found = Counter(), Counter()
    for seed in range(1000):
        text, played = written_game(Random(seed))
        try:
            records = read_records(text)
        except Refusal as refusal:
            refused[refusal.code] += 1
            continue
        assert [[(c.guess, c.score) for c in each.clues] for each in records] == [b.rows for b in played], (
            text
        )
        for record, board in zip(records, played, strict=True):
            assert record.secret in (None, board.secret), text
            if board.slip is None:
                assert check(record).consistent, text
            else:
                slips_found[len(played)] += assert_slip_is_found(record, board, text)
    assert min(slips_found[1], slips_found[2]) > 80  # on one board, and on one of two
    assert refused.keys() <= {"ambiguous", "one_count"}
    assert refused.total() <= 10


def test_a_chat_has_two_boards_and_nobody_guesses_at_their_own_secret():
    assert boards(CHAT) == [
        ("Ann", ["1234 1B 1C", "1356 2B 0C", "1390 4B 0C"]),
        ("Bob", ["1786 1B 1C", "2785 2B 2C", "2857 2B 2C"]),
    ]
    checked = [check(record) for record in read_records(CHAT)]
    assert [(each.secret, each.consistent) for each in checked] == [("1390", True), ("2758", True)]
    assert who_won(checked) == "Ann won, in 3 guesses."


@pytest.mark.parametrize(
    ("bob", "verdict"),
    [
        ("5678 0B 0C\n1243 4B 0C", "A draw between Ann and Bob, with 2 guesses each."),
        ("5678 0B 0C", "Found in 2 guesses by Ann. The others have had fewer, so nobody has won yet."),
        ("1243 4B 0C", "Bob won, in 1 guess."),
    ],
)
def test_who_won(bob, verdict):
    records = read_records(f"Ann:\n1234 0B 0C\n5679 4B 0C\nBob:\n{bob}")
    assert who_won([check(record) for record in records]) == verdict


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("My try is 5190\nHow many bulls and cows? 4 0", ["5190 4B 0C"]),
        ("5190 4O\n2346 1S 1B 2O", ["5190 0B 0C", "2346 1B 1C"]),
        ("1234 0B 1C, 5678 1B 2C; 3901 0B 0C", ["1234 0B 1C", "5678 1B 2C", "3901 0B 0C"]),
        ("Guess,Bulls,Cows\n1.234E+03,0,1", ["1234 0B 1C"]),
        ("Cows;Bulls;Guess\n1;0;1234\n0.0;0.0;3901.0", ["1234 0B 1C", "3901 0B 0C"]),
        ("Turn\t1\t2\nGuess\t1234\t5678\nBulls\t0\t1\nCows\t1\t2", ["1234 0B 1C", "5678 1B 2C"]),
        ("      B  C\n1234  -  1\n5678  1  2\n2758  4  -", ["1234 0B 1C", "5678 1B 2C", "2758 4B 0C"]),
        ("1234 1c 0b  <- so one of these\n5678 1b 2c // two of 5, 6, 7", ["1234 0B 1C", "5678 1B 2C"]),
        ("ann: !guess 1234\nbot: @ann 1234 has 0 bulls and 1 cow", ["1234 0B 1C"]),
        ("1234 0B 1C\n2758 4B 0C\nsolved in 2 turns (0.0213 s)", ["1234 0B 1C", "2758 4B 0C"]),
        (
            "1234: one cow\n2759: three bulls\nI should like my 50p back, dear Colin",
            ["1234 0B 1C", "2759 3B 0C"],
        ),
        ("1234 0A1B\n2758 猜对了", ["1234 0B 1C", "2758 4B 0C"]),
        ("> 1123\nInvalid: no repeats\n> 1234\nPico", ["1234 0B 1C"]),
    ],
)
def test_other_ways_to_write_one_board(text, rows):
    assert [each for _, each in boards(text)] == [rows]


def test_a_riddle_in_words_gets_its_answer():
    riddle = """\
    317: one digit is right and in its place
    356: one digit is right and in its place
    703: two digits are right, but both in the wrong place
    142: nothing is right
    580: two digits are right, but in the wrong place
    """
    assert check(read_record(riddle)).findings == ["Only one number fits every score: 057."]


def test_a_leading_zero_explains_it_but_repeated_digits_never_do():
    record = read_record("570 0B 3C\n705 0B 3C")
    assert (record.rules, check(record).consistent) == (Rules("classic", 3), True)
    assert "starts with 0" in record.notes[0]
    assert not check(read_record("123 1B 0C\n145 0B 0C\n267 0B 0C\n890 0B 0C")).consistent
    assert read_record("1123 1B 1C\n0111 4B 0C").rules == Rules("repeats", 4)
    assert not read_record("1123\nInvalid guess\n1234 1B 1C").rules.repeats


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Guess,Bulls\n1234,1\n5678,2", "one_count"),
        ("Guess,Bulls,Cows\n#N/A,0,1\n5678,1,2", "unreadable_line"),
        ("1234 0B 1C\n123 0B 1C\n5678 1B 2C", "wrong_length"),
        ('[{"guess": "1234", "bulls": 3, "cows": -2}]', "unreadable_line"),
    ],
)
def test_a_refusal_names_its_cause(text, code):
    with pytest.raises(Refusal, match=r"^Line \d") as refusal:
        read_record(text)
    assert refusal.value.code == code


def test_an_unknown_notation_is_refused():
    with pytest.raises(Refusal, match="no notation called"):
        read_record("1234 0 1", notation="bulls")


def test_order_above_digits_is_never_worded_as_cows():
    (finding,) = wrong_scores(check(read_record("Secret: 2758\n1234 Digits 1, Order 3")), "digits-order")
    assert finding.endswith("earns Digits 1, Order 0, not Digits 1, Order 3.")


def test_very_many_equal_rows_are_counted():
    clues = [Clue("1234", Score(0, 0))] * 40_000 + [Clue("1234", Score(0, 1))]
    assert audit(Rules.named(), clues).suspects == (40_001,)


def test_the_commands_take_each_board():
    done = bullcow("check", "--json", text=CHAT)
    report = json.loads(done.stdout)
    assert (done.returncode, [each["player"] for each in report["boards"]]) == (0, ["Ann", "Bob"])
    assert report["clues"] == report["boards"][0]["clues"]
    assert boards(done.stdout) == boards(CHAT)
    shown = bullcow("check", text=CHAT.replace("Ann: 2B 2C", "Ann: 1B 2C", 1))
    assert (shown.returncode, shown.stdout.count("<- wrong")) == (1, 1)
    assert shown.stdout.endswith("Ann won, in 3 guesses.\n")
    for player in "bob", "2":
        review = json.loads(bullcow("review", "-", "--json", "--player", player, text=CHAT).stdout)
        assert review["rows"][0]["guess"] == "1786"
    assert "Choose from Ann, Bob" in bullcow("hint", "-", "--player", "Cy", text=CHAT).stderr


@pytest.mark.parametrize("between", ["\t", " "])
def test_a_score_never_passes_a_newer_guess_to_answer_an_older_one(between):
    chat = [
        "22:01|Yuki|ready",
        "22:02|Ken|123",
        "22:02|Yuki|0 hit 1 blow",
        "22:05|Ken|471",
        "22:05|Yuki|zip",
        "22:06|Ken|286",
        "22:06|Yuki|2 hits",
    ]
    with pytest.raises(Refusal, match=r"Line 4: .* has no score"):
        read_records("\n".join(chat).replace("|", between))


def test_a_chat_export_with_a_tab_after_the_time_names_its_speakers():
    chat = "22:02\tけんた\t123\n22:02\tゆき\t0ヒット1ブロー\n22:05\tけんた\t471\n22:05\tゆき\tどっちも0"
    assert boards(chat) == [("けんた", ["123 0B 1C", "471 0B 0C"])]


@pytest.mark.parametrize(
    ("last_line", "secrets"),
    [
        ("Bob's number was 1390, Ann's was 2758", ["1390", "2758"]),
        ("Ann's secret: 2758 and Bob's 1390", ["1390", "2758"]),
        ("Annの番号は2758、Bobは1390だった", ["1390", "2758"]),
        ("Ann's number was 2758, so close with 1390", [None, "2758"]),
    ],
)
def test_one_line_may_state_both_secrets(last_line, secrets):
    text = f"Ann:\n1234 1B 1C\n1356 2B 0C\nBob:\n1786 1B 1C\n2785 2B 2C\n{last_line}"
    assert [each.secret for each in read_records(text)] == secrets


def test_a_heading_may_follow_the_secret():
    record = read_record("Я загадала 4183:\n№  число  Б  К\n1  1234   0  3\n2  5678   0  1")
    assert ([str(clue.score) for clue in record.clues], record.secret) == (["0B 3C", "0B 1C"], "4183")


def test_korean_scores_may_be_cut_to_a_syllable():
    assert boards("1234 - 1스 1볼\n5678 - 1볼") == [(None, ["1234 1B 1C", "5678 0B 1C"])]


def test_two_secrets_for_one_board_are_refused():
    with pytest.raises(Refusal, match=r"Line 4, .* Is 1390 the secret"):
        read_records("1234 1B 1C\n5678 1B 2C\nSecret: 2758\nSecret: 1390")


def test_no_at_the_start_of_a_heading_is_not_a_count():
    assert boards("No.  Guess  Cows  Bulls\n1  1234  2  0\n2  5678  1  0") == [
        (None, ["1234 0B 2C", "5678 0B 1C"])
    ]


def test_the_short_korean_strike_is_not_found_inside_other_words():
    assert boards("크리스: 1234\n민수: 1볼 나이스\n크리스: 5678\n민수: 1스2볼") == [
        ("크리스", ["1234 0B 1C", "5678 1B 2C"])
    ]


@pytest.mark.parametrize("table", ["予想,番号,ヒット,ブロー\n1234,1,0,2", "番号,ヒット,ブロー\n1234,0,2"])
def test_a_japanese_column_of_numbers_holds_the_guesses_only_if_no_other_does(table):
    assert boards(table) == [(None, ["1234 0B 2C"])]
