"""`bullcow strategy`."""

import click

from bullcow.cli.options import chosen_rules, rules_options


@click.command()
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
def strategy(name: str | None, digits: int | None, exact: bool, tree_name: str | None, as_json: bool) -> None:
    """Show how the solver does against every secret."""
    from pathlib import Path

    rules, tree = chosen_rules(name, digits), None if tree_name is None else Path(tree_name)
    # Refused now, rather than after minutes of work.
    if tree and (tree.is_dir() or not tree.parent.is_dir()):
        raise click.BadParameter("Name a file in a folder that exists.", param_hint="'--tree'")
    from bullcow.terminal.tools.strategy import show_strategy

    show_strategy(rules, exact=exact, tree_file=tree, as_json=as_json)
