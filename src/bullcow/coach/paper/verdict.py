"""The verdict on a paper game: whether its scores agree, which are wrong, and who won."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.paper.slips import Audit, audit
from bullcow.core.match.view import Row
from bullcow.core.message import Message, PluralMessage, all_of, any_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, Vocabulary, in_vocabulary, possible_scores, short_form
from bullcow.records.reader.record import Record
from bullcow.solver.filtering import Contradiction, candidates


@dataclass(frozen=True, slots=True)
class Correction:
    row: int
    bulls: int
    cows: int


@dataclass(frozen=True, slots=True)
class Check:
    """The verdict on one board. The fields before `secret` are the JSON of `bullcow check`."""

    player: str | None
    rules: Rules
    clues: list[Row]
    remaining: int
    consistent: bool
    contradiction_at: int | None
    suspects: tuple[int, ...]
    corrections: list[Correction]
    secret: str | None  # the secret, if it was stated or shown by a win
    findings: list[str]  # These sentences name no score, so they suit either vocabulary.

    @property
    def is_solved(self) -> bool:
        return self.clues[-1].bulls == self.rules.digits


def check(record: Record) -> Check:
    rules, clues = record.rules, record.clues
    found = audit(rules, clues, record.secret)
    return Check(
        player=record.player,
        rules=rules,
        clues=[Row.of(clue) for clue in clues],
        remaining=found.remaining,
        consistent=not found.suspects,
        contradiction_at=found.contradiction_at,
        suspects=found.suspects,
        corrections=[Correction(row, true.bulls, true.cows) for row, true in found.corrections.items()],
        secret=found.secret,
        findings=_findings(rules, clues, found),
    )


def notes_of(records: Sequence[Record]) -> list[str]:
    """What was assumed or left out, each thing once."""
    return list(dict.fromkeys(note for record in records for note in record.notes))


def who_won(boards: Sequence[Check]) -> Message | None:
    """Who needed the fewest guesses. None unless a board is solved and each has its own player."""
    names = {board.player for board in boards}
    solved = [board for board in boards if board.is_solved]
    if None in names or not 1 < len(names) == len(boards) or not solved:
        return None
    fewest = min(len(board.clues) for board in solved)
    best = all_of(board.player for board in solved if len(board.clues) == fewest)
    if any(len(board.clues) < fewest for board in boards):
        return PluralMessage(
            "Found in {count} guess by {names}. The others have had fewer, so nobody has won yet.",
            "Found in {count} guesses by {names}. The others have had fewer, so nobody has won yet.",
            fewest,
            names=best,
        )
    if sum(len(board.clues) == fewest for board in solved) > 1:
        return PluralMessage(
            "A draw between {names}, with {count} guess each.",
            "A draw between {names}, with {count} guesses each.",
            fewest,
            names=best,
        )
    return PluralMessage(
        "{name} won, in {count} guess.", "{name} won, in {count} guesses.", fewest, name=best
    )


def _findings(rules: Rules, clues: Sequence[Clue], found: Audit) -> list[str]:
    findings: list[str] = (
        [Contradiction(found.contradiction_at).translatable] if found.contradiction_at else []
    )
    if found.corrections:
        return findings
    if found.secret:
        return [Message("Every score is right for the secret {secret}.", secret=found.secret)]
    if not found.suspects and found.remaining == 1:
        only = next(iter(candidates(rules, clues)))
        return [Message("Only one number fits every score: {secret}.", secret=only)]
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
    if rules.first_digits != rules.alphabet and len(candidates(Rules("classic", rules.digits), clues)):
        findings.append(
            Message("But the scores do agree if the secret may start with zero, as under classic rules.")
        )
    return findings


def wrong_scores(board: Check, vocabulary: Vocabulary) -> list[Message]:
    def earned(true: Score) -> Message:
        in_digits = in_vocabulary(true, "digits-order")
        if vocabulary == "digits-order":
            return in_digits
        return Message("{score} ({same})", score=short_form(true), same=in_digits)

    return [
        Message(
            "Row {row} is scored wrongly: against {secret}, {guess} earns {score}, not {written}.",
            row=each.row,
            secret=board.secret,
            guess=board.clues[each.row - 1].guess,
            score=earned(Score(each.bulls, each.cows)),
            written=in_vocabulary(board.clues[each.row - 1].clue.score, vocabulary),
        )
        for each in board.corrections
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
