"""Taking a seat, and moving it to another device."""

from collections.abc import Sequence
from dataclasses import replace

from bullcow.core.errors import IllegalMove, NotAllowed, NotFound, Refusal
from bullcow.core.match.state import Match, Seat
from bullcow.core.message import ContextMessage, Message
from bullcow.core.names import name_key, tidy_name, unused_name


def guest_of(player: str) -> str:
    """The id of the guest in a duel at `player`'s device. A guest needs no token of their own."""
    return f"{player}-guest"


def id_in(match: Match, ids: Sequence[str]) -> str:
    """The one of a player's ids that acts in the match.

    Where several have a seat, the host's is kept, and then the first that was not removed.
    """
    if len(ids) == 1:
        return ids[0]
    seats = {each: seat for each in ids if (seat := match.seat_of(each))}
    if seats:
        return min(seats, key=lambda each: (seats[each] is not match.host, seats[each].removed))
    # An id without a seat still matters if its seat has moved away, or if the second seat waits for it.
    known = {guest_of(match.host.player or ""), *(each for s in match.seats for each in s.former_players)}
    return next((each for each in ids if each in known), ids[0])


def add_seat(match: Match, player: str | None, name: str, first_number: int = 1) -> Match:
    require_unseated(match, player)
    number = match.seats[-1].number + 1 if match.seats else first_number
    return replace(match, seats=(*match.seats, Seat(number, player, free_name(match, number, name))))


def require_unseated(match: Match, player: str | None) -> None:
    if seat := match.seat_of(player):
        raise (
            was_removed() if seat.removed else IllegalMove("seated", Message("You have a seat here already."))
        )


def was_removed() -> Refusal:
    return NotAllowed("removed", Message("The host has removed you from this room."))


def default_name(number: int) -> Message:
    if number:
        return ContextMessage("player's name", "Player {number}", number=number)
    return ContextMessage("player's name", "Host")


def free_name(match: Match, number: int, wanted: str) -> str:
    """The name for seat `number`, whose player asked for `wanted`."""
    return numbered_name(match, number, tidy_name(wanted) or default_name(number))


def numbered_name(match: Match, number: int, stem: str) -> str:
    """A second Sam becomes "Sam 2", even if the first was removed, so that results can be read."""
    return unused_name(stem, {name_key(seat.name) for seat in match.seats if seat.number != number})


def take_seat(match: Match, player: str, ticket: str) -> Match:
    for seat in match.seats:
        if seat.ticket == ticket and not seat.removed:
            if seat.player != player:
                require_unseated(match, player)
            former = tuple(each for each in (*seat.former_players, seat.player) if each and each != player)
            return match.with_seat(
                seat.number, player=player, ticket=None, used_ticket=ticket, former_players=former
            )
    raise unknown_ticket()


def unknown_ticket() -> Refusal:
    return NotFound("unknown_ticket", Message("This link has been used or has expired. Make a new one."))
