"""Help during a game, a step at a time."""

import json
from collections.abc import Callable, Iterator
from dataclasses import astuple

from bullcow.coach import advice
from bullcow.coach.claims import Claim
from bullcow.coach.explanations import rows_named
from bullcow.core.match.view import View
from bullcow.core.scoring import Clue
from bullcow.core.text import plural
from bullcow.service.services import Settings
from bullcow.terminal.io.output import note, strong
from bullcow.terminal.render.reports import show_lines

_GIVEN = "hints_given"


class Coach:
    def __init__(self, take_hint: Callable[[], View], settings: Settings) -> None:
        """`take_hint` marks the game and gives its view, or refuses."""
        self._take_hint, self._settings = take_hint, settings
        self._steps: Iterator[list[str]] = iter(())
        self._asked_at: list[Clue] | None = None

    def hint(self) -> None:
        view, clues = self._position()
        step = next(self._steps, None) if clues == self._asked_at else None
        if step is None:
            self._steps, self._asked_at = self._hint_steps(view, clues), clues
            step = next(self._steps)
        show_lines(step, note)

    def count(self) -> None:
        view, clues = self._position()
        found = advice.survey(view.rules, clues)
        which = f": {', '.join(found.candidates)}" if found.candidates else ""
        show_lines([f"{plural(found.remaining, 'number')} left{which}."], note)

    def chart(self) -> None:
        view, clues = self._position()
        found = advice.survey(view.rules, clues)
        note(f"  Per cent of the {plural(found.remaining, 'number')} left; a dot is none.")
        note("  Place" + "".join(strong(f"{digit:>5}") for digit in view.rules.alphabet))
        for position, counts in enumerate(found.chart, 1):
            shares = (max(1, count * 100 // found.remaining) if count else "." for count in counts.values())
            note(f"  {position:>5}" + "".join(f"{share:>5}" for share in shares))

    def check(self, guess: str) -> None:
        view, clues = self._position()
        if broken := advice.check_guess(view.rules, clues, guess):
            would, did = broken.would.clue.score, clues[broken.row - 1].score
            show_lines(
                [f"It cannot be the number: row {broken.row} would have scored {would}, not {did}."], note
            )
        else:
            note("  It fits every row, so it could be the number.")

    def _position(self) -> tuple[View, list[Clue]]:
        view = self._take_hint()
        return view, [row.clue for row in view.you.clues] if view.you else []

    def _hint_steps(self, view: View, clues: list[Clue]) -> Iterator[list[str]]:
        # Kept in the data folder, so that a resumed game does not give a fact twice.
        game, saved = f"{view.id}:{view.round}", json.loads(self._settings.get(_GIVEN) or "{}")
        given = [Claim(*claim) for claim in saved.get(game, [])]
        hint = advice.next_hint(view.rules, clues, given)
        if lesson := hint.lesson:
            yield [f'Look at {rows_named(lesson.rows)}. Type "hint" again for what follows.']
            self._settings.set(_GIVEN, json.dumps({game: [astuple(c) for c in (*given, *lesson.claims)]}))
            yield [f'{lesson.fact} Type "hint" again for why.']
            yield [*lesson.argument, 'Type "hint" again for a good guess.']
        yield [hint.advice.text if lesson or not clues else f"Nothing new is certain. {hint.advice.text}"]
