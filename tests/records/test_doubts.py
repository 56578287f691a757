from random import Random

import pytest

from bullcow import Refusal, Rules, Score
from bullcow.coach.paper.report import report_on_text
from bullcow.coach.paper.verdict import check
from bullcow.records import read_records
from bullcow.records.reader.record import Options, read_written
from tests.support.written_games import WORDINGS, board, in_turns

NAMES = [
    "Ann",
    "bob_1987",
    "+1 (555) 010-4477",
    "Mark Green",
    "Маша2010",
    "小明2001",
    "小明",
    "Sam 2009",
    "Mum ❤️",
]
FRAMES = ["{}: {}", "[03/03/2026, 19:04:11] {}: {}", "{} — Today at 7:04 PM\n{}", "22:02\t{}\t{}"]
TALK = [
    "got it, one sec", "yes", "are you there?", "nope", "brb 5 min", "see you at 1830", "haha", "10", "ok",
    "I have 2 cats and 1 dog", "you won't believe this", "I need coffee", "one more try, right?", "да",
    "that was in 2019", "nothing much on tv here tonight", "sorry, phone died", "sí, un momento", "等一下",
    "ちょっと待って", "👍", "congrats on the new job",
]  # fmt: skip
REMARKS = [
    " (the 6 is the bull)",
    ", so 2 to go",
    " lol",
    " - one cow fewer than I hoped",
    " (3 это корова)",
    "!",
]


def chat(rng, boards, *, is_messy):
    """The same games give the same verdict whoever plays them, and whatever else they say."""
    names = dict(zip("AB", rng.sample(NAMES, 2) if is_messy else NAMES[:2], strict=True))
    say, messages = rng.choice(WORDINGS[:6]), []
    for guesser, _, guess, earned in in_turns(boards):
        scorer = "B" if guesser == "A" else "A"
        turn = [(guesser, guess), (scorer, say(earned.bulls, earned.cows) + is_messy * rng.choice(REMARKS))]
        for _ in range(is_messy * rng.randrange(3)):
            turn.insert(rng.randint(0, len(turn)), (rng.choice("AB"), rng.choice(TALK)))
        messages += turn
    messages += [("B" if each.player == "A" else "A", f"my number was {each.secret}") for each in boards]
    frame = rng.choice(FRAMES)
    return "\n".join(frame.format(names[who], said) for who, said in messages)


def test_talk_names_and_remarks_never_change_a_verdict_and_every_slip_is_found():
    for seed in range(200):
        rng = Random(seed)
        boards = [board(rng, Rules.named(), name, rng.random() < 0.5) for name in "AB"[: 1 + seed % 2]]
        for is_messy in False, True:
            text = chat(rng, boards, is_messy=is_messy)
            written = read_written(text, Options(asks=True))
            assert (written.doubts, written.gaps) == ([], []), text
            assert [[(c.guess, c.score) for c in each.clues] for each in written.records] == [
                each.rows for each in boards
            ], text
            slips = [() if each.slip is None else (each.slip + 1,) for each in boards]
            assert [check(each).suspects for each in written.records] == slips, text


def shown(records):
    return " | ".join(
        " ".join([*(f"{c.guess}:{c.score.bulls}{c.score.cows}" for c in each.clues), each.secret or "-"])
        for each in records
    )


