"""Playing a duel by link."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from bullcow.core.errors import IllegalMove, Refusal, TryAgain
from bullcow.core.game import Game, Status
from bullcow.core.match.seats import default_name
from bullcow.core.match.view import Row, View
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.core.rules import Rules
from bullcow.records.from_match import game_id
from bullcow.records.links import duel as steps
from bullcow.records.links.content import DuelBoard, DuelMessage, new_id, played
from bullcow.records.links.text import read_link, write_link
from bullcow.records.past_game import PastGame, Result, write_game
from bullcow.service.links.boards import LinkBoards, attempt_on
from bullcow.service.links.saved_duels import Duel, SavedDuels, Turn
from bullcow.service.play.matches import Matches, set_or_drawn
from bullcow.store.history import HistoryQueries, ImportedGame
from bullcow.store.summary import Summary

MAX_LISTED = 50


@dataclass(frozen=True, slots=True)
class FinishedBoard:
    secret: str
    status: Status
    clues: tuple[Row, ...]

    @classmethod
    def of(cls, game: Game) -> "FinishedBoard":
        return cls(game.secret, game.status, tuple(map(Row.of, game.clues)))


@dataclass(frozen=True, slots=True)
class Duellist:
    name: str
    wins: int
    board: FinishedBoard | None


@dataclass(frozen=True, slots=True)
class ListedDuel:
    address: str
    rules: Rules
    opponent: str | None  # None for the player's own challenge
    turn: Turn
    wins: tuple[int, ...]  # the player's, then the opponent's
    answers: int  # how many people have answered, for the player's own challenge
    saved_ms: int


@dataclass(frozen=True, slots=True)
class LinkDuelView:
    address: str  # the newest message
    is_sender: bool  # whether that message is the player's own
    rules: Rules
    round: int
    you: Duellist
    opponent: Duellist | None  # None for the player's own challenge
    chosen_name: str  # the name that the player gave, if any
    board: View | None  # the board that the player has yet to finish
    result: Result | None  # that of the round whose boards `you` and `opponent` hold
    review: str | None  # the id of the player's game in that round
    sets: Literal["reply", "rematch"] | None  # what the player can now set a number for
    answers: list[ListedDuel]  # to the player's own challenge
    asks_side: bool  # the player may be either side, so nothing is saved; `you` is the rival meanwhile


class LinkDuels:
    def __init__(self, matches: Matches) -> None:
        self._store, self._boards = matches.store, LinkBoards(matches)

    def start(self, player: str, rules: Rules, name: str, secret: str | None) -> LinkDuelView:
        challenge = DuelMessage(new_id(), rules, read_name(name), (DuelBoard(set_or_drawn(rules, secret)),))
        return self._view(player, self._save(player, challenge, is_sent=True))

    def open(self, player: str, link: str, side: steps.Side | None = None) -> LinkDuelView:
        """The duel at the newest state that is known here, whichever of its links this is.

        A result puts a board into the history. So whoever has sent nothing from here must give their `side`.
        """
        message, saved = _read(link), SavedDuels(self._store, player)
        if (
            steps.result_of(message, "rival")
            and not saved.up_to_date(message)
            and not saved.has_sent(message)
        ):
            if side is None:
                return _question(message)
            saved.add(message, is_sent=side == steps.sender(message))
        return self._view(player, self._open(player, message))

    def delete(self, player: str, link: str) -> None:
        """Take a duel off the list. Its boards stay, so that opening a link again gives no second try."""
        saved = SavedDuels(self._store, player)
        if duel := saved.holding(_read(link)):
            saved.delete(duel)
            # The challenge would come back as one that waits for an answer.
            if not any(each.message.rival_id for each in saved.find(duel.message.id)):
                saved.delete_challenge(duel.message.id)

    def set_number(self, player: str, link: str, name: str, secret: str | None) -> LinkDuelView:
        """Make the reply, or offer the rematch. Once that is done, asking again changes nothing."""
        message = _read(link)
        duel = self._open(player, message)
        if duel.turn == "theirs" or steps.open_round(duel.message) > steps.open_round(message):
            return self._view(player, duel)
        message, name = duel.message, read_name(name)
        secret = set_or_drawn(message.rules, secret)
        board = self._boards.find(player, *duel.board())
        if duel.turn == "over" and duel.is_sender:
            message = steps.with_rematch(message, name, secret)
        elif duel.turn == "yours" and board and board.status == "finished":
            message = steps.reply_to(message, attempt_on(board), name, secret)
        else:
            raise IllegalMove("not_your_turn", Message("It is not your turn to set a number."))
        self._save(player, message, is_sent=True)
        return self.open(player, link)

    def listed(self, player: str) -> list[ListedDuel]:
        """Those in which it is the player's move come first."""
        duels = SavedDuels(self._store, player).find()
        duels.sort(key=lambda duel: ("yours", "theirs", "over").index(duel.turn))
        return [_listed(duel, duels) for duel in duels[:MAX_LISTED]]

    def _open(self, player: str, message: DuelMessage) -> Duel:
        duel = SavedDuels(self._store, player).up_to_date(message)
        if duel is None:
            duel = self._save(player, message, is_sent=False)
        if duel.side == "starter" and duel.turn == "yours":
            board = self._boards.find(player, *duel.board())
            if board and board.status == "finished":
                return self._save(player, steps.with_result(duel.message, attempt_on(board)), is_sent=True)
        return duel

    def _save(self, player: str, message: DuelMessage, *, is_sent: bool) -> Duel:
        saved = SavedDuels(self._store, player)
        saved.add(message, is_sent=is_sent)
        # A reply that has lost a race is not saved, and the one that won is the newest.
        return saved.holding(message) or saved.find(message.id)[0]

    def _view(self, player: str, duel: Duel) -> LinkDuelView:
        message, side = duel.message, duel.side
        own, theirs = (steps.game_of(message, each) for each in (side, steps.other(side)))
        result, review = steps.result_of(message, side), None
        if own and result:
            review = self._put_in_history(player, duel, own, result)
        elif own and (solo := self._boards.find(player, *duel.own_board)) and solo.status == "finished":
            review = game_id(solo.id, 1, 1)

        board = self._boards.open(player, *duel.board()) if duel.turn == "yours" else None
        must_reply = False
        if board and board.status == "finished":
            must_reply, review = True, game_id(board.id, 1, 1)
            own = played(message.rules, message.boards[-1].secret, attempt_on(board))
            board = theirs = result = None

        duels = SavedDuels(self._store, player).find(message.id) if duel.is_own_challenge else []
        return LinkDuelView(
            address=write_link(message),
            is_sender=duel.is_sender,
            rules=message.rules,
            round=steps.open_round(message) if must_reply else message.round,
            you=_duellist(message, side, own),
            opponent=None if duel.is_own_challenge else _duellist(message, steps.other(side), theirs),
            chosen_name=_chosen_name(message, side),
            board=board,
            result=result,
            review=review if own and own.clues else None,
            sets="reply" if must_reply else "rematch" if duel.turn == "over" and duel.is_sender else None,
            answers=[_listed(each, duels) for each in duels if each.message.rival_id],
            asks_side=False,
        )

    def _put_in_history(self, player: str, duel: Duel, game: Game, result: Result) -> str:
        """A decided round is kept as a duel played elsewhere, in place of any solo board. Return its id.

        Every browser gives it the same id, so it counts once when histories are brought together.
        """
        history, rows = HistoryQueries(self._store, player), FinishedBoard.of(game).clues
        place = f"{duel.message.id}:{duel.message.rival_id}:{duel.message.round}:{duel.side}"
        guesses = ",".join(row.guess for row in rows)
        id = sha256(f"{place}:{game.secret}:{guesses}:{result}".encode()).hexdigest()[:24]
        board = self._boards.find(player, *duel.own_board)
        if history.summary(id) is None:
            now_ms = int(self._store.clock() * 1000)
            past = PastGame(
                id, now_ms, "duel", game.rules, game.status, rows, game.secret, False, None, None, result
            )
            with suppress(TryAgain):  # Another tab has just saved it.
                history.save_imported([ImportedGame(Summary.of_imported(past), write_game(past))])
        if board:
            history.delete_matches({board.id: None})
        return id


