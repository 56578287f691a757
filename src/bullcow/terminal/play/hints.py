"""Hints during a game: one part for each `hint`, and the list of what they have found."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from bullcow.coach.hints.next_hint import Hint, next_hint
from bullcow.coach.hints.retelling import Cited, retold
from bullcow.coach.logic.claims import Claim
from bullcow.coach.steps import Step
from bullcow.coach.wording.explanations import Line
from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.core.scoring import Clue
from bullcow.service.play.help import clues_of
from bullcow.service.services import Settings
from bullcow.terminal.io.output import bold, is_interactive, print_info
from bullcow.terminal.play.found import FoundSteps, claims_in_notes, with_facts
from bullcow.terminal.play.notepad import Notepad
from bullcow.terminal.play.transport import Answer
from bullcow.terminal.render.board import Board
from bullcow.terminal.render.coaching import how_many_fit, print_above_board
from bullcow.terminal.render.reports import argument_lines, indented, numbered_step

# Release 1 saved the facts of the latest game's hints here, without their steps.
_OLD_SETTING = "hints_given"


class AskCoach(Protocol):
    def __call__(self, question: Callable[..., Answer], *more: object) -> Answer: ...


class _Part(NamedTuple):
    """What one `hint` shows."""

    lines: Sequence[Line]
    offer: str = ""  # the prompt for this part, shown at the end of the part before
    found: Step | None = None  # the step that joins the list once this part is shown


class Hints:
    def __init__(
        self,
        ask: AskCoach,
        notepad: Callable[[], Notepad],
        board: Callable[[Line], Board],
        settings: Settings,
    ) -> None:
        self._ask, self._notepad, self._board, self._settings = ask, notepad, board, settings
        self._parts_left: list[_Part] = []
        self._position: tuple[str, list[Clue]] | None = None  # the board and rows of the last hint

    @property
    def _found(self) -> FoundSteps:
        notepad = self._notepad()
        return FoundSteps(notepad.saved, notepad.board)

    def show_next(self, view: View) -> None:
        position = self._notepad().board, clues_of(view)
        if not self._parts_left or position != self._position:
            hint = self._next_hint(view)
            self._found.add(hint.noted)
            self._parts_left = list(_parts(hint, with_guess=position != self._position))
            self._position = position
        part = self._parts_left.pop(0)
        if part.found:
            self._found.add([part.found])
        # The part is cut to fit on the screen with the board, and the rest becomes the next part.
        closing = indented([self._offer()])[0]
        count = how_many_fit(argument_lines(part.lines), closing, self._board(Line("")))
        if rest := part.lines[count:]:
            self._parts_left.insert(0, _Part(rest, Message('Type "{hint}" again for the rest.', hint="hint")))
        self._say(part.lines[:count], self._offer())

    def list_found(self) -> None:
        titles = [numbered_step(step) for step in self._steps()]
        how = Message(
            '"{why}" gives a step\'s reason again, and "{copy}" puts them all on the notepad.',
            why="why 1",
            copy="copy found",
        )
        print_above_board(indented([*titles, how]), self._board(Line("")))

    def explain(self, number: str) -> None:
        """Give the argument for a step, by default the latest."""
        steps = {str(step.number): step for step in self._steps()}
        if not (step := steps.get(number.strip() or str(len(steps)))):
            raise Refusal("no_such_step", Message("The steps so far go from 1 to {last}.", last=len(steps)))
        self._say([Line(bold(numbered_step(step)), step.rows), *step.argument])

    def copy_to_notepad(self, view: View) -> None:
        facts, notepad = [fact for step in self._steps() for fact in step.facts], self._notepad()
        notepad.change(lambda notes: with_facts(notes, facts, view.rules))
        print_info("", *self._board(Line("")).lines())

    def _steps(self) -> list[Step]:
        if steps := self._found.read():
            return self._in_this_language(steps)
        raise Refusal("nothing_found", Message('Hints have found nothing yet. Type "{hint}".', hint="hint"))

    def _in_this_language(self, steps: list[Step]) -> list[Step]:
        """Steps are saved as they were worded. Once the coach may no longer help, those words stay."""
        try:
            again = self._ask(retold, [Cited(step.finding, step.rows, step.uses) for step in steps])
        except Refusal:
            return steps
        return [new or old for new, old in zip(again, steps, strict=True)]

    def _next_hint(self, view: View) -> Hint:
        old = json.loads(self._settings.get(_OLD_SETTING) or "{}").get(f"{view.id}:{view.round}", [])
        notes = [*(Claim(*claim) for claim in old), *claims_in_notes(self._notepad().load()[-1])]
        return self._ask(next_hint, [step.finding for step in self._found.read()], notes)

    def _offer(self) -> str:
        return self._parts_left[0].offer if self._parts_left else ""

    def _say(self, lines: Sequence[Line], offer: str = "") -> None:
        rows = tuple({row for line in lines for row in line.rows})
        texts = [*argument_lines(lines), *(indented([offer]) if offer else [])]
        print_above_board(texts, self._board(Line("", rows, lines[-1].marks)), rows)


def _parts(hint: Hint, *, with_guess: bool) -> Iterator[_Part]:
    """The guess is offered once for each position, and again when nothing else is left."""
    guess = [*hint.advice.lines, Line(hint.advice.text)]
    if not (step := hint.step):
        yield _Part([Line(hint.look), *guess] if hint.look else guess)
        return
    yield _Part([Line(hint.look, step.rows)])
    fact = Line(numbered_step(step), step.rows, step.argument[-1].marks)
    yield _Part([fact], Message('Type "{hint}" again for what follows.', hint="hint"), step)
    why = Message('Type "{hint}" again for why.', hint="hint")
    if step.technique == "suppose" and is_interactive():
        # Each line rests on the last, so they come one at a time, under those that were read already.
        opening = next(index for index, line in enumerate(step.argument) if line.supposed)
        yield _Part(step.argument[:opening], why)
        for line in step.argument[opening:]:
            yield _Part([line], Message('Type "{hint}" again to go on.', hint="hint"))
    else:
        yield _Part(step.argument, why)
    if with_guess:
        offer = Message(
            'Type "{hint}" again for a good guess, or "{found}" for the steps so far.',
            hint="hint",
            found="found",
        )
        yield _Part(guess, offer)
