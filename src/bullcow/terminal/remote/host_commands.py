"""What a party's host can type."""

from functools import partial
from typing import TYPE_CHECKING

from bullcow.core.errors import IllegalMove, NotFound, Refusal
from bullcow.core.match.view import View
from bullcow.core.text import quote
from bullcow.terminal.io.lines import word_of
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.session import Word
from bullcow.terminal.render.events import people

if TYPE_CHECKING:
    from bullcow.terminal.remote.session import Room


def host_words(room: "Room") -> dict[str, Word]:
    arrange = partial(room.send, "PATCH", "")
    return {
        "end": Word("end the round and show its number", partial(_end, room)),
        "next": Word(
            'start a round: WHO sets ("me", a name), or else the computer', partial(_next, room), "[WHO]"
        ),
        "rename": Word(
            'rename a player; WHO is a name, or a # from "players"', partial(_rename, room), "WHO NAME"
        ),
        "remove": Word("remove a player", partial(_remove, room), "WHO"),
        "lock": Word("let nobody else join", partial(arrange, locked=True)),
        "unlock": Word("let people join again", partial(arrange, locked=False)),
        "hide": Word("hide the ranking from the players", partial(arrange, ranking_hidden=True)),
        "show": Word("show the ranking again", partial(arrange, ranking_hidden=False)),
    }


def _end(room: "Room") -> None:
    room.send("POST", "/reveal", round=room.view.round)


def _next(room: "Room", who: str) -> None:
    if room.view.status != "finished":
        raise IllegalMove("not_finished", 'Type "end" to end this round first.')
    setter = None if word_of(who) in ("", "computer") else _seat(room.view, who)
    secret = None
    if setter == room.you.seat and (secret := ask_secret(room.view.rules)) is None:
        return
    room.send("POST", "/rounds", once=True, setter=setter, secret=secret)


def _rename(room: "Room", text: str) -> None:
    words = text.split()
    # Names have spaces, so the longest start that is someone's name says who.
    for cut in range(len(words) - 1, 0, -1):
        if (seat := _find(room.view, " ".join(words[:cut]))) is not None:
            return room.send("PATCH", f"/seats/{seat}", name=" ".join(words[cut:]))
    raise Refusal("bad_rename", 'Say who, and then the new name, as in "rename #2 Sam".')


def _remove(room: "Room", who: str) -> None:
    room.send("DELETE", f"/seats/{_seat(room.view, who)}", once=True)


def _seat(view: View, who: str) -> int:
    if (seat := _find(view, who)) is None:
        cause = f"Nobody here is called {quote(who)}." if who else "Say who."
        raise NotFound("unknown_seat", f'{cause} "players" lists everyone.')
    return seat


def _find(view: View, who: str) -> int | None:
    """Later kinds win, so that no name can stand in the way of "#2" or "me"."""
    names = people(view)
    known = {str(seat): seat for seat in names}
    known |= {word_of(name): seat for seat, name in names.items()}
    known |= {f"#{seat}": seat for seat in names}
    known |= {"me": view.you.seat} if view.you else {}
    return known.get(word_of(who))
