"""The wording of an inference from one count. It says "right" and "in place", which fit both vocabularies."""

from collections.abc import Sequence

from bullcow.coach.logic.claims import AFFIRMATIONS, CEILINGS, Group, claims_in, deny
from bullcow.coach.logic.constraints import Constraint
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording.statements import PLACES, digits_in, each_digit_in, in_order, with_place
from bullcow.core.message import Message, PluralMessage, all_of, any_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


def right_digits(row: int, clue: Clue) -> Message:
    if not clue.score.digits:
        return Message("Row {row} ({guess}) has no right digit.", row=row, guess=clue.guess)
    return PluralMessage(
        "Row {row} ({guess}) has {count} right digit.",
        "Row {row} ({guess}) has {count} right digits.",
        clue.score.digits,
        row=row,
        guess=clue.guess,
    )


def digits_in_place(row: int, clue: Clue) -> Message:
    if not clue.score.bulls:
        return Message("Row {row} ({guess}) has no digit in place.", row=row, guess=clue.guess)
    return PluralMessage(
        "Row {row} ({guess}) has {count} digit in place.",
        "Row {row} ({guess}) has {count} digits in place.",
        clue.score.bulls,
        row=row,
        guess=clue.guess,
    )


def the_count(rules: Rules, clues: Sequence[Clue], constraint: Constraint) -> Message:
    """What the rows say, before any group is taken out."""
    if constraint.topic == "left_out":
        return _left_out(rules, {row: clues[row - 1] for row in constraint.rows})
    (row,) = constraint.rows
    clue = clues[row - 1]
    if constraint.topic == "digits":
        return right_digits(row, clue)
    if constraint.topic == "bulls":
        return digits_in_place(row, clue)
    if not clue.score.cows:
        return Message(
            "Every right digit in row {row} ({guess}) is in place.",
            row=row,
            guess=clue.guess,
        )
    return PluralMessage(
        "Row {row} ({guess}) has {count} right digit in a wrong place.",
        "Row {row} ({guess}) has {count} right digits in wrong places.",
        clue.score.cows,
        row=row,
        guess=clue.guess,
    )


def _left_out(rules: Rules, clues: dict[int, Clue]) -> Message:
    if not clues:
        return PluralMessage("The number has {count} digit.", "The number has {count} digits.", rules.digits)
    if rules.repeats:
        return sentences(*(right_digits(*row) for row in clues.items()), _beyond(rules, clues))
    counts = [clue.score.digits for clue in clues.values()]
    if len(clues) == 1:
        held = right_digits(*next(iter(clues.items())))
    else:
        held = PluralMessage(
            "Rows {rows} share no digit, and have {sum} = {count} right digit.",
            "Rows {rows} share no digit, and have {sum} = {count} right digits.",
            sum(counts),
            rows=with_guesses(clues),
            sum=" + ".join(map(str, counts)),
        )
    others = in_order(set(rules.alphabet).difference(*(clue.guess for clue in clues.values())))
    return sentences(held, the_rest(rules.digits, sum(counts), others))


def _beyond(rules: Rules, clues: dict[int, Clue]) -> Message:
    counts = [clue.score.digits for clue in clues.values()]
    slots = {"sum": " − ".join(map(str, [rules.digits, *counts])), "rest": rules.digits - sum(counts)}
    if len(clues) == 1:
        return Message("So it misses {sum} = {rest} of the number's digits.", **slots)
    return Message(
        "They share no digit, so together they miss {sum} = {rest} of the number's digits.", **slots
    )


def the_rest(length: int, held: int, others: list[str]) -> Message:
    return Message(
        "The number has {length} digits, which leaves {length} − {held} = {rest} among {digits}.",
        length=length,
        held=held,
        rest=length - held,
        digits=all_of(others),
    )


def with_guesses(clues: dict[int, Clue]) -> Message:
    """The rows' numbers with their guesses, such as "1 (1234) and 2 (5678)"."""
    return all_of(f"{row} ({clue.guess})" for row, clue in clues.items())


def without_group(constraint: Constraint, group: Group) -> Message:
    rest = _right_count(constraint)
    return Message(
        "That leaves {whole} − {taken} = {rest} among {digits}.",
        whole=rest + group.count,
        taken=group.count,
        rest=rest,
        digits=all_of(each_digit_in(constraint.claims)),
    )


