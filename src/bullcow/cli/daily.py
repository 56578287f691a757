"""`bullcow daily`."""

import click


@click.command()
@click.option(
    "--date", "day", metavar="YYYY-MM-DD", help="Practise on another day's number, or see its result."
)
def daily(day: str | None) -> None:
    """Find the day's number, the same for everyone.

    Your first attempt on the day itself counts towards a streak.
    """
    from bullcow.terminal.play.daily import play_daily

    play_daily(day)
