"""`bullcow duel`."""

from typing import TYPE_CHECKING

import click

from bullcow.cli.options import AskedRules, rules_options

if TYPE_CHECKING:
    from bullcow.core.match.modes import Level


@click.command()
@rules_options()
@click.option(
    "--computer",
    "level",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Play the computer at this level.",
)
@click.option("--server", metavar="URL", help="Play someone elsewhere: get an invitation from this server.")
@click.option(
    "--name", "players", multiple=True, metavar="NAME", help="Your name. At one keyboard, give it twice."
)
@click.option("--new", is_flag=True, help="Start another duel, and keep the unfinished one.")
@click.option("--turns", is_flag=True, help="With --server: take turns, as on paper.")
def duel(
    asked: AskedRules,
    level: "Level | None",
    server: str | None,
    players: tuple[str, ...],
    new: bool,
    turns: bool,
) -> None:
    """Set a number for a rival, and race to find theirs.

    Fewer guesses wins. Without --computer or --server, two people share this keyboard. Secrets are typed
    hidden; piped, each is a line, and a blank line draws one.
    """
    from bullcow.core.names import read_name

    rules, names = asked.rules, [read_name(player) for player in players]
    if level and server is not None:
        raise click.UsageError("Choose --computer or --server: the computer plays without a server.")
    if turns and server is None:
        raise click.UsageError("--turns goes with --server. Here, players always take turns.")
    if len(names) > (1 if level or server is not None else 2):
        raise click.UsageError("Give --name once for each player at this keyboard.")
    if server is None:
        from bullcow.terminal.play.duel import play_duel

        play_duel(rules, names, level, new)
    else:
        from bullcow.terminal.remote.rooms import open_room

        open_room(server, "duel", rules, names[0] if names else "", turns=turns)
