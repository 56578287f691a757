"""`bullcow referee`."""

import click

from bullcow.cli.options import AskedRules, rules_options


@click.command()
@click.argument("secret", required=False)
@rules_options("conventional, or classic if the secret starts with 0", "as many as the secret has")
def referee(secret: str | None, asked: AskedRules) -> None:
    """Score guesses for people playing on paper.

    Without SECRET, it is asked for and not shown; piped, it is the first line. -1 quits.
    """
    from bullcow.terminal.tools.referee import keep_score

    keep_score(secret, *asked)
