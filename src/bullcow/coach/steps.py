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
    row_numbers,
    union,
)
from bullcow.coach.logic.constraints import TECHNIQUES, with_groups
from bullcow.coach.logic.deduction import SHORT_SUPPOSE, Deduction, Derivation
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.logic.suppositions import Inference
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
        self._numbers: dict[int | Group, int] = {}  # the number of the step that found each fact and group
        for finding in found:
            group = finding.group if finding.group and _holds(evidence, finding.group) else None
            self._add(bits_of(finding.facts) & evidence.forced, group)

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
        direct, groups = deduction.inferences(), self._new_groups(deduction)
        # What is in, out or in place comes first, and then what several rows say about a group.
        best = [each for each in direct if each.conclusions & WORTH_MOST]
        best += (each for each in groups if _combines(each))
        if best:
            return best[0]
        if (wanted := missing & WORTH_MOST) and (first := self._first_step_toward(wanted)):
            return first
        # Minor facts come next. Checking every code is the last resort, kept for the facts that matter.
        minor = groups + direct or deduction.suppositions(missing & ~CEILINGS, SHORT_SUPPOSE)
        return next(iter(minor or evidence.by_enumeration(wanted & ~PRESENCES or wanted)), None)

    def tell(self, derivation: Derivation, *, in_sight: bool = False) -> Step:
        """Word the derivation as the next step. `in_sight` says that the reader sees the earlier ones."""
        explainer = Explainer(self._evidence.rules, self._evidence.clues, self._numbers, in_sight=in_sight)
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

    def skip(self, derivation: Derivation) -> None:
        """Take the derivation as the next step, without wording it."""
        self._add(derivation.conclusions, derivation.group)

    def facts_behind(self, claims: int) -> int:
        """The facts found so far that state `claims`, or from which they merely follow."""
        sources = self._deduction().sources
        return union(sources[claim] for claim in each_bit(claims))

    def _add(self, facts: int, group: Group | None) -> None:
        self._facts.append(facts)
        keys: list[int | Group] = [*each_bit(facts)]
        if group and group not in self._groups:
            self._groups.append(group)
            keys.append(group)
        for key in keys:
            self._numbers.setdefault(key, len(self._facts))

    def _deduction(self) -> Deduction:
        return Deduction(
            self._evidence.rules, with_groups(self._evidence.constraints, self._groups), self._facts
        )

    def _first_step_toward(self, wanted: int) -> Derivation | None:
        """Look ahead to the nearest of `wanted`, so that no cell is crossed out that does not lead there."""
        ahead = self._deduction()
        ahead.prove(self._evidence.forced, enough=wanted)
        if not (reached := ahead.known & wanted):
            return None
        first = ahead.argument(reached)[0]
        return ahead.derivations[next(each_bit(first.conclusions))]

    def _new_groups(self, deduction: Deduction) -> list[Derivation]:
        if self._evidence.rules.repeats:
            return []  # A count of right digits then says little about how many different ones are in.
        known = deduction.known
        undecided = PRESENCES & ~(known | deny(known))
        counts = [
            each
            for each in deduction.open_constraints()
            if each.topic in ("digits", "left_out") and each.caps_right and each.rows
        ]
        # A row's own count is there to be read, and a group that has only shrunk is nothing new.
        told = {undecided, *(at(0, group.digits) & undecided for group in self._groups)}
        told |= {at(0, clue.guess) for clue in self._evidence.clues}
        is_first_row = len(self._evidence.clues) == 1
        found = []
        for count in counts:
            digits = count.claims & undecided
            rest = count.at_most - (count.claims & known).bit_count()
            # Rows that share no digit say much about the rest, however many those are.
            small = (
                digits.bit_count() <= _MAX_GROUP or is_first_row or (len(count.rows) > 1 and not count.group)
            )
            if small and 0 < rest < digits.bit_count() and digits not in told:
                premises = (count.claims | deny(count.claims)) & known
                group = Group("".join(claim.digit for claim in claims_in(digits)), rest)
                derivation = deduction.derivation((Inference(count, premises, 0),), 0)
                if derivation.words <= _MAX_GROUP_WORDS:
                    found.append(replace(derivation, group=group))
        return sorted(found, key=lambda each: (len(each.group.digits) if each.group else 0, each.words))


def solution(evidence: Evidence, *, in_sight: bool = False) -> list[Step]:
    """The steps to every digit's place, where only one candidate is left."""
    return steps_toward(evidence, evidence.forced & PLACEMENTS, in_sight=in_sight)


def steps_toward(
    evidence: Evidence,
    claims: int,
    allows: Callable[[Derivation], bool] = lambda _: True,
    *,
    in_sight: bool = False,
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
    return [steps.tell(derivation, in_sight=in_sight) for derivation in reversed(needed)]


def words_in(steps: Sequence[Step]) -> int:
    """The number of English words in the steps' arguments."""
    return sum(len(line.text.split()) for step in steps for line in step.argument)


def _technique(derivation: Derivation) -> str:
    return "group" if derivation.group else TECHNIQUES[derivation.rank]


def _combines(derivation: Derivation) -> bool:
    count = derivation.inferences[0].constraint
    return len(count.rows) + (count.group is not None) > 1


def _holds(evidence: Evidence, group: Group) -> bool:
    counts = np.bitwise_count(digits_held(evidence.candidates, evidence.rules.digits) & at(0, group.digits))
    return bool((counts == group.count).all())
