"""`bullcow puzzle`."""

from typing import TYPE_CHECKING

import click

from bullcow.cli.options import AskedRules, json_option, rules_options

if TYPE_CHECKING:
    from bullcow.coach.puzzles.levels import SheetLevel
    from bullcow.terminal.render.worksheet import Answers


@click.command()
@rules_options()
@click.option("--seed", metavar="TEXT", help="The same text gives the same puzzle, within one release.")
@click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard", "mixed"], case_sensitive=False),
    default="easy",
    help="The hardest argument needed. A mixed sheet runs from easy to hard. Default: easy.",
)
@click.option("--link", metavar="URL", help="Open the puzzle that this link carries.")
@click.option("--sheet", type=click.IntRange(1, 30), metavar="N", help="Print a worksheet of N puzzles.")
@click.option(
    "--answers",
    type=click.Choice(["none", "key", "solutions"], case_sensitive=False),
    help="What follows a worksheet, on a new page. Default: solutions.",
)
@json_option
def puzzle(
    asked: AskedRules,
    seed: str | None,
    level: "SheetLevel",
    link: str | None,
    sheet: int | None,
    answers: "Answers | None",
    as_json: bool,
) -> None:
    """Find the one number that fits a few clues.

    Puzzles have 3 to 6 digits.
    """
    if sheet and (link or as_json):
        raise click.UsageError("--sheet goes with neither --link nor --json.")
    if link and (not asked.is_empty or seed):
        raise click.UsageError(
            "A link is a whole puzzle, so it takes no --rules, --digits, --symbols or --seed."
        )
    rules = asked.rules
    from bullcow.coach.puzzles.puzzle import new_puzzle, read_link
    from bullcow.terminal.tools import puzzle as puzzle_tool

    if sheet:
        puzzle_tool.print_new_sheet(rules, level, sheet, seed, answers or "solutions")
    elif answers or level == "mixed":
        raise click.UsageError("--answers and --level mixed go with --sheet.")
    else:
        chosen = read_link(link) if link else new_puzzle(rules, level, seed)
        if as_json:
            puzzle_tool.print_puzzle_as_json(chosen)
        else:
            puzzle_tool.play_puzzle(chosen)
