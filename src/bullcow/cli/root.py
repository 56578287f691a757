"""The list of commands."""

from typing import Any

import click

from bullcow.cli.backup import backup
from bullcow.cli.daily import daily
from bullcow.cli.duel import duel
from bullcow.cli.failures import report_failures
from bullcow.cli.history import export, forget, import_, stats
from bullcow.cli.join import join
from bullcow.cli.learn import learn
from bullcow.cli.options import language_option
from bullcow.cli.paper import check, hint, review
from bullcow.cli.party import party
from bullcow.cli.play import play
from bullcow.cli.puzzle import puzzle
from bullcow.cli.referee import referee
from bullcow.cli.serve import serve
from bullcow.cli.solve import solve
from bullcow.cli.strategy import strategy

_COMMANDS = {
    "Play": [play, daily, puzzle, learn],
    "With other people": [duel, party, join, referee],
    "The coach": [hint, check, review],
    "The solver": [solve, strategy],
    "Your history": [stats, export, import_, forget],
    "Hosting": [serve, backup],
}


class _Root(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Without a command, play: `bullcow --digits 5` is `bullcow play --digits 5`."""
        play_options = {name for option in play.params for name in option.opts}
        rest = _after_language(args)
        if not rest or rest[0].partition("=")[0] in play_options:
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))  # One width makes all the groups line up.
        for heading, commands in _COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{each.name:{width}}", each.get_short_help_str(formatter.width)) for each in commands]
                )

    def invoke(self, ctx: click.Context) -> Any:
        with report_failures():
            return super().invoke(ctx)


def _after_language(args: list[str]) -> list[str]:
    """The arguments after a leading `--lang`, which may stand before any command."""
    name, equals, _ = args[0].partition("=") if args else ("", "", "")
    return args[1 if equals else 2 :] if name == "--lang" else args


@language_option
@click.group(
    cls=_Root,
    commands=[language_option(each) for commands in _COMMANDS.values() for each in commands],
    subcommand_metavar="[COMMAND] [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="bullcow", message="%(prog)s %(version)s")
def root() -> None:
    """Bulls and Cows: find the secret number. Without a command, play.

    Games are saved in your data folder, or in BULLCOW_HOME if that is set.
    """
