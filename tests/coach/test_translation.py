"""What the coach, the reader and the history file say, in the pseudo-language: no English may be left."""

import ast
import io
import pickle
from pathlib import Path
from random import Random

import pytest

import bullcow
from bullcow import Clue, Game, Refusal, Rules, Score
from bullcow.coach.guesser import standing
from bullcow.coach.hints.advice import advise
from bullcow.coach.hints.next_hint import next_hint
from bullcow.coach.hints.notes import objections_to
from bullcow.coach.lessons import course
from bullcow.coach.lessons.names import TITLES
from bullcow.coach.logic.claims import Claim
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.paper import verdict
from bullcow.coach.puzzles import puzzle as puzzles
from bullcow.coach.reviews.report import review_report
from bullcow.coach.steps import StepFinder
from bullcow.core.drawing import draw
from bullcow.core.message import Message
from bullcow.core.steps import finish
from bullcow.language import CATALOGUE_FILE, Language
from bullcow.language.catalogue import CompiledCatalogue
from bullcow.records.history_file import HistoryLimits, scan_history
from bullcow.records.reader.choices import COMMAND_OPTIONS, PAGE_MENUS
from bullcow.records.reader.record import Options, read_written
from tests.records.test_history_file import BAD_FILES, EXPORT
from tests.records.test_reader import EXAMPLES, EXPECTED, UNREADABLE_ROWS
from tests.support.pseudo import TAG, plain_words

RULES = Rules.named()
SOURCE = Path(bullcow.__file__).parent
# People's own text is quoted, and a notation's name is typed in English in any language.
ALLOWED = [r'"[^"]*"', "bulls-cows|digits-order|a-b"]


@pytest.fixture(scope="module")
def assert_translated(pseudo_catalogues):
    language = Language(TAG, CompiledCatalogue(pseudo_catalogues / TAG / CATALOGUE_FILE, TAG, {}))

    def check(*texts):
        assert texts
        for text in pickle.loads(pickle.dumps(texts)):  # as they come from the solver's process
            assert isinstance(text, Message), text
            assert not plain_words(language.text(text), ALLOWED), language.text(text)

    return check


def refusal_of(call, *arguments):
    with pytest.raises(Refusal) as caught:
        call(*arguments)
    return pickle.loads(pickle.dumps(caught.value)).translatable


PAPERS = [
    *((EXAMPLES / name).read_bytes() for name in EXPECTED),
    *(f"1234 0B 1C\n{row}\n3901 0B 0C".encode() for row in UNREADABLE_ROWS),
    b"",
    b" " * 1_000_001,
    b"\xff\xfe\x00",
    b"\x00\x00\x00\x00a\x00",
    b"1234 0B 1C " * 60,
    b"1\n" * 30_000,
    b"Club night 2019\n1234 0B 1C\n5678",
    b"Guess;Cows\n1234;1",
    b"Guess;Bulls\n1234;1",
    b"Guess;Digits\n1234;1",
    b"1234 2B",
    b"1234 2 1",
    b"1234 0 1",
    b"1234 1\n2143 0",
    b"1 2 0B 2C\n2 1 2B 0C",
    b"1234 0B 1C\n123 0B 1C",
    b"123456789012 0B 1C",
    b"1234 1B 2 bulls 1C",
    b"1234 1A 1B 2 balls",
    b"1234 1 bull 1 cow 3 digits",
    b"1234 0B 1C\nI think the answer is 2759",
    b"1234 0B 1C\nSecret: 2758\nSecret: 2759",
    b"1234 0B 1C\nSecret: 2758",
    b"1234 1B 1C\nSecret: 2758",
    b"1234 3B 1C",
    b"1234 0B 0C\n1234 0B 1C",
    b"1234 0B 0C\n1234 0B 1C\n1234 0B 2C",
    b"1023 2B 2C\n2103 2B 2C\n3120 2B 2C",
]


@pytest.mark.parametrize("choices", [COMMAND_OPTIONS, PAGE_MENUS], ids=["command", "page"])
@pytest.mark.parametrize("digits", [None, 4])
def test_paper_games(choices, digits, assert_translated):
    for data in PAPERS:
        try:
            records = read_written(data, Options(digits=digits, choices=choices)).records
        except Refusal as refusal:
            assert_translated(refusal.translatable)
        else:
            checked = verdict.check(records[0])
            wrong = verdict.wrong_scores(checked, "bulls-cows")
            assert_translated(*verdict.notes_of(records), *checked.findings, *wrong)


def texts_in(steps):
    return [text for step in steps for text in (step.text, *(line.text for line in step.argument))]


