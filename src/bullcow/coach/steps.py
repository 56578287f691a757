"""Hints as a player gets them: one thought at a time, each naming the earlier ones that it uses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bullcow.coach.logic.claims import (
    CEILINGS,
    PLACEMENTS,
    PRESENCES,
    REPETITIONS,
    WORTH_MOST,
    Claim,
    Group,
    at,
    bits_of,
    claims_in,
    deny,
    each_bit,
    floors_under,
    row_numbers,
    undecided_by,
    union,
)
from bullcow.coach.logic.constraints import TECHNIQUES, with_groups
from bullcow.coach.logic.deduction import Deduction, Derivation
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.logic.suppositions import LONG_SUPPOSE, SHORT_SUPPOSE, Inference
from bullcow.coach.wording.explanations import Explainer, Line
from bullcow.solver.codes import digits_held

_MAX_GROUP = 3  # A group of more digits says too little.
_MAX_GROUP_WORDS = 38  # A group settles no digit, so it is not worth a long argument.


@dataclass(frozen=True, slots=True)
class Finding:
    """What a step settled. A caller passes it back, so that later steps use it and do not repeat it."""

    facts: tuple[Claim, ...] = ()
    group: Group | None = None


@dataclass(frozen=True, slots=True)
class Step:
    number: int  # Steps are numbered from 1, over the whole game.
    text: str
    argument: tuple[Line, ...]
    rows: tuple[int, ...]  # These rows and the steps in `uses` prove the step.
    uses: tuple[int, ...]
    technique: str
    facts: tuple[Claim, ...]
    group: Group | None
    # With repeats, these say how often digits appear. A notepad has no mark for them.
    counts: tuple[Claim, ...] = ()

    @property
    def finding(self) -> Finding:
        return Finding(self.facts + self.counts, self.group)


class StepFinder:
    """Finds the steps that come after those in `found`. Whatever is false in `found` is ignored."""

    def __init__(self, evidence: Evidence, found: Iterable[Finding] = ()) -> None:
        self._evidence = evidence
        self._facts: list[int] = []  # the facts of each step so far
        self._groups: list[Group] = []
        self._constraints = evidence.constraints  # with what the groups add
        self._numbers: dict[int | Group, int] = {}  # the number of the step that found each fact and group
        for finding in found:
            self._add(*self._true_part(finding))

    def __iter__(self) -> Iterator[Step]:
        while derivation := self.choose():
            yield self.tell(derivation)

    def choose(self, only_toward: int = 0) -> Derivation | None:
        """What a person would want next. With `only_toward`, stop once those claims are known."""
        evidence = self._evidence
        deduction = self._deduction()
        missing = evidence.forced & ~deduction.known
        if only_toward and not only_toward & missing:
            return None
        direct = [each for found in deduction.inferences() if (each := _with_ceilings(found, 0)).conclusions]
        # What is in, out or in place comes first, and then what several rows say about a group or one place.
        if best := [each for each in direct if each.conclusions & WORTH_MOST or each.is_exact_count]:
            return best[0]
        groups = self._new_groups(deduction)
        if best := [*filter(_combines, groups), *filter(_is_one_change, direct)]:
            return best[0]
        if (wanted := missing & WORTH_MOST) and (first := self._first_step_toward(wanted)):
            return first
        # Minor facts come next. Checking every code is the last resort, kept for the facts that matter.
        minor = groups + direct or deduction.suppositions(missing & ~CEILINGS, SHORT_SUPPOSE)
        return next(iter(minor or evidence.by_enumeration(wanted & ~PRESENCES or wanted)), None)

    def tell(self, derivation: Derivation) -> Step:
        """Word the derivation as the next step."""
        explainer = Explainer(self._evidence.rules, self._evidence.clues, self._numbers)
        used: list[int | Group] = [*each_bit(derivation.needs), *derivation.groups_used]
        own_rows = {row for inference in derivation.inferences for row in inference.constraint.rows}
        step = Step(
            number=len(self._facts) + 1,
            text=explainer.headline(derivation),
            argument=tuple(explainer.lines(derivation)),
            rows=tuple(sorted(own_rows)) if derivation.inferences else row_numbers(derivation.rows),
            uses=tuple(sorted({self._numbers[each] for each in used})),
            technique=_technique(derivation),
            facts=tuple(claims_in(derivation.conclusions & ~(REPETITIONS | CEILINGS))),
            group=derivation.group,
            counts=tuple(claims_in(derivation.conclusions & (REPETITIONS | CEILINGS))),
        )
        self.skip(derivation)
        return step

    def retell(self, finding: Finding, rows: Sequence[int], uses: Sequence[int]) -> Step | None:
        """Take the finding as the next step, and argue it again from the rows and steps that it cites."""
        facts, group = self._true_part(finding)
        constraints = [each for each in self._evidence.constraints if set(each.rows) <= set(rows)]
        groups = [each for each in self._groups if self._numbers[each] in uses]
        earlier = [each for number, each in enumerate(self._facts, 1) if number in uses]
        deduction = Deduction(self._evidence.rules, with_groups(constraints, groups), earlier)
        if derivation := _argument_for(facts, group, deduction) or self._checked(facts, group):
            return self.tell(derivation)
        self._add(facts, group)
        return None

    def skip(self, derivation: Derivation) -> None:
        """Take the derivation as the next step, without wording it."""
        self._add(derivation.conclusions, derivation.group)

    def facts_behind(self, claims: int) -> int:
        """The facts found so far that state `claims`, or from which they merely follow."""
        sources = self._deduction().sources
        return union(sources[claim] for claim in each_bit(claims))

    def _true_part(self, finding: Finding) -> tuple[int, Group | None]:
        group = finding.group if finding.group and _holds(self._evidence, finding.group) else None
        return bits_of(finding.facts) & self._evidence.forced, group

    def _checked(self, facts: int, group: Group | None) -> Derivation | None:
        found = [] if group else self._evidence.by_enumeration(facts)
        return (
            replace(found[0], conclusions=facts, rows=union(each.rows for each in found)) if found else None
        )

    def _add(self, facts: int, group: Group | None) -> None:
        self._facts.append(facts)
        keys: list[int | Group] = [*each_bit(facts)]
        if group and group not in self._groups:
            self._groups.append(group)
            self._constraints = with_groups(self._evidence.constraints, self._groups)
            keys.append(group)
        for key in keys:
            self._numbers.setdefault(key, len(self._facts))

    def _deduction(self) -> Deduction:
        return Deduction(self._evidence.rules, self._constraints, self._facts)

    def _first_step_toward(self, wanted: int) -> Derivation | None:
        """Look ahead to the nearest of `wanted`, so that no cell is crossed out that does not lead there."""
        ahead = self._deduction()
        known = ahead.known
        ahead.prove(self._evidence.forced, enough=wanted)
        if not (reached := ahead.known & wanted):
            return None
        first = ahead.argument(reached)[0]
        step = _with_ceilings(ahead.derivations[each_bit(first.conclusions)[0]], first.conclusions)
        # Of a digit that is known to be in, "exactly once" says more than "at most once".
        floors = floors_under(step.conclusions) & known
        return replace(step, needs=step.needs | self.facts_behind(floors)) if floors else step

    def _new_groups(self, deduction: Deduction) -> list[Derivation]:
        if self._evidence.rules.repeats:
            return []  # A count of right digits then says little about how many different ones are in.
        undecided = PRESENCES & undecided_by(deduction.known)
        # A row's own count is there to be read, and a group that has only shrunk is nothing new.
        told = {undecided, *(at(0, group.digits) & undecided for group in self._groups)}
        told |= {at(0, clue.guess) for clue in self._evidence.clues}
        is_first_row = len(self._evidence.clues) == 1
        found = []
        for derivation in _groups_in(deduction):
            count = derivation.inferences[0].constraint
            digits = count.claims & undecided
            # Rows that share no digit say much about the rest, however many those are.
            small = (
                digits.bit_count() <= _MAX_GROUP or is_first_row or (len(count.rows) > 1 and not count.group)
            )
            if small and digits not in told and derivation.words <= _MAX_GROUP_WORDS:
                found.append(derivation)
        return sorted(found, key=lambda each: (len(each.group.digits) if each.group else 0, each.words))


def solution(evidence: Evidence) -> list[Step]:
    """The steps to every digit's place, where only one candidate is left."""
    return steps_toward(evidence, evidence.forced & PLACEMENTS)


