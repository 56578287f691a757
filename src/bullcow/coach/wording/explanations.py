"""A derivation as the lines of an argument. Each line says which rows, digits and cells it speaks of."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bullcow.coach.logic.claims import (
    ABSENCES,
    CEILINGS,
    PRESENCES,
    Group,
    at,
    claims_in,
    deny,
    each_bit,
    floors_under,
    given_by,
    implied_by,
    row_numbers,
    union,
)
from bullcow.coach.logic.deduction import Derivation
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording import one_count, statements
from bullcow.coach.wording.repeated_digit import copies_in_row, how_often
from bullcow.coach.wording.two_rows import compare
from bullcow.core.message import Message, PluralMessage, all_of, any_of, sentences, with_commas
from bullcow.core.rules import ALL_DIGITS, Rules
from bullcow.core.scoring import Clue

_TWO_ROW_TOPICS = ("more_digits", "more_bulls", "sum", "shared_bulls")
_MAX_CELLS_LISTED = 2


@dataclass(frozen=True, slots=True)
class Mark:
    digit: str
    position: int | None  # None for the digit wherever it stands


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    rows: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    supposed: bool = False  # The line holds only under the "suppose" above it.
    is_heading: bool = False  # Headings divide several steps that are told as one list of lines.


def _line(text: str, claims: int = 0, rows: tuple[int, ...] = ()) -> Line:
    return Line(
        text, rows, tuple(dict.fromkeys(Mark(each.digit, each.position) for each in claims_in(claims)))
    )


class Explainer:
    def __init__(self, rules: Rules, clues: Sequence[Clue], steps: Mapping[int | Group, int]) -> None:
        """`steps` has the number of the step that found each fact and group, where steps are numbered."""
        self._rules, self._clues, self._steps = rules, clues, steps

    def headline(self, derivation: Derivation) -> Message:
        if derivation.group:
            return statements.state_group(derivation.group)
        return _conclusion(derivation, self._rules)[0]

    def lines(self, derivation: Derivation) -> list[Line]:
        conclusions = derivation.conclusions
        if not derivation.inferences:
            rows = row_numbers(derivation.rows)
            checked = PluralMessage(
                "There is no short argument for this one. It holds for every number that fits row {rows}.",
                "There is no short argument for this one. It holds for every number that fits rows {rows}.",
                len(rows),
                rows=all_of(rows),
            )
            return [_line(checked, 0, rows), _line(statements.conclude(conclusions), conclusions)]
        lines = list(self._known(derivation))
        if derivation.group:
            return [*lines, *self._group(derivation.inferences[0], derivation.group)]
        conclusion = _conclusion(derivation, self._rules)[1]
        if not derivation.supposes:
            (inference,) = derivation.inferences
            if not conclusions & CEILINGS and self._is_plain(inference, derivation.needs):
                ending = _line(conclusion, conclusions, inference.constraint.rows)
                return [*lines, *self._count(inference, None), ending]
            return [*lines, *self._inference(inference, conclusions, conclusion)]
        lines.append(_line(_supposition(derivation), conclusions))
        inner = (line for inference in derivation.inferences for line in self._inference(inference))
        return [*lines, *(replace(line, supposed=True) for line in inner), _line(conclusion, conclusions)]

    def _is_plain(self, inference: Inference, needs: int) -> bool:
        """Whether the facts just recalled use up a count, so that listing its digits would repeat them."""
        constraint, implied = inference.constraint, implied_by(needs & ABSENCES, self._rules)
        is_count = constraint.topic in ("digits", "left_out", "bulls") and not constraint.repeated
        stated = needs | implied | implied_by(needs, self._rules) & PRESENCES
        return is_count and bool(needs) and not constraint.group and not inference.premises & ~stated

    def _known(self, derivation: Derivation) -> Iterator[Line]:
        if needs := derivation.needs:
            yield _line(self._recall(statements.recall(needs), *each_bit(needs)), needs)
        # Of all that the rules give, only the ban on a leading 0 is easy to forget.
        no_leading_zero = deny(at(1, "0")) & given_by(self._rules) if "0" in self._rules.alphabet else 0
        if no_leading_zero & union(inference.premises for inference in derivation.inferences):
            yield _line(Message("0 is never first."), no_leading_zero)

    def _recall(self, facts: Message, *keys: int | Group) -> Message:
        if not self._steps:
            return Message("Found above: {facts}", facts=facts)
        steps = sorted({self._steps[key] for key in keys})
        return PluralMessage(
            "From step {steps}: {facts}",
            "From steps {steps}: {facts}",
            len(steps),
            steps=with_commas(steps),
            facts=facts,
        )

    def _inference(self, inference: Inference, wanted: int = 0, summary: Message | None = None) -> list[Line]:
        """`wanted` is the part of its conclusions to state, if not all."""
        constraint, conclusions = inference.constraint, wanted or inference.conclusions
        rows = constraint.rows
        if constraint.topic in ("place", "digit"):
            return [_line(one_count.only_choice(inference), conclusions or constraint.claims & ~PRESENCES)]
        if constraint.topic == "how_often":
            ending = summary or (statements.conclude(conclusions) if conclusions else None)
            return [_line(sentences(how_often(inference, conclusions), ending), constraint.claims)]
        is_whole_row = constraint.topic == "digits" and not constraint.group
        if is_whole_row and conclusions and not self._clues[rows[0] - 1].score.digits:
            return [_line(self._nothing_right(rows[0], conclusions), conclusions, rows)]
        if constraint.topic == "bulls" and conclusions and inference.premises and not summary:
            return self._count(inference, one_count.which_are_in_place(inference))
        if constraint.repeated:
            lines = self._count(inference, copies_in_row(inference))
        elif constraint.topic in _TWO_ROW_TOPICS:
            lines = [
                _line(text, constraint.claims, rows) for text in compare(self._rules, self._clues, inference)
            ]
        else:
            missed = (
                one_count.one_more_missed(conclusions)
                if constraint.topic == "left_out" and constraint.rows
                else None
            )
            lines = self._count(inference, sentences(one_count.what_is_known(inference), missed))
        if conclusions:
            lines.append(_line(summary or statements.conclude(conclusions), conclusions, rows))
        return lines

    def _group(self, inference: Inference, group: Group) -> list[Line]:
        conclusion = _line(statements.conclude_group(group), at(0, group.digits), inference.constraint.rows)
        return [*self._count(inference, one_count.toward_group(inference)), conclusion]

    def _count(self, inference: Inference, ending: Message | None) -> list[Line]:
        constraint, group = inference.constraint, inference.constraint.group
        # A row's cows could be in any of many cells, so its digits are marked.
        marked = (
            at(0, self._clues[constraint.rows[0] - 1].guess)
            if constraint.topic == "cows"
            else constraint.claims
        )
        lines = []
        if constraint.topic != "group":
            lines.append(
                _line(one_count.the_count(self._rules, self._clues, constraint), marked, constraint.rows)
            )
        if group:
            text = self._recall(statements.state_group(group), group)
            rest = one_count.without_group(constraint, group) if lines else None
            lines.append(_line(sentences(text, rest), at(0, group.digits), constraint.rows))
        if ending:
            lines[-1] = replace(lines[-1], text=sentences(lines[-1].text, ending))
        return lines

    def _nothing_right(self, row: int, conclusions: int) -> Message:
        digits = statements.digits_in(conclusions)
        return PluralMessage(
            "Row {row} ({guess}) has no right digit, so {digits} is out.",
            "Row {row} ({guess}) has no right digit, so {digits} are out.",
            len(digits),
            row=row,
            guess=self._clues[row - 1].guess,
            digits=all_of(digits),
        )


def _supposition(derivation: Derivation) -> Message:
    """The line that opens a "suppose". It names the displaced digits, if a row's count depends on them."""
    (supposed,) = claims_in(deny(derivation.conclusions))
    if supposed.kind == "at" and supposed.position:
        others = deny(at(supposed.position, ALL_DIGITS) & ~supposed.bit)
        used = union(each.premises for each in derivation.inferences if each.constraint.rows)
        if displaced := statements.digits_in(others & used):
            return Message(
                "Suppose {digit}, not {others}, is {place}.",
                place=statements.PLACES[supposed.position],
                digit=supposed.digit,
                others=any_of(displaced),
            )
    return statements.suppose(supposed)