@pytest.mark.parametrize(
    "rules", [Rules("conventional", 3), RULES, Rules("deranged", 5), Rules("repeats", 4, 6)], ids=str
)
def test_hints_with_their_arguments_and_reviews(rules, assert_translated):
    rng, techniques = Random(1), set()
    for _ in range(8):
        game = Game.random(rules, rng)
        while game.status == "playing":
            hint, steps = next_hint(rules, game.clues), list(StepFinder(Evidence(rules, game.clues)))
            assert_translated(*(line.text for line in hint.advice.lines))
            assert_translated(hint.advice.text, *[hint.look] * bool(game.clues), *texts_in(steps))
            techniques.update(step.technique for step in steps)
            guess = draw(rules, rng) if rng.random() < 0.5 else hint.advice.guess
            if all(guess != clue.guess for clue in game.clues):
                game = game.guess(guess)
        review = review_report(rules, game.clues)
        remarks = [*(row.remark for row in review.rows), *(each.text for each in review.mistakes)]
        assert_translated(review.summary, review.well_done, *remarks, *texts_in(review.solution))
    assert {"suppose", "across_rows", "row_count"} <= techniques


@pytest.mark.parametrize("name", TITLES)
def test_lessons(name, assert_translated):
    lesson, drill = course.lesson(name), course.new_drill(name, Random(1))
    answers = [answer for question in drill.questions for answer in question.answers]
    lines = [*lesson.example, *(line for answer in answers for line in answer.why)]
    assert_translated(lesson.title, *lesson.idea, drill.task, *(line.text for line in lines))
    assert_translated(
        *(each.verdict for each in answers), *(a.label for a in answers if not a.label.isdigit())
    )


def test_objections_to_notes(assert_translated):
    game = Game(RULES, "2758").guess("1346").guess("2758")
    notes = [Claim("present", "1"), Claim("absent", "2"), Claim("at", "0", 1), Claim("not_at", "8", 4)]
    objections = [
        *objections_to(RULES, game.clues, [*notes, Claim("at", "7", 3)]),
        *objections_to(Rules("deranged", 4), [], [Claim("absent", "2")]),
        *objections_to(Rules("conventional", 1), [], [Claim("present", "0")]),
        *objections_to(RULES, [], [Claim("present", digit) for digit in "12345"]),
    ]
    assert len(objections) == 8
    assert_translated(*(each.text for each in objections))


def test_contradictions_and_the_coachs_refusals(assert_translated):
    clues = [Clue("1234", Score(0, 0)), Clue("1234", Score(0, 1))]
    assert_translated(
        standing(RULES, clues).contradiction.text,
        refusal_of(standing, RULES, clues * 30),
        refusal_of(advise, RULES, clues),
        refusal_of(next_hint, RULES, [], [], [Claim("at", "1", 9)]),
        refusal_of(review_report, RULES, []),
        refusal_of(puzzles.new_puzzle, Rules("classic", 7), "easy"),
        refusal_of(puzzles.new_puzzle, Rules("deranged", 3), "hard"),
        refusal_of(puzzles.read_link, ""),
        refusal_of(puzzles.read_link, "/puzzle/deranged/3412-0-4"),
    )


def test_damaged_and_large_history_files(assert_translated):
    def scan(text, limits=None):
        finish(scan_history(io.BytesIO(text.encode()), [].append, limits))

    assert_translated(
        *(refusal_of(scan, EXPORT.replace(old, new)) for old, new, _ in BAD_FILES),
        refusal_of(scan, EXPORT, HistoryLimits(max_bytes=10**6, max_games=2, max_rows=9)),
        refusal_of(scan, EXPORT, HistoryLimits(max_bytes=10**6, max_games=9, max_rows=1)),
    )


def is_message(node, function):
    """Whether `node` builds a message, or is a variable that `function` only ever sets to one."""
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        if name == "sentences":
            return not any(isinstance(each, ast.Constant | ast.JoinedStr | ast.BinOp) for each in node.args)
        return name.endswith("Message")
    declared = {each.arg: ast.unparse(each.annotation) for each in function.args.args if each.annotation}
    declared |= {
        ast.unparse(each.target): ast.unparse(each.annotation)
        for each in ast.walk(function)
        if isinstance(each, ast.AnnAssign)
    }
    values = [
        each.value
        for each in ast.walk(function)
        if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == ast.unparse(node)
    ]
    if declared.get(ast.unparse(node)) in ("Message", "Message | None"):
        return True  # mypy checks these
    return bool(values) and all(is_message(value, function) for value in values)


def test_every_refusal_carries_a_message():
    files = [*(SOURCE / "coach").rglob("*.py"), *(SOURCE / "records").rglob("*.py")]
    files += (SOURCE / "solver").glob("*.py")
    files = [
        path for path in files if path.name not in ("strategy.py", "partitioning.py", "batch.py")
    ]  # for programs
    refusals = [
        (f"{path.name}:{call.lineno}", is_message(call.args[1], function))
        for path in files
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for call in ast.walk(function)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Refusal", "super().__init__")
        if len(call.args) > 1  # a refusal takes a code and a message
    ]
    assert len(refusals) > 20
    assert [place for place, carries_message in refusals if not carries_message] == []
