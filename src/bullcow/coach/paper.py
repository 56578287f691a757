"""Checking a game that was played on paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bullcow.coach.advice import Advice, advise, all_lessons
from bullcow.coach.auditing import Audit, audit
from bullcow.coach.explanations import listed, rows_named
from bullcow.coach.hints import Lesson
from bullcow.coach.review_report import Review, look_back
from bullcow.core.match.view import Row
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, possible_scores
from bullcow.core.text import plural
from bullcow.records.reader.choices import COMMAND_OPTIONS, Choices
from bullcow.records.reader.record import read_written_game
from bullcow.solver.filtering import Contradiction, fitting


@dataclass(frozen=True, slots=True)
class Correction:
    row: int
    bulls: int
    cows: int


@dataclass(frozen=True, slots=True)
class Check:
    """The field names are the JSON of `bullcow check`."""

    rules: Rules
    clues: list[Row]
    remaining: int
    consistent: bool
    contradiction_at: int | None
    suspects: tuple[int, ...]
    corrections: list[Correction]
    notes: list[str]  # what was assumed or left out
    findings: list[str]


@dataclass(frozen=True, slots=True)
class PaperReport:
    check: Check
    lessons: list[Lesson]
    advice: Advice | None  # while the game is open
    review: Review | None  # where the scores agree


def report(
    data: bytes, name: str | None, digits: int | None, notation: str | None, choices: Choices
) -> PaperReport:
    """All that can be said of a written game."""
    checked = check_text(data, name, digits, notation, choices)
    if not checked.consistent:
        return PaperReport(checked, [], None, None)
    rules, clues = checked.rules, [row.clue for row in checked.clues]
    if clues[-1].score.bulls == rules.digits:
        return PaperReport(checked, [], None, look_back(rules, clues))
    return PaperReport(checked, all_lessons(rules, clues), advise(rules, clues), look_back(rules, clues))


def check_text(
    data: bytes,
    name: str | None,
    digits: int | None,
    notation: str | None,
    choices: Choices = COMMAND_OPTIONS,
) -> Check:
    record = read_written_game(data, name, digits, notation, choices)
    checked = check(record.rules, record.clues, record.secret)
    return replace(checked, notes=list(record.notes))


def check(rules: Rules, clues: Sequence[Clue], secret: str | None = None) -> Check:
    found = audit(rules, clues, secret)
    return Check(
        rules=rules,
        clues=[Row.of(clue) for clue in clues],
        remaining=found.remaining,
        consistent=not found.suspects,
        contradiction_at=found.contradiction_at,
        suspects=found.suspects,
        corrections=[Correction(row, true.bulls, true.cows) for row, true in found.corrections.items()],
        notes=[],
        findings=_findings(rules, clues, found),
    )


def _findings(rules: Rules, clues: Sequence[Clue], found: Audit) -> list[str]:
    if found.secret:
        slips = [
            f"Row {row} is scored wrongly: against {found.secret}, {clues[row - 1].guess} "
            f"earns {_both_ways(true)}, not {clues[row - 1].score}."
            for row, true in found.corrections.items()
        ]
        clash = [Contradiction(found.contradiction_at).message] if found.contradiction_at else []
        return clash + slips or [f"Every score is right for the secret {found.secret}."]
    if not found.suspects:
        return [f"{plural(found.remaining, 'number')} fit{'s' * (found.remaining == 1)} every score."]
    lines = [Contradiction(found.contradiction_at or 0).message]
    possible = set(possible_scores(rules))
    if impossible := [row for row in found.suspects if clues[row - 1].score not in possible]:
        lines.append(f"No guess can earn the score in {rows_named(impossible)}.")
    if found.slips == len(found.suspects):
        lines.append(f"The simplest explanation is a slip in {rows_named(found.suspects)}.")
    elif found.slips == 1:
        lines.append(f"One slip would explain it, in row {listed(found.suspects, 'or')}.")
    else:
        lines.append(f"It takes {found.slips} slips to explain it, among {rows_named(found.suspects)}.")
    if rules.name == "conventional" and len(fitting(Rules("classic", rules.digits), clues)):
        lines.append("But the scores do agree if the secret may start with zero, as under classic rules.")
    return lines


def _both_ways(score: Score) -> str:
    return f"{score} (Digits {score.digits}, Order {score.order})"