def _read(link: str) -> DuelMessage:
    content = read_link(link)
    if not isinstance(content, DuelMessage):
        raise Refusal("wrong_link", Message("This link is for something else."))
    return content


def _question(message: DuelMessage) -> LinkDuelView:
    return LinkDuelView(
        address=write_link(message),
        is_sender=False,
        rules=message.rules,
        round=message.round,
        you=_duellist(message, "rival", steps.game_of(message, "rival")),
        opponent=_duellist(message, "starter", steps.game_of(message, "starter")),
        chosen_name="",
        board=None,
        result=steps.result_of(message, "rival"),
        review=None,
        sets=None,
        answers=[],
        asks_side=True,
    )


def _chosen_name(message: DuelMessage, side: steps.Side) -> str:
    return message.starter if side == "starter" else message.rival


def _duellist(message: DuelMessage, side: steps.Side, game: Game | None = None) -> Duellist:
    name = _chosen_name(message, side) or default_name(1 if side == "starter" else 2)
    return Duellist(name, steps.wins_of(message, side), FinishedBoard.of(game) if game else None)


def _listed(duel: Duel, duels: list[Duel]) -> ListedDuel:
    message = duel.message
    you, opponent = _duellist(message, duel.side), _duellist(message, steps.other(duel.side))
    return ListedDuel(
        address=write_link(message),
        rules=message.rules,
        opponent=None if duel.is_own_challenge else opponent.name,
        turn=duel.turn,
        wins=(you.wins, opponent.wins),
        answers=sum(each.message.id == message.id for each in duels) - 1 if duel.is_own_challenge else 0,
        saved_ms=duel.saved_ms,
    )