START = "Ann: 1234 / Bob: 0B 1C / "


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (START + "Ann: 5678 / Ann: 5679* / Bob: 1B 2C / Bob: *1 cow", "1234:01 5679:11 -"),
        (START + "Ann: 5678 / Ann: perdón, 5679 / Bob: 1 cow / Bob: no, 1 bull", "1234:01 5679:10 -"),
        (START + "Ann: 5678 / Bob: 2 cows / Bob: oh wait, 1234 was 1B 0C", "1234:10 5678:02 -"),
        (START + "Ann: only 1 cow?? / Ann: so 1234 was bad / Ann: 5678 / Bob: yes!", "1234:01 5678:40 -"),
        (START + "Ann: 5678 / Bob: 0B 2C / Bob: oops, the first one was 1B 0C", "1234:10 5678:02 -"),
        (START + "Ann: you said 1 cow for 1234 / Bob: no I'm right / Bob: I had 9876", "1234:01 9876"),
        (START + "Cy: who has seen ticket 4521? / Ann: 5678 / Cy: yes / Bob: 2 cows", "1234:01 5678:02 -"),
        (START + "Ann: I paid 1250 for a new desk / Bob: wow / Ann: 5678 / Bob: 0B 0C", "1234:01 5678:00 -"),
        (START + "Ann: sure about 1234? / Bob: oh no sorry 1 bull 0 cows", "1234:10 -"),
        (
            START + "Ann: 5678 / Ann: 5678 / Bob: 2 cows / Ann: must be 3760 / Bob: yes",
            "1234:01 5678:02 3760:40 -",
        ),
        (START + "Ann: the answer is 3760! / Bob: you win", "1234:01 3760:40 -"),
        (
            START + "Bob: it was 3760 / Ann: again! 1234 / Bob: 2B 0C / Bob: it was 1290",
            "1234:01 3760 | 1234:20 1290",
        ),
        (START + "Ann: I try 1234 / Bob: 0B 1C", "1234:01 1234:01 -"),
        (START + "Ann: me rindo / Bob: 9876", "1234:01 9876"),
        (START + "Ann: 你的是多少 / Bob: 9876", "1234:01 9876"),
        (START + "Ann: 5678 / Bob: 0B 0C / Bob: fine, the secret is 1256", "1234:01 5678:00 1256"),
        (
            START + "Ann: 5678 / Bob: 1234 0B 1C / 5678 1B 0C / Ann: 9012 / Bob: 0B 0C",
            "1234:01 5678:10 9012:00 -",
        ),
        ("Bob: I picked a number while job 2291 runs :cow: / " + START, "1234:01 -"),
        (f"Monday 9:14 PM / {START}Tuesday 7:52 AM / Ann: 5678 / Bob: 3B 0C", "1234:01 5678:30 -"),
        (START + "Ann: remind me what 1234 got? / Bob: 1234 was 0B 1C", "1234:01 -"),
        (START + "Ann: so 9 and 0 are in. 9012 / Bob: 0B 2C", "1234:01 9012:02 -"),
        ("1234 0B 1C / Mark says his number was 5671. He'd had 3 pints.", "1234:01 5671"),
        ("Bea's guesses (my number is 5671): / 1234 0B 1C", "1234:01 5671"),
        (
            "14:02:19,007 guess=1234 bulls=0 cows=1 / 14:02:31,551 guess=5678 bulls=3 cows=0",
            "1234:01 5678:30 -",
        ),
        (START + "Bob: It was 5671 xx", "1234:01 5671"),
        (START + "Bob: 正解は5671でしたｗ", "1234:01 5671"),
        (START + "Ann: 5678 / Bob: 3B 0C / Ann: 5671 / Bob: YES finally", "1234:01 5678:30 5671:40 -"),
        (START + "Ann: 5671 / Bob: yes! 1-1", "1234:01 5671:40 -"),
        (START + "Ann: was it 1250 for the gas? it was 1250 / Ann: 5678 / Bob: 0B 0C", "1234:01 5678:00 -"),
        ("Mark 2024-03-16 21:15:15 / 1234 / Lily 2024-03-16 21:16:02 / 0A1B", "1234:01 -"),
        ("1234 0B 1C / 5671 4B 0C / 1234 2B 0C / The number was 1290", "1234:01 5671:40 - | 1234:20 1290"),
        ("1234 0B 1C / Осталось вариантов: 1440 / 5678 3B 0C / Осталось вариантов: 8", "1234:01 5678:30 -"),
        (
            "Your guess: 1234 / Guess|B|C / 1234|0|1 / Your guess: 5678 / Guess|B|C / 1234|0|1 / 5678|3|0",
            "1234:01 5678:30 -",
        ),
        ("flight to Rome AZ2047, seat 14A / 1234 0B 1C / 5678 1B 0C", "1234:01 5678:10 -"),
        (
            "From: Al <al1950@example.com> / Date: Mon, 8 Jan 2024 09:10 / 1234 0B 1C / "
            "Then you said your number was 3760. I lost.",
            "1234:01 3760",
        ),
        ("game w/ Jo (bulls/cows) / 1234 0/2 / 5678 1/0", "1234:02 5678:10 -"),
        (
            " / ".join(
                f"阿婷 2026/03/03 20:15 / {guess} / 小李2001 2026/03/03 20:16 / {score}"
                for guess, score in [("1234", "0A1B"), ("5678", "1A0B"), ("9012", "0A2B")]
            ),
            "1234:01 5678:10 9012:02 -",
        ),
        ("123 1H1B（1がヒット） / 正解は134でした", "123:11 134"),
        ("123 1H1B / 134が正解", "123:11 134"),
        ("123 1S1B / 내 숫자는 134였어", "123:11 134"),
        ("123 1S1B / 답: 134", "123:11 134"),
        ("1234 1 cow (maybe the 3) / 5679 nothing! so 5 6 7 9 are out", "1234:01 5679:00 -"),
        ("1234 0 1 (the 3 is in) / 5678 0B 2C (1234 had fewer)", "1234:01 5678:02 -"),
        (
            "1234 0B 1C / Now: / 1. 1234 0B 1C / 2. 5678 1B 0C / Now: / 1. 1234 0B 1C / 2. 5678 1B 0C",
            "1234:01 5678:10 -",
        ),
        ("371: uno es correcto y está bien colocado. Otro es correcto pero mal colocado", "371:11 -"),
        ("371 1A0B / 456 數字都不正確", "371:10 456:00 -"),
        ("(2,2,5,5) -> 1B 0C / (2,3,3,4) -> 0B 1C", "2255:10 2334:01 -"),
    ],
)
def test_what_is_sure_is_read_with_no_question(text, expected):
    assert shown(read_records(text.replace(" / ", "\n"))) == expected


