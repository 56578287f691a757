"""The coach's commands during a game."""

import json
from collections.abc import Callable, Collection
from dataclasses import astuple, replace

from bullcow.coach import advice
from bullcow.coach.advice import HintStep
from bullcow.coach.claims import Claim
from bullcow.core.match.view import View
from bullcow.core.message import ContextMessage, Message, PluralMessage, sentences, with_commas
from bullcow.core.notes import Notes
from bullcow.core.scoring import Clue, short_form
from bullcow.service.services import Settings
from bullcow.terminal.io.output import bold
from bullcow.terminal.render.board import Board
from bullcow.terminal.render.coaching import how_many_fit, print_above_board
from bullcow.terminal.render.reports import indented, numbers_left
from bullcow.terminal.render.table import Column, table

# The facts given in the latest game are saved, so that it does not give them again when it is resumed.
_SETTING = "hints_given"


class Coach:
    def __init__(
        self,
        take_hint: Callable[[], View],
        notes: Callable[[], Notes],
        board: Callable[[], Board],
        settings: Settings,
    ) -> None:
        """`take_hint` marks the game as helped and gives its view, or refuses."""
        self._take_hint, self._notes, self._board, self._settings = take_hint, notes, board, settings
        self._steps_left: list[HintStep] = []
        self._clues_of_steps: list[Clue] = []

    def hint(self) -> None:
        view, clues = self._position()
        if not self._steps_left or clues != self._clues_of_steps:
            known = [*self._facts_given(view), *_claims_in(self._notes())]
            self._steps_left = list(advice.next_hint(view.rules, clues, known).steps)
            self._clues_of_steps = clues
        step = self._steps_left[0]
        if step.claims:
            self._save_facts(view, [*self._facts_given(view), *step.claims])
        del self._steps_left[0]
        offer = _offer_of(self._steps_left[0]) if self._steps_left else ""
        if step.argument:
            self._argue(step, offer)
        else:
            self._say([sentences(step.text, offer)], step.rows)

    def count(self) -> None:
        view, clues = self._position()
        found = advice.survey(view.rules, clues)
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
        view, clues = self._position()
        found, digits = advice.survey(view.rules, clues), view.rules.alphabet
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

    def check(self, guess: str) -> None:
        view, clues = self._position()
        text = Message("It fits every row, so it could be the number.")
        if broken := advice.check_guess(view.rules, clues, guess):
            text = Message(
                "It cannot be the number: row {row} would have scored {would}, not {did}.",
                row=broken.row,
                would=short_form(broken.would.clue.score),
                did=short_form(clues[broken.row - 1].score),
            )
        self._say([text], [broken.row] if broken else [])

    def check_notes(self) -> None:
        view, clues = self._position()
        objections = advice.check_notes(view.rules, clues, _claims_in(self._notes()))
        texts = [objection.text for objection in objections] or [Message("No row contradicts your notes.")]
        more = Message(
            'Correct these, and type "{check_notes}" again for the rest.', check_notes="check notes"
        )
        count = how_many_fit(indented(texts), indented([more])[0], self._board())
        cited = {row for objection in objections[:count] for row in objection.rows}
        self._say([*texts[:count], more] if count < len(texts) else texts, cited)

    def _argue(self, step: HintStep, offer: str) -> None:
        """As much of the argument as fits on the screen with the board. The rest is the next step."""
        more = Message('Type "{hint}" again for the rest.', hint="hint")
        count = how_many_fit(indented(step.argument), indented([offer])[0], self._board())
        if rest := step.argument[count:]:
            self._steps_left.insert(0, replace(step, argument=rest))
        self._say([*step.argument[:count], more if rest else offer], step.rows)

    def _say(self, texts: list[str], cited: Collection[int] = ()) -> None:
        print_above_board(indented(texts), self._board(), cited)

    def _position(self) -> tuple[View, list[Clue]]:
        view = self._take_hint()
        return view, [row.clue for row in view.you.clues] if view.you else []

    def _facts_given(self, view: View) -> list[Claim]:
        saved = json.loads(self._settings.get(_SETTING) or "{}")
        return [Claim(*claim) for claim in saved.get(_game_key(view), [])]

    def _save_facts(self, view: View, claims: list[Claim]) -> None:
        self._settings.set(_SETTING, json.dumps({_game_key(view): list(map(astuple, claims))}))


def _claims_in(notes: Notes) -> list[Claim]:
    return [
        *(Claim("present", digit) for digit in notes.marked_in),
        *(Claim("absent", digit) for digit in notes.marked_out),
        *(Claim("not_at", digit, position) for position, digit in notes.crossed),
    ]


def _game_key(view: View) -> str:
    return f"{view.id}:{view.round}"


def _offer_of(next_step: HintStep) -> Message:
    if next_step.kind == "why":
        return Message('Type "{hint}" again for why.', hint="hint")
    if next_step.kind == "guess":
        return Message('Type "{hint}" again for a good guess.', hint="hint")
    return Message('Type "{hint}" again for what follows.', hint="hint")
