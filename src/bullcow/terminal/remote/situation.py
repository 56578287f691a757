"""Where a player stands in a room, read from their view, and how to tell them."""

from bullcow.core.match.view import View
from bullcow.core.message import Message, sentences
from bullcow.terminal.render.events import name_with_seat, names_by_seat


def is_host(view: View) -> bool:
    return bool(view.room and view.you and view.room.host.seat == view.you.seat)


def is_setter(view: View) -> bool:
    return bool(view.room and view.room.setter and view.you and view.room.setter.seat == view.you.seat)


def is_in_lobby(view: View) -> bool:
    return bool(view.room and view.room.lobby)


def must_set_secret(view: View) -> bool:
    return is_setter(view) and view.status == "waiting" and not is_in_lobby(view)


def has_offered_rematch(view: View) -> bool:
    return any(seat.offers_rematch for seat in view.seats if view.you and seat.seat == view.you.seat)


def situation(view: View) -> Message | None:
    """Who is playing whom, or who is being waited for."""
    return _party_situation(view) if view.room else _duel_situation(view)


def next_steps(view: View) -> Message | None:
    """What the player can do now, where the prompt does not make that plain."""
    return _next_in_party(view) if view.room else _next_in_duel(view)


def describe_match(view: View) -> Message:
    """A line about the match, for a list of those to go back to."""
    if view.room:
        return Message("Room {code}, round {round}.", code=view.room.code or "", round=view.round)
    return sentences(_duel_situation(view), view.you.news.text if view.you and view.you.news else None)


def roles(view: View) -> Message:
    """A party's host and setter."""
    room = view.room
    assert room is not None
    setter = Message("Setter: the computer.")
    if room.setter:
        setter = Message("Setter: {player}.", player=name_with_seat(room.setter.name, room.setter.seat))
    locked = Message("The room is locked.") if room.locked else None
    return sentences(Message("Host: {name}.", name=room.host.name), setter, locked)


def _duel_situation(view: View) -> Message | None:
    rivals = [name for seat, name in names_by_seat(view).items() if view.you and seat != view.you.seat]
    if rivals:
        return Message("You are playing {name}. Fewer guesses wins.", name=rivals[0])
    return None if view.called_off else Message("Waiting for someone to open the invitation.")


def _party_situation(view: View) -> Message:
    setter = view.room.setter if view.room else None
    if is_in_lobby(view):
        return Message("The round has not started yet.")
    if must_set_secret(view):
        return Message("It is your turn to set the number.")
    if setter is None:
        who = Message("The computer has set the number.")
    elif view.status == "waiting":
        return Message("{name} is setting a number.", name=setter.name)
    elif is_setter(view):
        who = Message("You have set the number.")
    else:
        who = Message("{name} has set the number.", name=setter.name)
    if view.mode == "race":
        return sentences(who, Message("Fewest guesses wins the race."))
    return sentences(who, Message("Everyone guesses on one board."))


def _next_in_party(view: View) -> Message | None:
    if is_in_lobby(view):
        start = Message('Type "{start}" once everyone is in.', start="start")
        return start if is_host(view) else Message("Waiting for the host to start.")
    if view.status == "finished" and is_host(view):
        return Message(
            'Type "{next}" for another round, "{next} NAME" to change the setter, or "{results}".',
            next="next",
            results="results",
        )
    if view.status == "finished":
        return Message("The host may start another round.")
    if view.status == "waiting" or _can_guess(view):
        return None
    if is_host(view):
        return Message('Type "{end}" to end the round.', end="end")
    return Message("Waiting for the round to end.")


def _next_in_duel(view: View) -> Message | None:
    if has_offered_rematch(view):
        return Message("You have offered a rematch. The offer stands if you leave.")
    if view.you and view.you.can_rematch:
        return sentences(
            Message("You can still finish your board.") if _can_guess(view) else None,
            Message('Type "{rematch}" for another round.', rematch="rematch"),
        )
    if view.you and view.you.waits_for_turn:
        return Message("It is {name}’s turn.", name=names_by_seat(view)[3 - view.you.seat])
    if view.status == "playing" and view.turns and _can_guess(view):
        return Message("It is your turn.")
    if view.status == "playing" and not _can_guess(view):
        return Message("Waiting for the result.")
    return None


def _can_guess(view: View) -> bool:
    return view.you is not None and view.you.can_guess
