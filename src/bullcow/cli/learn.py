"""`bullcow learn`."""

import click


@click.command()
@click.argument("lesson", required=False)
def learn(lesson: str | None) -> None:
    """Take short lessons in reasoning, with drills.

    LESSON is a lesson's number or name. Without it, choose from the list.
    """
    from bullcow.terminal.tools.learn import learn

    learn(lesson)
