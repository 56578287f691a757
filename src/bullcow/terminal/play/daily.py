"""The day's number in a terminal."""

from datetime import date

from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.steps import finish
from bullcow.service.play.daily import RULES, Day, read_date
from bullcow.service.players import TERMINAL
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import (
    bold,
    is_interactive,
    print_info,
    print_result,
    print_warning,
    unbroken,
)
from bullcow.terminal.play.local import LocalSession
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.play.solo import HOW_TO_PLAY
from bullcow.terminal.render.score_sheet import heading


def play_daily(typed_date: str | None) -> None:
    today = date.today()
    day = today if typed_date is None else read_date(typed_date)
    with open_services() as services:
        before = finish(services.daily.standing(TERMINAL, day, today))
        print_info(sentences(bold(_title(day, today)), heading(RULES)))
        for other in before.unfinished:
            command = unbroken(f"bullcow daily --date {other}")
            print_info(Message("Your game for {date} is unfinished: {command}", date=other, command=command))
        if before.first:
            _print_share_text(before)
            if is_interactive() and not confirm(Message("Play it again, without it counting?")):
                return
            print_info(Message("That result stands. Guesses from here on are a replay, and do not count."))
        elif day > today:
            print_warning(
                Message(
                    "{date} has not come yet. If you guess or give up now, that day cannot count towards "
                    'your streak. Type "{quit}" to keep it for the day itself.',
                    date=day,
                    quit="quit",
                )
            )
        if is_interactive():
            print_info(HOW_TO_PLAY, "")
        view = services.daily.open(TERMINAL, day, today, allow_future=True)
        if LocalSession(services, view).play() and not before.first:
            _print_share_text(finish(services.daily.standing(TERMINAL, day, date.today())))


def _title(day: date, today: date) -> Message:
    if day == today:
        return Message("The number for {date}.", date=day)
    return Message("The number for {date}, as practice.", date=day)


def _print_share_text(day: Day) -> None:
    if day.share:
        print_info("", Message("To share:"))
        print_result(*translated(day.share).split("\n"))  # Plain lines are never wrapped.
        print_info("", PluralMessage("Streak: {count} day.", "Streak: {count} days.", day.streak))
