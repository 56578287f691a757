"""Setting homework, and solving its puzzles. Both check that a puzzle has exactly one answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.guess_check import check_guess
from bullcow.coach.lessons.names import lesson_named
from bullcow.coach.puzzles.hints import PuzzleHint, puzzle_hint
from bullcow.coach.puzzles.puzzle import Puzzle, PuzzleView, checked_puzzle, puzzle_view, read_links
from bullcow.coach.puzzles.worksheets import WorkedPuzzle, worked
from bullcow.core.drawing import draw
from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.names import MAX_NAME_LENGTH, tidy_name
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Vocabulary, score_codes
from bullcow.language import choose_language
from bullcow.operations.bodies import USUAL_RULES, Body, RulesBody, described
from bullcow.operations.coach.hints import PuzzleHintRequest
from bullcow.operations.coach.puzzles import CheckedAnswer
from bullcow.operations.homework.pupils import PupilsItem, reply_of
from bullcow.operations.host import Host
from bullcow.records.links.content import (
    MAX_ITEMS,
    Attempt,
    Item,
    LessonItem,
    NumberItem,
    PuzzleItem,
    Task,
    new_id,
)
from bullcow.records.links.text import write_link
from bullcow.service.links.pupils import item_of


@dataclass(frozen=True, kw_only=True)
class NewHomework(Body):
    rules: RulesBody = USUAL_RULES
    numbers: int = described(0, ge=0, description="How many numbers there are to find.")
    puzzles: Sequence[str] = described((), description="Their links.")
    lessons: Sequence[str] = ()
    title: str = ""
    language: str = described("", description="By default, the caller's.")
    vocabulary: Vocabulary | None = None


@dataclass(frozen=True, kw_only=True)
class PupilsAnswer(PupilsItem):
    answer: str


@dataclass(frozen=True, kw_only=True)
class PupilsHint(PupilsItem, PuzzleHintRequest):
    pass


@dataclass
class PuzzleEnding:
    number: str
    solved: bool  # This is false if the solution was asked for first.


@dataclass
class PuzzleProgress:
    answers: list[str]  # the wrong ones, oldest first
    ending: PuzzleEnding | None
    hinted: bool


@dataclass
class PupilsPuzzle:
    puzzle: PuzzleView
    progress: PuzzleProgress


@dataclass
class RecordedAnswer:
    checked: CheckedAnswer
    progress: PuzzleProgress


@dataclass
class SeenSolution:
    worked: WorkedPuzzle
    progress: PuzzleProgress


async def set_homework(host: Host, body: NewHomework) -> str:
    """The homework's address. Lessons come first, since the puzzles and numbers practise them."""
    teacher, rules, title = await host.player(), body.rules.read(), tidy_name(body.title)
    if not 0 < len(body.lessons) + len(body.puzzles) + body.numbers <= MAX_ITEMS:
        cause = Message("Choose from 1 to {most} numbers, puzzles and lessons in all.", most=MAX_ITEMS)
        raise Refusal("wrong_item_count", cause)
    if len(title) > MAX_NAME_LENGTH:
        cause = Message("A title can have at most {length} characters.", length=MAX_NAME_LENGTH)
        raise Refusal("title_too_long", cause)
    puzzles = await host.solve(read_links, list(body.puzzles))
    items: tuple[Item, ...] = (
        *(LessonItem(lesson_named(name)) for name in body.lessons),
        *(PuzzleItem(each.rules, each.solution, tuple(row.guess for row in each.clues)) for each in puzzles),
        *_numbers(rules, body.numbers),
    )
    language = choose_language([body.language]) if body.language else host.language
    task = Task("homework", new_id(), items, title, language.tag, body.vocabulary)
    await host.store(host.services.pupils.set_homework, teacher, task)
    return write_link(task)


async def open_puzzle(host: Host, body: PupilsItem) -> PupilsPuzzle:
    puzzle, attempt = await _puzzle_of(host, body)
    return PupilsPuzzle(await host.solve(puzzle_view, puzzle), _progress(puzzle, attempt))


async def answer(host: Host, body: PupilsAnswer) -> RecordedAnswer:
    puzzle, _ = await _puzzle_of(host, body)
    number, player = puzzle.rules.parse(body.answer), await host.player()
    attempt = await host.store(host.services.pupils.try_answer, player, body.pupil, body.index, number)
    checked = CheckedAnswer(number, check_guess(puzzle.rules, puzzle.clues, number))
    return RecordedAnswer(checked, _progress(puzzle, attempt))


async def hint(host: Host, body: PupilsHint) -> PuzzleHint:
    puzzle, _ = await _puzzle_of(host, body)
    # A hint that fails to come is not recorded.
    found = await host.solve(puzzle_hint, puzzle, body.taken, body.read())
    await host.store(host.services.pupils.take_hint, await host.player(), body.pupil, body.index)
    return found


async def solution(host: Host, body: PupilsItem) -> SeenSolution:
    puzzle, _ = await _puzzle_of(host, body)
    # A solution that fails to come is not recorded as seen.
    steps = await host.solve(worked, puzzle)
    attempt = await host.store(host.services.pupils.see_solution, await host.player(), body.pupil, body.index)
    return SeenSolution(steps, _progress(puzzle, attempt))


def _numbers(rules: Rules, count: int) -> list[NumberItem]:
    """They all differ, if the rules have that many."""
    secrets: list[str] = []
    while len(secrets) < count:
        if (secret := draw(rules)) not in secrets or len(secrets) >= rules.count:
            secrets.append(secret)
    return [NumberItem(rules, secret) for secret in secrets]


async def _puzzle_of(host: Host, body: PupilsItem) -> tuple[Puzzle, Attempt]:
    reply = await reply_of(host, body)
    item = item_of(reply, body.index, PuzzleItem)
    clues = tuple(Clue(row, score_codes(item.secret, row)) for row in item.rows)
    return await host.solve(checked_puzzle, item.rules, clues), reply.attempts[body.index]


def _progress(puzzle: Puzzle, attempt: Attempt) -> PuzzleProgress:
    is_solved = puzzle.solution in attempt.guesses
    ending = PuzzleEnding(puzzle.solution, is_solved) if is_solved or attempt.gave_up else None
    return PuzzleProgress(
        [each for each in attempt.guesses if each != puzzle.solution], ending, attempt.hinted
    )
