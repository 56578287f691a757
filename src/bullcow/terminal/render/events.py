"""Telling a player what the others have done, from one view to the next."""

from collections.abc import Iterator
from dataclasses import replace

from bullcow.core.match.view import Guesser, View
from bullcow.core.text import plural
from bullcow.terminal.io.output import accent, note, say, strong
from bullcow.terminal.render.score_sheet import Sheet


def at_the_start(view: View) -> View:
    """The round of `view` before any move, so that all that has happened in it is news."""
    seats = (replace(seat, status="playing", clues=(), offers_rematch=False) for seat in view.seats)
    return replace(view, status="waiting", seats=tuple(seats), called_off=False)


def people(view: View) -> dict[int, str]:
    """Everyone's name by seat, the setter's too."""
    setter = [view.room.setter] if view.room and view.room.setter else []
    return dict(sorted([(p.seat, p.name) for p in setter] + [(p.seat, p.name) for p in view.seats]))


def room_news(before: View, after: View) -> Iterator[str]:
    old, new = people(before), people(after)
    for seat, name in new.items():
        if seat not in old:
            yield f"{name} has joined."
        elif name != old[seat]:
            yield f"{'You are' if _is_you(after, seat) else f'{old[seat]} is'} now called {name}."
    yield from (f"{name} was removed." for seat, name in old.items() if seat not in new)
    if before.room and after.room:
        if after.room.locked != before.room.locked:
            yield "The room is locked." if after.room.locked else "The room is open again."
        if after.room.ranking_hidden != before.room.ranking_hidden:
            yield "The ranking is hidden." if after.room.ranking_hidden else "The ranking is shown."


def tell_moves(before: View, after: View, sheet: Sheet) -> None:
    """The others' moves within one round, and its result if they brought one."""
    earlier = {seat.seat: seat for seat in before.seats}
    rivals = [(earlier.get(s.seat), s) for s in after.seats if not _is_you(after, s.seat)]
    # The end of a race opens every board at once, which would bury the ranking.
    opened = after.mode == "race" and after.status == "finished"
    for old, seat in rivals:
        known = len(old.clues or ()) if old else 0
        for number, row in enumerate(() if opened else (seat.clues or ())[known:], known + 1):
            note(sheet.rival_row(seat.name, number, row.clue))
        if seat.status != (old.status if old else "playing"):
            if seat.status == "gave_up":
                note(f"{seat.name} gave up.")
            elif after.mode != "together":
                note(f"{seat.name} {_progress(seat)}.")
    if after.status == "finished" and before.status != "finished":
        note()
        for line in result(after):
            say(line)
    for old, seat in rivals:
        if seat.offers_rematch and not (old and old.offers_rematch):
            note(f'{seat.name} offers a rematch. Type "rematch" to accept.')


def result(view: View) -> Iterator[str]:
    if view.room:
        secret = f" The secret was {strong(view.room.secret)}." if view.room.secret else ""
        yield f"Round {view.round} is over.{secret}"
        if view.mode == "race" and view.room.secret:
            yield from ranking(view)
    elif view.called_off:
        yield "The duel was called off."
    else:
        winners = [seat for seat in view.seats if seat.place == 1]
        if len(winners) != 1:
            verdict = "It is a draw."
        else:
            verdict = "You win!" if _is_you(view, winners[0].seat) else f"{winners[0].name} wins."
        yield f"{accent(strong(verdict))} {running_score(view)}"


def running_score(view: View) -> str:
    return f"Score: {', '.join(f'{seat.name} {seat.wins}' for seat in view.seats)}."


def ranking(view: View) -> Iterator[str]:
    """A line for each guesser, the placed ones first."""
    for seat in sorted(view.seats, key=lambda seat: (seat.place is None, seat.place or 0)):
        place = f"{seat.place}." if seat.place else ""
        who = f"#{seat.seat}, you" if _is_you(view, seat.seat) else f"#{seat.seat}"
        progress = _progress(replace(seat, status="playing") if _shared_win(view, seat) else seat)
        yield f"{place:>4} {seat.name} ({who}) {progress}".rstrip()


def _shared_win(view: View, seat: Guesser) -> bool:
    return view.mode == "together" and seat.status == "solved"


def _progress(seat: Guesser) -> str:
    if seat.status == "gave_up":
        return "gave up"
    if seat.guesses is None:
        return "found the number" if seat.status == "solved" else ""
    return f"{'found the number in' if seat.status == 'solved' else 'made'} {plural(seat.guesses, 'guess')}"


def _is_you(view: View, seat: int) -> bool:
    return view.you is not None and view.you.seat == seat
