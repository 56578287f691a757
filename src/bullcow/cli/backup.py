"""`bullcow backup`."""

import click

from bullcow.core.text import plain
from bullcow.terminal.io.output import print_result


@click.command()
@click.argument("file")
@click.option(
    "--database",
    metavar="URL",
    envvar="BULLCOW_DATABASE",
    help="The SQLite file to copy. Default: BULLCOW_DATABASE, or the one in your data folder.",
)
def backup(file: str, database: str | None) -> None:
    """Copy the database to FILE, even while people play."""
    from bullcow.store.databases.backup import back_up

    source = back_up(database, file)
    print_result(f"Saved a checked copy of {plain(str(source))} as {plain(file)}.")
