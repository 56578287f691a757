"""What a player who has been away from a duel would want to be told."""

from dataclasses import dataclass

from bullcow.core.match.duel import whose_turn
from bullcow.core.match.outcome import stage
from bullcow.core.match.state import Match, Seat
from bullcow.core.message import Message


@dataclass(frozen=True, slots=True)
class News:
    text: str
    is_your_turn: bool  # News of a turn stands until the player moves; other news, until they look.


def news_for(match: Match, seat: Seat) -> News | None:
    setup, round = match.setup, match.round
    if setup.mode != "duel" or len(match.seats) < 2 or setup.one_device:
        return None
    rival = match.seats[2 - seat.number]
    if rival.level:
        return None
    name, is_finished = rival.name, stage("duel", round) == "finished"
    if setup.turns and not is_finished and whose_turn(match) == seat.number:
        return News(Message("It is your turn against {name}.", name=name), is_your_turn=True)
    if match.last_mover != rival.number:
        return None
    if rival.number in round.offers:
        text = Message("{name} offers a rematch.", name=name)
    elif is_finished:
        text = Message("Your duel with {name} has ended.", name=name)
    elif round.boards[rival.number].clues or round.boards[rival.number].status != "playing":
        text = Message("{name} has moved.", name=name)
    elif len(match.rounds) > 1:
        text = Message("{name} has accepted your rematch.", name=name)
    else:
        text = Message("{name} has joined your duel.", name=name)
    return News(text, is_your_turn=False)
