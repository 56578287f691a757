"""What is asked of a new move, beyond the rules in `apply`.

Loading a match does not come here, so any of this can change without making a saved move illegal.
"""

from bullcow.core.errors import IllegalMove, NotAllowed, Refusal
from bullcow.core.match import duel, moves
from bullcow.core.match.apply import apply
from bullcow.core.match.outcome import is_finished, stage
from bullcow.core.match.seats import guest_of, unknown_ticket
from bullcow.core.match.state import Match
from bullcow.core.message import Message

CALL_OFF_SECONDS = 24 * 3600
TICKET_SECONDS = 3600
MAX_SEATS = 200


def play(match: Match, move: moves.Move, now: int) -> Match:
    """The match after a new move. Raises a `Refusal` if the move is illegal or not allowed."""
    if refusal := _objection(match, move, now):
        raise refusal
    return apply(match, move, now)


def allows_hints(match: Match) -> bool:
    is_alone = match.setup.mode == "solo" and not match.setup.by_link
    return is_alone or any(seat.level for seat in match.seats)


def allows_call_off(match: Match, now: int) -> bool:
    """A duel can be called off after a day without a move, or at any time before a rival has come."""
    if match.setup.mode != "duel":
        return False
    current = stage("duel", match.round)
    return current == "waiting" or (current == "playing" and now - match.moved_at >= CALL_OFF_SECONDS)


def why_closed(match: Match, player: str | None) -> Refusal | None:
    """Why a newcomer cannot take a seat, if they cannot."""
    finished = is_finished(match)
    if match.setup.mode == "solo":
        return IllegalMove("full", Message("This match is full.")) if match.seats else None
    if match.setup.mode == "duel":
        is_for_guest = match.setup.one_device and match.seats and player != guest_of(match.host.player or "")
        if len(match.seats) == 2 or is_for_guest:
            return IllegalMove("full", Message("This duel has its two players already."))
        return IllegalMove("finished", Message("This duel was called off.")) if finished else None
    if refusal := _why_full(match):
        return refusal
    if match.locked:
        return IllegalMove("locked", Message("The host has locked this room."))
    if finished and not match.setup.lobby:
        return IllegalMove(
            "finished", Message("This round is over. You can join if the host starts another.")
        )
    return None


def _why_full(match: Match) -> Refusal | None:
    if sum(not seat.removed for seat in match.seats) < MAX_SEATS:
        return None
    return IllegalMove("full", Message("This room is full: it has {seats} seats.", seats=MAX_SEATS))


def _objection(match: Match, move: moves.Move, now: int) -> Refusal | None:
    match move:
        case moves.Join():
            return why_closed(match, move.player)
        case moves.LetBackIn():
            return _why_full(match)
        case moves.Guess() if duel.waits_for_turn(match, move.seat):
            rival = match.seats[2 - move.seat].name
            return IllegalMove("not_your_turn", Message("It is {name}’s turn.", name=rival))
        case moves.TakeHint() if match.setup.by_link:
            return NotAllowed("hints_off", Message("Hints are off for a number that came by link."))
        case moves.TakeHint() if not allows_hints(match):
            return NotAllowed("hints_off", Message("Hints are off in a match against people."))
        case moves.CallOff() if match.setup.mode == "duel" and not allows_call_off(match, now):
            if stage("duel", match.round) == "playing":
                return IllegalMove(
                    "too_soon", Message("A duel can be called off once it has stood still for a day.")
                )
        case moves.TakeSeat():
            if any(s.ticket == move.ticket and now - s.ticket_at > TICKET_SECONDS for s in match.seats):
                return unknown_ticket()
    return None
