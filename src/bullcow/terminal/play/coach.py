"""The coach's commands during a game."""

import json
from collections.abc import Callable
from dataclasses import astuple

from bullcow.coach import advice
from bullcow.coach.advice import HintStep
from bullcow.coach.claims import Claim
from bullcow.core.match.view import View
from bullcow.core.message import ContextMessage, Message, PluralMessage, sentences, with_commas
from bullcow.core.scoring import Clue, short_form
from bullcow.service.services import Settings
from bullcow.terminal.io.output import bold, print_info
from bullcow.terminal.render.reports import numbers_left, print_wrapped
from bullcow.terminal.render.table import Column, table

# The facts given in the latest game are saved, so that it does not give them again when it is resumed.
_SETTING = "hints_given"


class Coach:
    def __init__(self, take_hint: Callable[[], View], settings: Settings) -> None:
        """`take_hint` marks the game as helped and gives its view, or refuses."""
        self._take_hint, self._settings = take_hint, settings
        self._steps_left: list[HintStep] = []
        self._clues_of_steps: list[Clue] = []

    def hint(self) -> None:
        view, clues = self._position()
        if not self._steps_left or clues != self._clues_of_steps:
            self._steps_left = list(advice.next_hint(view.rules, clues, self._facts_given(view)).steps)
            self._clues_of_steps = clues
        step = self._steps_left[0]
        if step.claims:
            self._save_facts(view, [*self._facts_given(view), *step.claims])
        del self._steps_left[0]
        offer = _offer_of(self._steps_left[0]) if self._steps_left else ""
        print_wrapped([*step.argument, offer] if step.argument else [sentences(step.text, offer)], print_info)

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
        print_wrapped([text], print_info)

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
        print_wrapped([caption], print_info)
        print_info(*table([Column("right"), *[Column("right", 3)] * len(digits)], rows))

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
        print_wrapped([text], print_info)

    def _position(self) -> tuple[View, list[Clue]]:
        view = self._take_hint()
        return view, [row.clue for row in view.you.clues] if view.you else []

    def _facts_given(self, view: View) -> list[Claim]:
        saved = json.loads(self._settings.get(_SETTING) or "{}")
        return [Claim(*claim) for claim in saved.get(_game_key(view), [])]

    def _save_facts(self, view: View, claims: list[Claim]) -> None:
        self._settings.set(_SETTING, json.dumps({_game_key(view): list(map(astuple, claims))}))


def _game_key(view: View) -> str:
    return f"{view.id}:{view.round}"


def _offer_of(next_step: HintStep) -> Message:
    if next_step.kind == "why":
        return Message('Type "{hint}" again for why.', hint="hint")
    if next_step.kind == "guess":
        return Message('Type "{hint}" again for a good guess.', hint="hint")
    return Message('Type "{hint}" again for what follows.', hint="hint")