def steps_toward(
    evidence: Evidence,
    claims: int,
    allows: Callable[[Derivation], bool] = lambda _: True,
) -> list[Step]:
    """Only the steps that lead to forced `claims`. The list is empty if `allows` refuses one on the way."""
    search, chain = StepFinder(evidence), []
    while derivation := search.choose(only_toward=claims):
        if not allows(derivation):
            return []
        search.skip(derivation)
        chain.append(derivation)
    wanted = search.facts_behind(claims)
    needed, groups = list[Derivation](), set[Group | None]()
    for derivation in reversed(chain):
        if (used := derivation.conclusions & wanted) or derivation.group in groups:
            # A reader who sees three digits counted expects all three in the conclusion.
            needed.append(replace(derivation, conclusions=used | derivation.conclusions & WORTH_MOST))
            wanted |= derivation.needs
            groups.update(derivation.groups_used)
    steps = StepFinder(evidence)
    return [steps.tell(derivation) for derivation in reversed(needed)]


def words_in(steps: Sequence[Step]) -> int:
    """The number of English words in the steps' arguments."""
    return sum(len(line.text.split()) for step in steps for line in step.argument)


def _argument_for(facts: int, group: Group | None, deduction: Deduction) -> Derivation | None:
    if group:
        return next((each for each in _groups_in(deduction) if each.group == group), None)
    if not facts:
        return None
    found = [each for each in deduction.inferences() if not facts & ~each.conclusions]
    if not found and facts.bit_count() == 1:
        found = deduction.suppositions(facts, LONG_SUPPOSE)
    return replace(found[0], conclusions=facts) if found else None


