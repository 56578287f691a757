"""Finding arguments: the easiest inference, again and again, and a short "suppose" when there is none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from bullcow.coach.logic.claims import (
    REPETITIONS,
    WORTH_MOST,
    Group,
    deny,
    each_bit,
    given_by,
    implied_by,
    undecided_by,
    union,
)
from bullcow.coach.logic.constraints import TECHNIQUES, Constraint
from bullcow.coach.logic.repeats import bounds_from
from bullcow.coach.logic.suppositions import (
    LONG_SUPPOSE,
    SHORT_SUPPOSE,
    WORDS_FOR_A_FACT,
    Inference,
    short_refutations,
    words_for,
)
from bullcow.core.rules import Rules

ACROSS = TECHNIQUES.index("one_digit_differs")  # the first technique that reads two rows at once
_ONLY_DIGIT, _ONLY_PLACE = TECHNIQUES.index("only_digit"), TECHNIQUES.index("only_place")
SUPPOSE = TECHNIQUES.index("suppose")
ENUMERATION = TECHNIQUES.index("enumeration")
_BONUS_WORDS = 12  # "7 is in" is worth a longer argument than "7 is not second".


@dataclass(frozen=True, slots=True, eq=False)
class Derivation:
    """One thought: an inference or, for a "suppose", a chain from the opposite to an impossibility.

    With no inference, it was found by checking every code against `rows`.
    """

    inferences: tuple[Inference, ...]
    conclusions: int
    needs: int  # the earlier facts that it uses
    rows: int  # a bit for each row that it rests on, directly or through what it needs
    rank: int  # the rank of the hardest technique that it rests on, directly or not
    group: Group | None = None  # what it concludes, if that is not about single digits

    @property
    def supposes(self) -> bool:
        return bool(self.inferences) and not self.inferences[-1].conclusions and self.group is None

    @property
    def is_exact_count(self) -> bool:
        """Whether it says exactly how often a repeated digit appears."""
        if not self.inferences or not self.inferences[0].constraint.repeated:
            return False
        return self.inferences[0].conclusions.bit_count() == 2

    @property
    def groups_used(self) -> list[Group]:
        return [group for each in self.inferences if (group := each.constraint.group)]

    @property
    def words(self) -> int:
        return words_for(self.inferences) + WORDS_FOR_A_FACT * self.needs.bit_count()


class Deduction:
    def __init__(self, rules: Rules, constraints: Sequence[Constraint], facts: Sequence[int] = ()) -> None:
        """`facts` are what earlier steps found, in order."""
        self._rules = rules
        self._constraints = list(constraints)
        self.known = given_by(rules)
        self.derivations: dict[int, Derivation] = {}  # by fact, in the order found
        self.sources: dict[int, int] = {}  # for each claim that the rules do not give, the fact behind it
        # An inference stays open until it is taken, and its derivation and effort stay the same.
        self._weighed: dict[tuple[Inference, int], tuple[tuple[int, ...], Derivation]] = {}
        for each in facts:
            self._learn(each)

    def prove(self, goals: int, longest: int = LONG_SUPPOSE, enough: int = 0) -> None:
        """Prove as many of `goals`, which must be true, as these techniques can, or stop at any of `enough`.

        `longest` is the longest "suppose" to try, or 0 for none.
        """
        enough &= ~self.known
        self._infer(enough)
        while longest and not self.known & enough:
            found = self.suppositions(goals, SHORT_SUPPOSE) or (
                self.suppositions(goals, longest) if longest > SHORT_SUPPOSE else []
            )
            if not found:
                return
            # A much longer argument than the shortest waits, since what the others prove may shorten it.
            limit = max(SHORT_SUPPOSE, found[0].words + _BONUS_WORDS)
            for derivation in found:
                if derivation.words <= limit and not self.known & (derivation.conclusions | enough):
                    self.accept(derivation)
                    self._infer(enough)

    def inferences(self) -> list[Derivation]:
        """All that follows from one constraint and what is known, easiest first."""
        known, repeats, found = self.known, self._rules.repeats, []
        for constraint in self.open_constraints():
            if (premises := constraint.claims & known).bit_count() == constraint.at_most:
                new = deny(constraint.claims & ~known) & ~known
                found.append(Inference(constraint, premises, new & ~implied_by(new, self._rules)))
            if repeats and constraint.topic == "digits" and constraint.claims & REPETITIONS:
                found += bounds_from(constraint, known, self._rules)
        return [derivation for _, derivation in sorted(map(self._weigh, found), key=itemgetter(0))]

    def suppositions(self, goals: int, longest: int) -> list[Derivation]:
        """For each goal, its shortest "suppose" if that is short enough. The best come first."""
        return sorted(self._suppositions(goals, longest), key=_supposition_effort)

    def open_constraints(self) -> list[Constraint]:
        undecided = undecided_by(self.known)
        self._constraints = [each for each in self._constraints if each.claims & undecided]
        return self._constraints

    def derivation(self, inferences: tuple[Inference, ...], conclusions: int) -> Derivation:
        needs = rows = 0
        for constraint, premises, _ in inferences:
            for claim in each_bit(premises):
                needs |= self.sources.get(claim, 0)
            for row in constraint.rows:
                rows |= 1 << (row - 1)
        needs &= ~implied_by(needs, self._rules)
        rank = SUPPOSE if conclusions and not inferences[-1].conclusions else inferences[0].constraint.rank
        for fact in each_bit(needs):
            if earlier := self.derivations.get(fact):
                rows, rank = rows | earlier.rows, max(rank, earlier.rank)
        return Derivation(inferences, conclusions, needs, rows, rank)

    def accept(self, derivation: Derivation) -> None:
        self.derivations.update(dict.fromkeys(each_bit(derivation.conclusions), derivation))
        self._learn(derivation.conclusions)

    def argument(self, claims: int) -> list[Derivation]:
        """The derivations that lead to `claims`, each cut down to what the later ones need."""
        wanted, chain = union(self.sources.get(claim, 0) for claim in each_bit(claims)), []
        for derivation in reversed(dict.fromkeys(self.derivations.values())):
            if used := derivation.conclusions & wanted:
                chain.append(replace(derivation, conclusions=used))
                wanted |= derivation.needs
        return chain[::-1]

    def _weigh(self, inference: Inference) -> tuple[tuple[int, ...], Derivation]:
        key = inference, inference.conclusions & ~self.known
        if not (weighed := self._weighed.get(key)):
            derivation = self.derivation((inference,), key[1])
            weighed = self._weighed[key] = _inference_effort(derivation), derivation
        return weighed

    def _learn(self, facts: int) -> None:
        for fact in each_bit(facts & ~self.known):
            self.sources[fact] = fact
        self.known |= facts
        for fact in each_bit(facts):
            new = implied_by(fact, self._rules) & ~self.known
            self.sources.update(dict.fromkeys(each_bit(new), fact))
            self.known |= new

    def _infer(self, enough: int) -> None:
        while not self.known & enough and (found := self.inferences()):
            self.accept(found[0])

    def _suppositions(self, goals: int, longest: int) -> Iterator[Derivation]:
        constraints, known = tuple(self.open_constraints()), self.known
        for goal, chains in short_refutations(constraints, known, goals & ~known, self._rules, longest):
            best = min((self.derivation(chain, goal) for chain in chains), key=lambda each: each.words)
            if best.words <= longest:
                yield best


def direct_consequences(rules: Rules, constraints: Sequence[Constraint]) -> int:
    """Claims that follow with no "suppose". This finds no arguments, so it is far quicker than `prove`."""
    known, before = given_by(rules), 0
    while known != before:
        tight = (each.claims for each in constraints if (each.claims & known).bit_count() == each.at_most)
        new = deny(union(tight) & undecided_by(known))
        before, known = known, known | new | implied_by(new, rules)
    return known


def difficulty(rank: int) -> int:
    """0: one row at a time. 1: rows against each other. 2: supposing. 3: checking every code."""
    return (rank >= ACROSS) + (rank >= SUPPOSE) + (rank > SUPPOSE)


def _inference_effort(derivation: Derivation) -> tuple[int, ...]:
    rank = derivation.inferences[0].constraint.rank
    return (
        difficulty(derivation.rank),
        derivation.rows.bit_count(),
        # The only digit and the only place are as easy as each other, so the shorter is taken.
        _ONLY_DIGIT if rank == _ONLY_PLACE else rank,
        not derivation.is_exact_count,
        derivation.words,
    )


def _supposition_effort(derivation: Derivation) -> int:
    return derivation.words - _BONUS_WORDS * bool(derivation.conclusions & WORTH_MOST)
