"""`bullcow solve`."""

import sys

import click

from bullcow.cli.failures import WRONG_SCORE
from bullcow.cli.options import AskedRules, rules_options


@click.command()
@rules_options()
def solve(asked: AskedRules) -> None:
    """Let the computer find your number.

    Score each guess as "1 1", "1B 1C", "D2 O1", "1A1B" or in any other way that check reads. "guess 1234"
    puts a guess of your own, and "change 2 0B 1C" corrects row 2. The exit status is 1 if you leave while
    the scores contradict each other.
    """
    rules = asked.rules
    from bullcow.terminal.tools.solve import guess_their_number

    if guess_their_number(rules).contradiction:
        sys.exit(WRONG_SCORE)
