"""Supposing the opposite of a claim, and following it to a constraint that it breaks."""

from collections.abc import Sequence
from typing import NamedTuple

from bullcow.coach.logic.claims import deny, each_bit, implied_by
from bullcow.coach.logic.constraints import Constraint, Topic
from bullcow.core.rules import Rules

# Each topic takes roughly this many words to tell, besides its facts.
_WORDS: dict[Topic, int] = {
    "place": 5,
    "digit": 5,
    "how_often": 12,
    "digits": 14,
    "left_out": 30,
    "group": 6,
    "bulls": 15,
    "cows": 16,
    "more_digits": 44,
    "more_bulls": 42,
    "sum": 56,
    "shared_bulls": 44,
}
_WORDS_FOR_A_GROUP = 16
WORDS_FOR_A_FACT = 4


class Inference(NamedTuple):
    """With `premises` true, `constraint` gives `conclusions`. No conclusions means that they break it."""

    constraint: Constraint
    premises: int
    conclusions: int


def words_for(inferences: Sequence[Inference]) -> int:
    """An estimate of the argument's length, since wording every argument to choose one would be slow."""
    return sum(
        _WORDS[each.constraint.topic]
        + _WORDS_FOR_A_GROUP * (each.constraint.group is not None)
        + WORDS_FOR_A_FACT * each.conclusions.bit_count()
        for each in inferences
    )


def refutations(
    constraints: Sequence[Constraint], known: int, supposed: int, rules: Rules, max_rounds: int
) -> list[tuple[Inference, ...]]:
    """The shortest chains of inferences from `supposed` to a broken constraint, found breadth first."""
    before = known
    known |= supposed | implied_by(supposed, rules)
    gains = [before, known & ~before]  # what was known, what is supposed, and then what each inference adds
    trail: list[Inference] = []
    news = gains[1]
    for _ in range(max_rounds):
        start = known
        tight = [
            (constraint, premises)
            for constraint in constraints
            if constraint.claims & news
            and (premises := constraint.claims & start).bit_count() >= constraint.at_most
        ]
        if broken := [(each, premises) for each, premises in tight if premises.bit_count() > each.at_most]:
            return [_chain_to(each, premises, trail, gains, rules) for each, premises in broken]
        for constraint, premises in tight:
            if new := deny(constraint.claims & ~known) & ~known:
                trail.append(Inference(constraint, premises, new))
                gains.append((new | implied_by(new, rules)) & ~known)
                known |= gains[-1]
        if not (news := known & ~start):
            break
    return []


def _chain_to(
    broken: Constraint, premises: int, trail: list[Inference], gains: list[int], rules: Rules
) -> tuple[Inference, ...]:
    """Only the inferences, and the conclusions, that the break rests on."""
    spare = premises.bit_count() - broken.at_most - 1
    # The latest premises need the longest argument, so they are dropped first.
    for gained in reversed(gains):
        if not spare:
            break
        for premise in list(each_bit(premises & gained))[:spare]:
            premises ^= premise
            spare -= 1
    chain, wanted = [Inference(broken, premises, 0)], premises
    for inference, gained in zip(reversed(trail), reversed(gains), strict=False):
        if missing := wanted & gained:
            used = missing & inference.conclusions
            for claim in each_bit(inference.conclusions & ~used):
                if implied_by(claim, rules) & missing & ~implied_by(used, rules):
                    used |= claim
            chain.append(inference._replace(conclusions=used))
            wanted |= inference.premises
    return tuple(reversed(chain))