def _groups_in(deduction: Deduction) -> Iterator[Derivation]:
    """What each count of right digits says of those of its digits that are undecided."""
    known = deduction.known
    for count in deduction.open_constraints():
        if count.topic in ("digits", "left_out") and count.caps_right and count.rows:
            digits = count.claims & PRESENCES & undecided_by(known)
            if 0 < (rest := count.at_most - (count.claims & known).bit_count()) < digits.bit_count():
                premises = (count.claims | deny(count.claims)) & known
                group = Group("".join(claim.digit for claim in claims_in(digits)), rest)
                yield replace(deduction.derivation((Inference(count, premises, 0),), 0), group=group)


def _with_ceilings(derivation: Derivation, needed: int) -> Derivation:
    """A ceiling is told only if something follows from it, or as a part of an exact count."""
    spare = derivation.conclusions & CEILINGS & ~needed
    if not spare or derivation.is_exact_count:
        return derivation
    return replace(derivation, conclusions=derivation.conclusions & ~spare)


def _technique(derivation: Derivation) -> str:
    return "group" if derivation.group else TECHNIQUES[derivation.rank]


def _is_one_change(derivation: Derivation) -> bool:
    """Whether it compares two rows that differ in one place and have the same bulls."""
    constraint = derivation.inferences[0].constraint
    return constraint.topic == "more_bulls" and constraint.caps_right


def _combines(derivation: Derivation) -> bool:
    count = derivation.inferences[0].constraint
    return len(count.rows) + (count.group is not None) > 1


def _holds(evidence: Evidence, group: Group) -> bool:
    counts = np.bitwise_count(digits_held(evidence.candidates, evidence.rules.digits) & at(0, group.digits))
    return bool((counts == group.count).all())
