"""`bullcow check`, `hint` and `review`: the commands that read a written game."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

import click

from bullcow.cli.failures import WRONG_SCORE
from bullcow.cli.options import AskedRules, Command, json_option, rules_options
from bullcow.core.notation.names import NOTATIONS

if TYPE_CHECKING:
    from bullcow.coach.paper.verdict import Check
    from bullcow.terminal.tools.paper import Paper


def _reads_a_game(required: bool = True) -> Callable[[Command], Command]:
    file = click.argument("file", type=click.File("rb"), required=required)
    rules = rules_options("conventional, unless the text shows otherwise", "the length of the guesses")
    notation = click.option(
        "--notation",
        type=click.Choice(list(NOTATIONS), case_sensitive=False),
        metavar="NAME",
        help=f"For scores that read two ways: {', '.join(NOTATIONS)}.",
    )
    return lambda command: file(rules(notation(json_option(command))))


_player_option = click.option(
    "--player", metavar="NAME", help="Whose board, by name or number. Default: the first."
)


@click.command()
@_reads_a_game(required=False)
def check(file: BinaryIO | None, asked: AskedRules, notation: str | None, as_json: bool) -> None:
    """Find the slip in a game played on paper.

    FILE holds guesses with their scores, in any usual notation. Without it, paste the game.
    The exit status is 1 if some score is wrong.
    """
    from bullcow.terminal.tools import paper

    read = paper.read(file, *asked, notation)
    paper.report_check(read, as_json)
    if not all(board.consistent for board in read.boards):
        sys.exit(WRONG_SCORE)


@click.command()
@_reads_a_game()
@_player_option
@click.option("--all", "every_step", is_flag=True, help="Give every step, not only the next.")
def hint(
    file: BinaryIO,
    asked: AskedRules,
    notation: str | None,
    as_json: bool,
    player: str | None,
    every_step: bool,
) -> None:
    """Explain the next step in a written game, and suggest a guess."""
    from bullcow.terminal.tools import paper

    board = paper.one_board(paper.read(file, *asked, notation), player)
    _report(partial(paper.report_hint, every_step=every_step), board, as_json)


@click.command()
@_reads_a_game(required=False)
@_player_option
@click.option(
    "--game", type=click.IntRange(1), metavar="N", help='A past game, as "stats --games" numbers it.'
)
@click.option("--batch", is_flag=True, help="FILE is JSON Lines, a game to a line. So is the output.")
def review(
    file: BinaryIO | None,
    asked: AskedRules,
    notation: str | None,
    as_json: bool,
    player: str | None,
    game: int | None,
    batch: bool,
) -> None:
    """Look back over a game: its mistakes, skill and luck.

    Without a FILE, it takes the last game that you finished.
    """
    if batch:
        if file is None or game or notation or player:
            raise click.UsageError("--batch takes a FILE, or -, and no --game, --notation or --player.")
        from bullcow.terminal.tools.batch import review_batch

        review_batch(file, asked.rules)
        return
    if file is None and (not asked.is_empty or notation or player):
        raise click.UsageError(
            "The rules, --notation and --player describe a FILE. Name one, or leave them out."
        )
    if file and game:
        raise click.UsageError("Name a FILE or a --game, not both.")
    from bullcow.terminal.tools import paper

    read, outcome = (paper.read(file, *asked, notation), "") if file else paper.past_game(game or 1)
    _report(partial(paper.report_review, outcome=outcome), paper.one_board(read, player), as_json)


def _report(report: Callable[["Check", bool], None], paper: "Paper", as_json: bool) -> None:
    """If a score is wrong, that is shown in place of the report on the one board."""
    from bullcow.terminal.tools.paper import report_check

    if not paper.boards[0].consistent:
        report_check(paper, as_json)
        sys.exit(WRONG_SCORE)
    report(paper.boards[0], as_json)