@pytest.mark.parametrize(
    ("text", "line", "answers"),
    [
        ("Ann: 5678 / Bob: got it, one sec", 4, {"win": "5678:40 -", "talk": "-"}),
        ("Ann: 5671 / Bob: damn. how", 4, {"win": "5671:40 -", "nothing": "5671:00 -", "talk": "-"}),
        ("Bob: 9876", 3, {"secret": "9876", "talk": "-"}),
        ("Ann: so the answer was 9876", 3, {"secret": "9876", "talk": "-"}),
        ("Bob: 1B 1C", 3, {"score": "-", "talk": "-"}),
        ("Ann: 5678 / Ann: hm or rather 5679 / Bob: 1B 0C", 4, {"guess": "5679:10 -", "talk": "5678:10 -"}),
    ],
)
def test_a_line_that_could_change_the_verdict_is_asked_about(text, line, answers):
    text = (START + text).replace(" / ", "\n")
    with pytest.raises(Refusal, match=f"^Line {line}, .* could change the verdict"):
        read_records(text)
    (doubt,) = read_written(text, Options(asks=True)).doubts
    assert (doubt.line, doubt.board, [choice.value for choice in doubt.choices]) == (line, 0, list(answers))
    for answer, rest in answers.items():
        first = "1234:11" if answer == "score" else "1234:01"
        assert shown(read_written(text, Options(answers={line: answer})).records) == f"{first} {rest}"


@pytest.mark.parametrize(
    ("text", "line", "guess", "score"),
    [
        (START + "Ann: 5678 / Bob: zip / Ann: 9012 / Bob: 0B 0C", 3, "5678", None),
        (START + "Ann: 5678 / Bob: 1 bull 2 cws / Ann: 9012 / Bob: 0B 0C", 4, "5678", None),
        (START + "Ann: 567 / Bob: 1B 1C / Ann: 9012 / Bob: 0B 0C", 3, "567", Score(1, 1)),
        ("1234 0B 1C / 5678 2 / 9012 0B 0C", 2, "5678", None),
        ("1234 0B 1C / 1B 1C / 9012 0B 0C", 2, None, None),
        ("Guess,Bulls,Cows / 1234,0,1 / 5678,1,? / 9012,0,0", 3, None, None),
    ],
)
def test_a_line_that_cannot_be_read_is_a_gap_that_can_be_dropped(text, line, guess, score):
    text = text.replace(" / ", "\n")
    (gap,) = read_written(text, Options(asks=True)).gaps
    assert (gap.line, gap.board, gap.row, gap.guess, gap.score) == (line, 0, 2, guess, score)
    assert shown(read_written(text, Options(answers={line: "talk"})).records) == "1234:01 9012:00 -"


def test_got_it_is_asked_about_though_the_guess_fits():
    text = START + "Ann: 5678 / Bob: 3B 0C / Ann: 5671 / Bob: got it, one sec"
    assert [each.line for each in read_written(text.replace(" / ", "\n"), Options(asks=True)).doubts] == [6]


def test_a_table_with_one_count_becomes_rows_to_fill_in():
    report = report_on_text(b"Guess,Bulls\n1234,1\n5678,2", Options())
    assert [(gap.line, gap.guess) for gap in report.gaps] == [(2, "1234"), (3, "5678")]
    assert "one count" in report.gaps[0].why


def test_a_logs_level_is_not_a_player():
    (record,) = read_records("14:07:19 INFO 1234 0B 1C\n14:07:31 INFO 5678 1B 1C")
    assert (record.player, len(record.clues)) == (None, 2)


def test_a_dropped_guess_takes_its_scores_with_it():
    text = "Ann: 567\nBob: 1B 1C\nBob: sorry, 1B 0C\nAnn: 9012\nBob: 0B 0C"
    assert shown(read_written(text, Options(answers={1: "talk"})).records) == "9012:00 -"


@pytest.mark.parametrize(
    "text",
    ["ABCD 1B 2C", "1. RGBY 1 2", "red green blue pink 1B 2C", "🔴🟢🔵🟡 1 black 2 white", "CAKE\n1 bull"],
)
def test_letters_and_colours_are_refused_as_such(text):
    with pytest.raises(Refusal, match="must be digits"):
        read_records(text)