def _floors(derivation: Derivation, rules: Rules) -> int:
    """What the argument has shown already that turns its "at most once" into "exactly once"."""
    if derivation.is_exact_count:
        return derivation.inferences[0].conclusions
    return floors_under(derivation.conclusions) & (derivation.needs | implied_by(derivation.needs, rules))


def _conclusion(derivation: Derivation, rules: Rules) -> tuple[Message, Message]:
    """The conclusion as a headline and as a last line. One sentence replaces many like "is not first"."""
    conclusions = derivation.conclusions | _floors(derivation, rules)
    if (
        len(derivation.inferences) == 1
        and not derivation.supposes
        and conclusions.bit_count() > _MAX_CELLS_LISTED
    ):
        constraint, digits = derivation.inferences[0].constraint, statements.digits_in(conclusions)
        if constraint.topic == "cows":
            return statements.only_where_they_stand(digits, constraint.rows[0])
        # With repeats, "not where the row has them" must hold for each place that the row has them in.
        in_row = [claim for claim in claims_in(constraint.claims) if claim.digit in digits]
        is_whole = len(digits) > 1 and len(in_row) == conclusions.bit_count()
        if constraint.topic == "bulls" and constraint.caps_right and is_whole:
            return statements.not_where_they_stand(digits, constraint.rows[0])
    return statements.state(conclusions), statements.conclude(conclusions)
