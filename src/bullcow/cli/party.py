"""`bullcow party`."""

from typing import Literal

import click

from bullcow.cli.options import AskedRules, name_option, rules_options


@click.command()
@click.option("--server", required=True, metavar="URL", help='The address that "bullcow serve" printed.')
@rules_options()
@click.option(
    "--mode",
    type=click.Choice(["race", "together"], case_sensitive=False),
    default="race",
    help="A board each, or one for all. Default: race.",
)
@click.option(
    "--setter",
    type=click.Choice(["me", "computer"], case_sensitive=False),
    default="me",
    help="Who sets the first number. If the computer does, you guess too. Default: me.",
)
@click.option("--lobby", is_flag=True, help='Let nobody guess until you type "start".')
@name_option
def party(
    server: str,
    asked: AskedRules,
    mode: Literal["race", "together"],
    setter: str,
    lobby: bool,
    player: str,
) -> None:
    """Host a room where many guess one number.

    Others join from a browser or with "bullcow join". Type "help" in the room for what a host can do.
    """
    from bullcow.core.names import read_name

    rules, player = asked.rules, read_name(player)
    from bullcow.terminal.remote.rooms import open_room

    open_room(server, mode, rules, player, sets_secret=setter == "me", lobby=lobby)
