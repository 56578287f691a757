"""The day's number in a terminal."""

from datetime import date

from bullcow.core.steps import finish
from bullcow.core.text import plural
from bullcow.service.daily import RULES, Day, read_date
from bullcow.service.players import TERMINAL
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import interactive, note, say, strong, symbol, warn
from bullcow.terminal.play.local import Table
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.render.score_sheet import heading


def play_daily(text: str | None) -> None:
    today = date.today()
    day = today if text is None else read_date(text)
    with open_services() as services:
        before = finish(services.daily.standing(TERMINAL, day, today))
        note(f"{strong(f'The number for {day}')}{'' if day == today else ', as practice'}. {heading(RULES)}")
        for other in before.unfinished:
            note(f"Your game for {other} is unfinished: bullcow daily --date {other}")
        if before.first:
            _show_result(before)
            if interactive() and not confirm("Play it again, without it counting?"):
                return
            note("That result stands. Guesses from here on are a replay, and do not count.")
        elif day > today:
            warn(
                f"{day} has not come yet. If you guess or give up now, that day cannot count towards "
                'your streak. Type "quit" to keep it for the day itself.'
            )
        game = services.daily.open(TERMINAL, day, today, allow_future=True)
        if Table(services, game).play() and not before.first:
            _show_result(finish(services.daily.standing(TERMINAL, day, date.today())))


def _show_result(day: Day) -> None:
    if day.share:
        marks = str.maketrans({"●": symbol("●", "*"), "○": symbol("○", "o"), "·": symbol("·", ".")})
        note("\nTo share:")
        say(day.share.translate(marks))
        note(f"\nStreak: {plural(day.streak, 'day')}.")