def what_is_known(inference: Inference) -> Message | None:
    """How the premises use the count up, or break it."""
    constraint, premises = inference.constraint, inference.premises
    if constraint.caps_right:
        return used_up(each_digit_in(premises), broken=not inference.conclusions) if premises else None
    left = each_digit_in(constraint.claims & ~premises)
    if constraint.topic == "bulls":
        return only_in_place(left, broken=not inference.conclusions) if premises else None
    return only_in(left, broken=not inference.conclusions) if premises else None


def one_more_missed(conclusions: int) -> Message | None:
    """Why the number can have no more of a digit, once all that some rows miss is accounted for."""
    if not (digits := digits_in(conclusions & CEILINGS)):
        return None
    return Message("Another {digits} would be one more miss.", digits=any_of(digits))


def used_up(digits: list[str], broken: bool) -> Message:
    count, listed = len(digits), all_of(digits)
    if broken:
        return PluralMessage(
            "But the {digits} would be one.", "But {digits} would make {count}.", count, digits=listed
        )
    return PluralMessage("That is the {digits}.", "Those are {digits}.", count, digits=listed)


def only_in(digits: list[str], broken: bool) -> Message:
    """`digits` are all that is left to make up a count of right digits."""
    count, listed = len(digits), all_of(digits)
    if not broken:
        return PluralMessage("Only the {digits} can be in.", "Only {digits} can be in.", count, digits=listed)
    if not digits:
        return Message("But now none of them can be in.")
    return PluralMessage(
        "But now only the {digits} can be in.", "But now only {digits} can be in.", count, digits=listed
    )


def only_in_place(digits: list[str], broken: bool) -> Message:
    if broken:
        return only_these(digits)
    return PluralMessage(
        "Only the {digits} can still be.",
        "Only {digits} can still be.",
        len(digits),
        digits=all_of(digits),
    )


def which_are_in_place(inference: Inference) -> Message:
    """A row's bulls within a "suppose", with their places, which saves a line that would repeat them."""
    constraint, premises = inference.constraint, inference.premises
    if constraint.caps_right:
        return PluralMessage(
            "That is the {digits}, not {others}.",
            "Those are {digits}, not {others}.",
            premises.bit_count(),
            digits=all_of(each_digit_in(premises)),
            others=any_of(map(with_place, claims_in(inference.conclusions))),
        )
    left = claims_in(deny(constraint.claims & ~premises))
    return PluralMessage(
        "It can only be the {digits}.",
        "They can only be {digits}.",
        len(left),
        digits=all_of(map(with_place, left)),
    )


def only_these(digits: list[str]) -> Message:
    """`digits` are too few for the count that was just stated."""
    if not digits:
        return Message("But none is left.")
    return PluralMessage(
        "But only the {digits} is left.",
        "But only {digits} are left.",
        len(digits),
        digits=all_of(digits),
    )


def toward_group(inference: Inference) -> Message | None:
    """The subtraction that leads from a count to a group, if some of its digits are known to be in."""
    if not (digits := each_digit_in(inference.premises & AFFIRMATIONS)):
        return None
    whole = _right_count(inference.constraint)
    return Message(
        "Besides {digits}, that leaves {whole} − {taken} = {rest}.",
        digits=all_of(digits),
        whole=whole,
        taken=len(digits),
        rest=whole - len(digits),
    )


def only_choice(inference: Inference) -> Message:
    """The sentence for a position that has one digit left, or a digit that has one position left."""
    example = claims_in(inference.constraint.claims)[-1]
    if not inference.conclusions:
        if inference.constraint.topic == "place":
            return Message("But then no digit can be {place}.", place=PLACES[example.position or 0])
        return Message("But that leaves no place for the {digit}.", digit=example.digit)
    (claim,) = claims_in(inference.conclusions)
    if claim.position is None:
        return Message("That leaves no place for the {digit}, so it is out.", digit=claim.digit)
    slots = {"digit": claim.digit, "place": PLACES[claim.position]}
    if inference.constraint.topic == "place":
        return Message("Then only the {digit} can be {place}.", **slots)
    return Message("Then the {digit} can only be {place}.", **slots)


def _right_count(constraint: Constraint) -> int:
    return constraint.at_most if constraint.caps_right else constraint.claims.bit_count() - constraint.at_most
