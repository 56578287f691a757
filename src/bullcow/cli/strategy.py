"""`bullcow strategy`."""

import click

from bullcow.cli.options import AskedRules, rules_options


@click.command()
@click.argument("player", metavar="[MODULE:FUNCTION]", required=False)
@rules_options()
@click.option("--exact", is_flag=True, help="Search for the least total and prove it, without a book.")
@click.option(
    "--tree",
    "tree_name",
    type=click.Path(dir_okay=False, readable=False, writable=True),
    metavar="FILE",
    help="Write every guess of the strategy to this file.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def strategy(
    player: str | None, asked: AskedRules, exact: bool, tree_name: str | None, as_json: bool
) -> None:
    """Show how the solver does against every secret.

    Or a strategy of your own: a function of the rules and the clues, in a module of this folder.
    """
    if player and exact:
        raise click.UsageError("--exact finds a strategy of its own, so it takes no MODULE:FUNCTION.")
    from pathlib import Path

    rules, tree = asked.rules, None if tree_name is None else Path(tree_name)
    # A bad path is refused now, rather than after minutes of work.
    if tree and (tree.is_dir() or not tree.parent.is_dir()):
        raise click.BadParameter("Name a file in a folder that exists.", param_hint="'--tree'")
    from bullcow.terminal.tools.strategy import show_strategy

    show_strategy(rules, player, exact=exact, tree_file=tree, as_json=as_json)
