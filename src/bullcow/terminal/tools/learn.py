"""Lessons and their drills in a terminal."""

from collections.abc import Sequence

from bullcow.coach.lessons import course
from bullcow.coach.lessons.drill import Answer, Drill, Question
from bullcow.coach.lessons.names import TITLES, LessonName, lesson_named
from bullcow.core.errors import Refusal
from bullcow.core.match.view import Row
from bullcow.core.message import Message, any_of
from bullcow.service.lessons import Progress
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import QUIT, as_command, confirm, read_line, read_move
from bullcow.terminal.io.output import Paragraph, bold, is_interactive, print_result
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.render.reports import argument_lines
from bullcow.terminal.render.score_sheet import ScoreSheet, heading, print_refusal
from bullcow.terminal.render.table import Column, table
from bullcow.terminal.render.vocabulary import saved_vocabulary


class _Left(Exception):
    """The player has left a prompt."""


def learn(wanted: str | None) -> None:
    name = lesson_named(as_command(wanted)) if wanted is not None else None
    with open_services() as services:
        try:
            _Course(services).take(name)
        except _Left:
            return


class _Course:
    def __init__(self, services: Services) -> None:
        self._lessons = services.lessons
        self._sheet = ScoreSheet(saved_vocabulary(services.settings))

    def take(self, name: LessonName | None) -> None:
        while True:
            self._teach(name or self._choose())
            name = None
            print_result()

    def _progress(self) -> dict[LessonName, Progress]:
        return {each.name: each for each in self._lessons.progress(TERMINAL)}

    def _choose(self) -> LessonName:
        lessons = list(self._progress().values())
        rows = ([str(number), each.title, _marks(each)] for number, each in enumerate(lessons, 1))
        print_result(*table([Column("right", 3, gap=0), Column(), Column()], rows), "")
        due = next((number for number, each in enumerate(lessons, 1) if each.drills < each.to_pass), 1)
        prompt = Message("Lesson (Enter for {number}, or {quit}) > ", number=due, quit="quit")
        while True:
            line = _read(prompt)
            try:
                return lesson_named(as_command(line) or str(due))
            except Refusal as refusal:
                print_refusal(line, refusal)

    def _teach(self, name: LessonName) -> None:
        lesson = course.lesson(name)
        title = Message("Lesson {number}: {title}", number=list(TITLES).index(name) + 1, title=lesson.title)
        print_result(bold(title), *(text for paragraph in lesson.idea for text in ("", paragraph)))
        print_result("", bold(Message("An example")), heading(lesson.rules))
        self._print_rows(lesson.clues)
        for before, line in zip([None, *lesson.example], lesson.example, strict=False):
            if is_interactive() and not (before and before.is_heading):
                _read(Message("Press Enter to go on. "))
            print_result(*argument_lines([line]))
        if is_interactive():
            _read(Message("Press Enter for a drill. "))
        while self._drill(name):
            pass

    def _drill(self, name: LessonName) -> bool:
        """Give one drill, and return whether the player wants another."""
        before, drill = self._progress()[name], course.new_drill(name)
        print_result("", f"{bold(Message('Your turn'))}  {_marks(before)}")
        # Every question is asked, whatever came of the earlier ones.
        first_tries = [self._ask(drill, question) for question in drill.questions]
        if not all(first_tries):
            outcome = Message("That is all of them. A drill counts when every first answer is right.")
        else:
            self._lessons.reach(TERMINAL, name, before.drills + 1)
            if before.drills + 1 == before.to_pass:
                print_result("", bold(Message("You have passed this lesson!")))
                return False
            outcome = Message("All right at the first try.")
        print_result("", outcome)
        return confirm(Message("Another drill?")) if is_interactive() else True

    def _ask(self, drill: Drill, question: Question) -> bool:
        """Ask until the answer is right. Return whether the first one was."""
        self._print_rows(drill.clues)
        answers = _by_key(question.answers)
        choices = (
            key if key == translated(each.label) else f"{bold(key)}) {translated(each.label)}"
            for key, each in answers.items()
        )
        print_result(drill.task, Paragraph("   ".join(choices), "  "))
        told: list[Answer] = []
        while True:
            line = read_move(f"{translated(question.subject)} > ")
            if line is None:
                raise _Left
            if not (answer := _chosen(answers, line)):
                print_refusal(line, Refusal("no_such_answer", Message("Type {keys}.", keys=any_of(answers))))
                continue
            said = Message(
                "{subject}: {answer}. {verdict}",
                subject=question.subject,
                answer=answer.label,
                verdict=bold(answer.verdict),
            )
            is_new = all(each.why != answer.why for each in told)
            print_result(said, *argument_lines(answer.why if is_new else ()))
            if answer.right:
                return not told
            told.append(answer)

    def _print_rows(self, clues: Sequence[Row]) -> None:
        rows = self._sheet.rows([row.clue for row in clues])
        print_result("", *rows, *([""] if rows else []))


def _by_key(answers: Sequence[Answer]) -> dict[str, Answer]:
    """An answer that is a number is typed as it is. The others get a letter each."""
    letters = iter("abcdefgh")
    return {each.label if each.label.isdecimal() else next(letters): each for each in answers}


def _chosen(answers: dict[str, Answer], line: str) -> Answer | None:
    """The answer whose key or label was typed, if any."""
    typed = as_command(line).replace("'", "’")
    written = (each for each in answers.values() if as_command(translated(each.label)) == typed)
    return answers.get(typed) or next(written, None)


def _marks(progress: Progress) -> str:
    marks = "●" * progress.drills + "○" * (progress.to_pass - progress.drills)
    if progress.drills < progress.to_pass:
        text = Message("{done} of {all}", done=progress.drills, all=progress.to_pass)
    else:
        text = Message("Passed")
    return f"{marks} {translated(text)}"


def _read(prompt: str) -> str:
    """A line, which may be empty."""
    line = read_line(prompt)
    if line is None or as_command(line) in QUIT:
        raise _Left
    return line
