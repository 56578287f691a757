"""One number that a winner sends to friends, to see who does better."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from bullcow.core.errors import IllegalMove, Refusal
from bullcow.core.game import Status
from bullcow.core.match.outcome import places
from bullcow.core.match.seats import default_name
from bullcow.core.match.state import Round
from bullcow.core.match.view import Row, View
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.core.rules import Rules
from bullcow.records.from_match import game_id
from bullcow.records.links.content import ID_BITS, Attempt, NumberItem, Reply, Task, new_id, played
from bullcow.records.links.text import read_link, write_link
from bullcow.records.past_game import PastGame
from bullcow.service.links.boards import LinkBoards, attempt_on
from bullcow.service.play.matches import Matches
from bullcow.store.links import LinkKey, LinkQueries

_OWN, _FRIENDS = ROLES = "number_own", "number_friends"


@dataclass(frozen=True, slots=True)
class Finder:
    name: str
    is_you: bool
    status: Status
    guesses: int
    hinted: bool
    place: int | None
    clues: tuple[Row, ...]  # empty until the player has finished


@dataclass(frozen=True, slots=True)
class NumberView:
    rules: Rules
    board: View | None  # the board that the player has yet to finish
    secret: str | None
    finders: list[Finder]  # the best first
    review: str | None  # the id of the player's game, if it was played by this link
    address: str | None  # the player's own link, once they have made it


class LinkNumbers:
    def __init__(self, matches: Matches) -> None:
        self._store, self._boards = matches.store, LinkBoards(matches)

    def send(self, player: str, game: PastGame, name: str) -> str:
        """The link for a game that the player has won. Asking again gives the same one."""
        if game.status != "solved" or game.secret is None or game.mode == "together":
            raise IllegalMove("not_won", Message("You can send a number once you have found it yourself."))
        id = sha256(game.id.encode()).hexdigest()[: ID_BITS // 4]
        task = Task("number", id, (NumberItem(game.rules, game.secret),))
        attempt = Attempt(tuple(row.guess for row in game.clues), hinted=game.hinted)
        self._save(player, _OWN, Reply(task, new_id(), read_name(name), (attempt,)))
        return write_link(self._replies(player, _OWN, task)[0])

    def open(self, player: str, link: str) -> NumberView:
        task, number, reply = _read(link)
        own = next(iter(self._replies(player, _OWN, task)), None)
        if reply and not (own and own.id == reply.id):
            self._save(player, _FRIENDS, reply)
        board = (self._boards.find if own else self._boards.open)(player, _board_key(task), number)
        is_playing = own is None and board is not None and board.status != "finished"
        attempt = own.attempts[0] if own else attempt_on(board)
        named = [(each.name, each.attempts[0]) for each in self._replies(player, _FRIENDS, task)]
        if not is_playing:
            named.append((own.name if own else "", attempt))
        return NumberView(
            rules=number.rules,
            board=board if is_playing else None,
            secret=None if is_playing else number.secret,
            finders=_ranked(number, named, has_finished=not is_playing),
            review=game_id(board.id, 1, 1) if board and board.you and board.you.can_review else None,
            address=write_link(own) if own else None,
        )

    def answer(self, player: str, link: str, name: str) -> NumberView:
        """Make the player's own link, with their result."""
        task, number, _ = _read(link)
        board = self._boards.find(player, _board_key(task), number)
        if board is None or board.status != "finished":
            raise IllegalMove("not_finished", Message("Finish the game first."))
        self._save(player, _OWN, Reply(task, new_id(), read_name(name), (attempt_on(board),)))
        return self.open(player, link)

    def _save(self, player: str, role: str, reply: Reply) -> None:
        key = LinkKey(_saved_id(reply.task), role, "" if role == _OWN else reply.id)
        LinkQueries(self._store, player).add([(key, write_link(reply))])

    def _replies(self, player: str, role: str, task: Task) -> list[Reply]:
        found = []
        for saved in LinkQueries(self._store, player).find([role], _saved_id(task)):
            with suppress(Refusal):  # A link that a newer release saved must not hide the others.
                found.append(read_link(saved.link))
        return [each for each in found if isinstance(each, Reply)]


def _read(link: str) -> tuple[Task, NumberItem, Reply | None]:
    content = read_link(link)
    reply = content if isinstance(content, Reply) else None
    match task := reply.task if reply else content:
        case Task(kind="number", items=(NumberItem() as number,)):
            return task, number, reply
    raise Refusal("wrong_link", Message("This link is for something else."))


def _board_key(task: Task) -> str:
    return f"number:{task.id}"


def _saved_id(task: Task) -> str:
    """A forged link with a known id and another number is kept apart."""
    return sha256(write_link(task).encode()).hexdigest()[:20]


def _ranked(number: NumberItem, named: list[tuple[str, Attempt]], *, has_finished: bool) -> list[Finder]:
    """The places are a race's. A player who has finished is the last of `named`."""
    games = {seat: played(number.rules, number.secret, each) for seat, (_, each) in enumerate(named, 1)}
    placed = places("race", Round(games))
    finders = [
        Finder(
            name=name or default_name(seat),
            is_you=has_finished and seat == len(named),
            status=games[seat].status,
            guesses=len(attempt.guesses),
            hinted=attempt.hinted,
            place=placed.get(seat),
            clues=tuple(map(Row.of, games[seat].clues)) if has_finished else (),
        )
        for seat, (name, attempt) in enumerate(named, 1)
    ]
    return sorted(finders, key=lambda each: each.place or len(named) + 1)
