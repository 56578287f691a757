"""Taking a seat, and moving it to another device."""

from dataclasses import replace

from bullcow.core.errors import IllegalMove, NotAllowed, NotFound, Refusal
from bullcow.core.match.state import Match, Seat
from bullcow.core.text import MAX_NAME_LENGTH, name_key, read_name

TICKET_SECONDS = 3600


def add_seat(match: Match, player: str | None, name: str, first_number: int = 1) -> Match:
    require_unseated(match, player)
    number = match.seats[-1].number + 1 if match.seats else first_number
    return replace(match, seats=(*match.seats, Seat(number, player, free_name(match, number, name))))


def require_unseated(match: Match, player: str | None) -> None:
    if seat := match.seat_of(player):
        raise was_removed() if seat.removed else IllegalMove("seated", "You have a seat here already.")


def was_removed() -> Refusal:
    return NotAllowed("removed", "The host has removed you from this room.")


def free_name(match: Match, number: int, wanted: str) -> str:
    """The name for seat `number`. A second Sam becomes "Sam 2", so that a ranking can be read."""
    name = stem = read_name(wanted) or (f"Player {number}" if number else "Host")
    taken = {name_key(seat.name) for seat in match.seats if seat.number != number and not seat.removed}
    count = 1
    while name_key(name) in taken:
        count += 1
        name = f"{stem[: MAX_NAME_LENGTH - len(str(count)) - 1]} {count}"
    return name


def take_seat(match: Match, player: str, ticket: str, at: int) -> Match:
    for seat in match.seats:
        if seat.ticket == ticket and not seat.removed and at - seat.ticket_at <= TICKET_SECONDS:
            if seat.player != player:
                require_unseated(match, player)
            return match.with_seat(seat.number, player=player, ticket=None)
    raise NotFound("unknown_ticket", "This link has been used or has expired. Make a new one.")
