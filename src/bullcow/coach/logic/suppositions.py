"""Supposing the opposite of a claim, and following it to a constraint that it breaks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bullcow.coach.logic.claims import deny, each_bit, implied_by, undecided_by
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
_FEWEST_WORDS = min(_WORDS.values()) + WORDS_FOR_A_FACT
# These limits are in estimated words. A long "suppose" is tried only when no short one is found.
SHORT_SUPPOSE, LONG_SUPPOSE = 52, 112
_ROUNDS = {SHORT_SUPPOSE: 3, LONG_SUPPOSE: 6}


class Inference(NamedTuple):
    """With `premises` true, `constraint` gives `conclusions`. No conclusions means that they break it."""

    constraint: Constraint
    premises: int
    conclusions: int


Chain = tuple[Inference, ...]


def words_for(inferences: Sequence[Inference]) -> int:
    """An estimate of the argument's length, since wording every argument to choose one would be slow."""
    words = 0
    for constraint, _, conclusions in inferences:
        words += _WORDS[constraint.topic] + WORDS_FOR_A_FACT * conclusions.bit_count()
        if constraint.group:
            words += _WORDS_FOR_A_GROUP
    return words


@lru_cache(maxsize=16)  # Several steps in a row often look ahead to the same point.
def short_refutations(
    constraints: tuple[Constraint, ...], known: int, goals: int, rules: Rules, longest: int
) -> list[tuple[int, list[Chain]]]:
    """Each goal whose opposite is refuted in at most `longest` words, with its two shortest chains."""
    found = []
    for goal in each_bit(goals):
        chains = _refutations(constraints, known, deny(goal), rules, longest)
        if short := [chain for chain in chains if words_for(chain) <= longest and not _repeats(chain)]:
            found.append((goal, sorted(short, key=words_for)[:2]))
    return found


def _repeats(chain: Chain) -> bool:
    """Whether the chain would state one rule three times."""
    uses = [(each.constraint.topic, each.constraint.rows) for each in chain]
    return len(uses) > 2 and max(map(uses.count, uses)) > 2


def _refutations(
    constraints: Sequence[Constraint], known: int, supposed: int, rules: Rules, longest: int
) -> list[Chain]:
    """The shortest chains of inferences from `supposed` to a broken constraint, found breadth first."""
    before = known
    known |= supposed | implied_by(supposed, rules)
    gains = [before, known & ~before]  # what was known, what is supposed, and then what each inference adds
    trail: list[Inference] = []
    news = gains[1]
    for depth in range(_ROUNDS[longest]):
        start = known
        tight = [
            (constraint, premises)
            for constraint in constraints
            if constraint.claims & news
            and (premises := constraint.claims & start).bit_count() >= constraint.at_most
        ]
        if broken := [(each, premises) for each, premises in tight if premises.bit_count() > each.at_most]:
            # Each earlier round adds an inference, so most chains are too long before they are traced.
            room = longest - depth * _FEWEST_WORDS
            hopeful = (each for each in broken if _WORDS[each[0].topic] <= room)
            return [_chain_to(each, premises, trail, gains, rules) for each, premises in hopeful]
        undecided = undecided_by(known)
        for constraint, premises in tight:
            if false := constraint.claims & undecided:
                new = deny(false)
                trail.append(Inference(constraint, premises, new))
                gains.append((new | implied_by(new, rules)) & ~known)
                known |= gains[-1]
                undecided = undecided_by(known)
        if not (news := known & ~start):
            break
    return []


def _chain_to(
    broken: Constraint, premises: int, trail: list[Inference], gains: list[int], rules: Rules
) -> Chain:
    """Only the inferences, and the conclusions, that the break rests on."""
    spare = premises.bit_count() - broken.at_most - 1
    # The latest premises need the longest argument, so they are dropped first.
    for gained in reversed(gains):
        if not spare:
            break
        for premise in each_bit(premises & gained)[:spare]:
            premises ^= premise
            spare -= 1
    chain, wanted = [Inference(broken, premises, 0)], premises
    for inference, gained in zip(reversed(trail), reversed(gains), strict=False):
        if missing := wanted & gained:
            used = missing & inference.conclusions
            for claim in each_bit(inference.conclusions & ~used):
                if implied_by(claim, rules) & missing & ~implied_by(used, rules):
                    used |= claim
            chain.append(Inference(inference.constraint, inference.premises, used))
            wanted |= inference.premises
    return tuple(reversed(chain))
