"""How often a digit appears, from a row that holds it more than once.

A constraint treats "1 is in" and "1 appears twice" as unrelated, so alone it learns nothing from 1111.
"""

from collections.abc import Iterator

from bullcow.coach.logic.claims import REPETITIONS, claims_in, deny, held, possible_digits
from bullcow.coach.logic.constraints import Constraint
from bullcow.coach.logic.suppositions import Inference
from bullcow.core.rules import Rules


def bounds_from(row: Constraint, known: int, rules: Rules) -> Iterator[Inference]:
    """`row` caps a row's right digits. What its other digits do not supply, a repeated one must."""
    for digit in dict.fromkeys(claim.digit for claim in claims_in(row.claims & REPETITIONS)):
        others = row.claims & ~possible_digits(rules, digit)
        copies = row.claims.bit_count() - others.bit_count()
        right, wrong = others & known, deny(others) & known
        least, most = row.at_most - others.bit_count() + wrong.bit_count(), row.at_most - right.bit_count()
        # The constraints themselves notice when all of the copies are right, or none.
        floor = held(least, digit) if 0 < least < copies else 0
        ceiling = deny(held(most + 1, digit)) if 0 < most < copies else 0
        bounds = [(wrong | right, floor | ceiling)] if least == most else [(wrong, floor), (right, ceiling)]
        for premises, conclusions in bounds:
            if conclusions & ~known:
                yield Inference(row._replace(repeated=digit), premises, conclusions)
