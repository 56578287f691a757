"""`bullcow play`."""

import click

from bullcow.cli.options import AskedRules, rules_options


@click.command()
@rules_options()
@click.option("--seed", metavar="TEXT", help="The same text gives everyone the same secret.")
@click.option("--new", is_flag=True, help="Start another game, and keep the unfinished one.")
@click.option(
    "--strict", is_flag=True, help="Refuse a guess that contradicts a row. A refusal counts as help."
)
def play(asked: AskedRules, seed: str | None, new: bool, strict: bool) -> None:
    """Find the computer's number.

    An unfinished game with the same rules and seed is resumed. Type "help" in the game for more.
    """
    rules = asked.rules
    from bullcow.terminal.play.solo import play_solo
    from bullcow.terminal.remote.news import look_for_news

    play_solo(rules, seed=seed, new=new, is_strict=strict, on_start=lambda game: look_for_news(game.post))
