"""`bullcow join`."""

import click

from bullcow.cli.options import name_option


@click.command()
@click.argument("link")
@click.option("--server", metavar="URL", help="The server that a room code belongs to.")
@name_option
def join(link: str, server: str | None, player: str) -> None:
    """Join a duel or a party, or come back to one.

    LINK is an invitation, a room code, a link that moves a seat here, or your private link from another
    device. A server's address alone lists your matches there. Piped, the first line of a new duel is your
    secret, and a blank line draws one.
    """
    from bullcow.core.names import read_name

    player = read_name(player)
    from bullcow.terminal.remote.rooms import join_room

    join_room(link, server, player)
