"""Telling a player what the others have done, from one view to the next."""

from collections.abc import Iterator
from dataclasses import replace

from bullcow.core.match.view import Guesser, View
from bullcow.core.message import ContextMessage, Message, PluralMessage, sentences, with_commas
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import accent, bold, print_info, print_result
from bullcow.terminal.render.score_sheet import ScoreSheet


def before_any_move(view: View) -> View:
    """A view of the same round with no moves, against which all that has happened is new."""
    seats = (replace(seat, status="playing", clues=(), offers_rematch=False) for seat in view.seats)
    return replace(view, status="waiting", seats=tuple(seats), called_off=False)


def names_by_seat(view: View) -> dict[int, str]:
    """The names of the guessers and the setter."""
    setter = [view.room.setter] if view.room and view.room.setter else []
    return dict(sorted([(p.seat, p.name) for p in setter] + [(p.seat, p.name) for p in view.seats]))


def room_changes(before: View, after: View) -> Iterator[Message]:
    old, new = names_by_seat(before), names_by_seat(after)
    for seat, name in new.items():
        if seat not in old:
            yield Message("{name} has joined.", name=name)
        elif name != old[seat] and _is_you(after, seat):
            yield Message("You are now called {name}.", name=name)
        elif name != old[seat]:
            yield Message("{old_name} is now called {name}.", old_name=old[seat], name=name)
    yield from (Message("{name} was removed.", name=name) for seat, name in old.items() if seat not in new)
    if before.room and after.room:
        locked, hidden = after.room.locked, after.room.ranking_hidden
        if locked != before.room.locked:
            yield Message("The room is locked.") if locked else Message("The room is open again.")
        if hidden != before.room.ranking_hidden:
            yield Message("The ranking is hidden.") if hidden else Message("The ranking is shown.")


def print_rivals_moves(before: View, after: View, sheet: ScoreSheet) -> None:
    """Print the others' moves within one round, and the round's result if it has just ended."""
    earlier = {seat.seat: seat for seat in before.seats}
    rivals = [(earlier.get(s.seat), s) for s in after.seats if not _is_you(after, s.seat)]
    # The end of a race opens every board at once, and all those rows would bury the ranking.
    skip_rows = after.mode == "race" and after.status == "finished"
    for old, seat in rivals:
        known = len(old.clues or ()) if old else 0
        for number, row in enumerate(() if skip_rows else (seat.clues or ())[known:], known + 1):
            print_info(sheet.rival_row(seat.name, number, row.clue))
        if seat.status != (old.status if old else "playing"):
            if seat.status == "gave_up":
                print_info(Message("{name} gave up.", name=seat.name))
            elif after.mode != "together":
                print_info(_found_the_number(seat))
    print_result_if_new(before, after)
    for old, seat in rivals:
        if seat.offers_rematch and not (old and old.offers_rematch):
            print_info(
                Message(
                    '{name} offers a rematch. Type "{rematch}" to accept.', name=seat.name, rematch="rematch"
                )
            )


def print_result_if_new(before: View, after: View) -> None:
    if after.status == "finished" and before.status != "finished":
        print_info()
        print_result(*_result(after))


def running_score(view: View) -> Message:
    wins = (ContextMessage("running score", "{name} {wins}", name=s.name, wins=s.wins) for s in view.seats)
    return Message("Score: {wins}.", wins=with_commas(wins))


def ranking(view: View) -> Iterator[str]:
    """A line for each guesser, the placed ones first."""
    for seat in sorted(view.seats, key=lambda seat: (seat.place is None, seat.place or 0)):
        place = f"{seat.place}." if seat.place else ""
        yield f"{place:>4} {translated(_standing(view, seat))}"


def name_with_seat(name: str, seat: int) -> Message:
    return Message("{name} (#{seat})", name=name, seat=seat)


def _result(view: View) -> Iterator[str]:
    if view.room:
        secret = view.room.secret
        yield sentences(
            Message("Round {round} is over.", round=view.round),
            Message("The secret was {secret}.", secret=bold(secret)) if secret else None,
        )
        if view.mode == "race" and secret:
            yield from ranking(view)
    elif view.called_off:
        yield Message("The duel was called off.")
    else:
        yield sentences(accent(bold(_duel_verdict(view))), running_score(view))


def _duel_verdict(view: View) -> Message:
    winners = [seat for seat in view.seats if seat.place == 1]
    if len(winners) != 1:
        return Message("It is a draw.")
    if _is_you(view, winners[0].seat):
        return Message("You win!")
    return Message("{name} wins.", name=winners[0].name)


def _found_the_number(seat: Guesser) -> Message:
    if seat.guesses is None:
        return Message("{name} found the number.", name=seat.name)
    return PluralMessage(
        "{name} found the number in {count} guess.",
        "{name} found the number in {count} guesses.",
        seat.guesses,
        name=seat.name,
    )


def _standing(view: View, seat: Guesser) -> Message:
    player = name_with_seat(seat.name, seat.seat)
    if _is_you(view, seat.seat):
        player = Message("{name} (#{seat}, you)", name=seat.name, seat=seat.seat)
    # On a shared board the win is everyone's, so only each one's guesses are counted.
    solved = seat.status == "solved" and view.mode != "together"
    if seat.status == "gave_up":
        return Message("{player} gave up", player=player)
    if seat.guesses is None:
        return Message("{player} found the number", player=player) if solved else player
    if solved:
        return PluralMessage(
            "{player} found the number in {count} guess",
            "{player} found the number in {count} guesses",
            seat.guesses,
            player=player,
        )
    return PluralMessage(
        "{player} made {count} guess", "{player} made {count} guesses", seat.guesses, player=player
    )


def _is_you(view: View, seat: int) -> bool:
    return view.you is not None and view.you.seat == seat
