"""`bullcow stats`, `export`, `import` and `forget`."""

from typing import BinaryIO

import click

from bullcow.cli.options import json_option
from bullcow.core.message import Message
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import is_interactive


@click.command()
@click.option("--games", is_flag=True, help='List your past games, numbered for "review --game".')
@click.option("--trend", is_flag=True, help="Chart whether you are improving.")
@json_option
def stats(games: bool, trend: bool, as_json: bool) -> None:
    """Show your history, beside the solver's play."""
    if games and as_json:
        raise click.UsageError('For your games as JSON, use "bullcow export -".')
    if trend and (games or as_json):
        raise click.UsageError("--trend goes with neither --games nor --json.")
    from bullcow.terminal.tools import history

    if trend:
        history.show_trend()
    elif games:
        history.list_games()
    else:
        history.show_stats(as_json)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
def export(file: str) -> None:
    """Write your past games to FILE, to move them."""
    from bullcow.terminal.tools.history import export_to

    export_to(file)


@click.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: BinaryIO) -> None:
    """Add the games in an exported FILE to your history.

    Games that are here already are brought up to date.
    """
    from bullcow.terminal.tools.history import import_from

    import_from(file)


@click.command()
@click.option("--yes", is_flag=True, help="Do not ask.")
def forget(yes: bool) -> None:
    """Delete your history.

    Games in progress stay. A match with other people stays until they delete it too.
    """
    if not yes and not is_interactive():
        raise click.UsageError(
            "This deletes all your past games. To go ahead without being asked, add --yes."
        )
    question = Message("Delete all your past games? This cannot be undone.")
    if not (yes or click.confirm(translated(question))):
        return
    from bullcow.terminal.tools.history import forget_all

    forget_all()
