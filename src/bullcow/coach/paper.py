"""Checking a game that was played on paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bullcow.coach.advice import Advice, advise
from bullcow.coach.auditing import Audit, audit
from bullcow.coach.reasoning import Reasoning
from bullcow.coach.review_report import Review, review_report
from bullcow.coach.steps import Step, Steps
from bullcow.core.match.view import Row
from bullcow.core.message import Message, PluralMessage, all_of, any_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, possible_scores, short_form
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
    """The fields before `notes` are the JSON of `bullcow check`."""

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
    steps: list[Step]
    advice: Advice | None  # while the game is open
    review: Review | None  # where the scores agree
    # The page words each wrong score itself, in the player's vocabulary, from `secret` and the corrections.
    secret: str | None
    other_findings: list[str]


def report(
    data: bytes, name: str | None, digits: int | None, notation: str | None, choices: Choices
) -> PaperReport:
    """All that can be said of a written game."""
    record = read_written_game(data, name, digits, notation, choices)
    rules, clues = record.rules, record.clues
    found = audit(rules, clues, record.secret)
    checked = replace(_check_of(rules, clues, found), notes=list(record.notes))
    is_open = checked.consistent and clues[-1].score.bulls < rules.digits
    return PaperReport(
        check=checked,
        steps=list(Steps(Reasoning(rules, clues))) if is_open else [],
        advice=advise(rules, clues) if is_open else None,
        review=review_report(rules, clues) if checked.consistent else None,
        secret=found.secret,
        other_findings=_other_findings(rules, clues, found),
    )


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
    return _check_of(rules, clues, audit(rules, clues, secret))


def _check_of(rules: Rules, clues: Sequence[Clue], found: Audit) -> Check:
    return Check(
        rules=rules,
        clues=[Row.of(clue) for clue in clues],
        remaining=found.remaining,
        consistent=not found.suspects,
        contradiction_at=found.contradiction_at,
        suspects=found.suspects,
        corrections=[Correction(row, true.bulls, true.cows) for row, true in found.corrections.items()],
        notes=[],
        findings=[*_other_findings(rules, clues, found), *_wrong_scores(clues, found)],
    )


def _other_findings(rules: Rules, clues: Sequence[Clue], found: Audit) -> list[str]:
    """The findings that name no score, and so suit either vocabulary."""
    findings: list[str] = [Contradiction(found.contradiction_at).message] if found.contradiction_at else []
    if found.corrections:
        return findings
    if found.secret:
        return [Message("Every score is right for the secret {secret}.", secret=found.secret)]
    if not found.suspects:
        return [
            PluralMessage(
                "{count} number fits every score.", "{count} numbers fit every score.", found.remaining
            )
        ]
    possible = set(possible_scores(rules))
    if impossible := [row for row in found.suspects if clues[row - 1].score not in possible]:
        findings.append(
            PluralMessage(
                "No guess can earn the score in row {rows}.",
                "No guess can earn the score in rows {rows}.",
                len(impossible),
                rows=all_of(impossible),
            )
        )
    findings.append(_likely_slips(found.slips, found.suspects))
    if rules.name == "conventional" and len(fitting(Rules("classic", rules.digits), clues)):
        findings.append(
            Message("But the scores do agree if the secret may start with zero, as under classic rules.")
        )
    return findings


def _wrong_scores(clues: Sequence[Clue], found: Audit) -> list[Message]:
    return [
        Message(
            "Row {row} is scored wrongly: against {secret}, {guess} earns {score} "
            "(Digits {digits}, Order {order}), not {written}.",
            row=row,
            secret=found.secret,
            guess=clues[row - 1].guess,
            score=short_form(true),
            digits=true.digits,
            order=true.order,
            written=short_form(clues[row - 1].score),
        )
        for row, true in found.corrections.items()
    ]


def _likely_slips(slips: int, suspects: Sequence[int]) -> Message:
    if slips == len(suspects):
        return PluralMessage(
            "The simplest explanation is a slip in row {rows}.",
            "The simplest explanation is a slip in rows {rows}.",
            slips,
            rows=all_of(suspects),
        )
    if slips == 1:
        return Message("One slip would explain it, in row {rows}.", rows=any_of(suspects))
    return PluralMessage(
        "It takes {count} slip to explain it, among rows {rows}.",
        "It takes {count} slips to explain it, among rows {rows}.",
        slips,
        rows=all_of(suspects),
    )
