"""The coach's commands during a game."""

from collections.abc import Callable, Collection

from bullcow.coach.guess_check import BrokenRow
from bullcow.coach.hints.notes import objections_to
from bullcow.coach.hints.survey import survey_of
from bullcow.coach.wording.explanations import Line
from bullcow.core.message import ContextMessage, Message, PluralMessage, sentences, with_commas
from bullcow.service.services import Settings
from bullcow.terminal.io.output import bold
from bullcow.terminal.play.found import claims_in_notes
from bullcow.terminal.play.hints import AskCoach, Hints
from bullcow.terminal.play.notepad import Notepad
from bullcow.terminal.render.board import Board
from bullcow.terminal.render.coaching import how_many_fit, print_above_board
from bullcow.terminal.render.reports import indented, numbers_left
from bullcow.terminal.render.table import Column, table


class Coach:
    def __init__(
        self, ask: AskCoach, notepad: Callable[[], Notepad], board: Callable[..., Board], settings: Settings
    ) -> None:
        self._ask, self._notepad, self._board = ask, notepad, board
        self.hints = Hints(ask, notepad, self._board_for, settings)

    def count(self) -> None:
        found = self._ask(survey_of)
        text = numbers_left(found.remaining)
        if found.candidates:
            text = PluralMessage(
                "{count} number left: {numbers}.",
                "{count} numbers left: {numbers}.",
                found.remaining,
                numbers=with_commas(found.candidates),
            )
        self._say([text])

    def chart(self) -> None:
        found = self._ask(survey_of)
        digits = list(found.chart[0])
        caption = PluralMessage(
            "Per cent of the {count} number left; a dot is none.",
            "Per cent of the {count} numbers left; a dot is none.",
            found.remaining,
        )
        rows = [[ContextMessage("position in the number", "Place"), *map(bold, digits)]]
        for position, counts in enumerate(found.chart, 1):
            shares = (max(1, count * 100 // found.remaining) if count else "." for count in counts.values())
            rows.append([str(position), *map(str, shares)])
        chart = table([Column("right"), *[Column("right", 3)] * len(digits)], rows)
        print_above_board([*indented([caption]), *chart], self._board())

    def show_check(self, broken: BrokenRow | None) -> None:
        text = Message("It fits every row, so it could be the number.")
        if broken:
            text = sentences(Message("It cannot be the number."), broken.text)
        self._say([text], [broken.row] if broken else [])

    def check_notes(self) -> None:
        objections = self._ask(objections_to, claims_in_notes(self._notepad().load()[-1]))
        texts = [objection.text for objection in objections] or [Message("No row contradicts your notes.")]
        more = Message(
            'Correct these, and type "{check_notes}" again for the rest.', check_notes="check notes"
        )
        count = how_many_fit(indented(texts), indented([more])[0], self._board())
        cited = {row for objection in objections[:count] for row in objection.rows}
        self._say([*texts[:count], more] if count < len(texts) else texts, cited)

    def _board_for(self, line: Line) -> Board:
        """The board, with the digits that `line` is about highlighted."""
        marks = {(mark.position, mark.digit) for mark in line.marks}
        return self._board(
            is_pointed=lambda row, position, digit: (
                (not line.rows or row in line.rows)
                and not marks.isdisjoint([(position, digit), (None, digit)])
            )
        )

    def _say(self, texts: list[str], cited: Collection[int] = ()) -> None:
        print_above_board(indented(texts), self._board(), cited)
