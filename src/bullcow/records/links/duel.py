"""How one message of a duel leads to the next."""

from dataclasses import replace
from typing import Literal

from bullcow.core.game import Game
from bullcow.core.match.outcome import places
from bullcow.core.match.state import Round
from bullcow.records.from_match import duel_result
from bullcow.records.links.content import Attempt, DuelBoard, DuelMessage, new_id, played
from bullcow.records.past_game import Result

Side = Literal["starter", "rival"]


def other(side: Side) -> Side:
    return "rival" if side == "starter" else "starter"


def sender(message: DuelMessage) -> Side:
    return "rival" if len(message.boards) == 2 and is_open(message) else "starter"


def is_open(message: DuelMessage) -> bool:
    """Whether it has a number for its reader to find."""
    return message.boards[-1].attempt is None


def position(message: DuelMessage) -> tuple[int, int, bool]:
    """A later message of one duel has a greater position."""
    return message.round, len(message.boards), not is_open(message)


def open_round(message: DuelMessage) -> int:
    """The round of its last board."""
    return message.round + (len(message.boards) == 3)


def game_of(message: DuelMessage, side: Side) -> Game | None:
    """That side's board in the message's round, once it is finished."""
    board = next(iter(message.boards[side == "starter" :]), None)
    return played(message.rules, board.secret, board.attempt) if board and board.attempt else None


def result_of(message: DuelMessage, side: Side) -> Result | None:
    own, others = game_of(message, side), game_of(message, other(side))
    placed = places("duel", Round({1: own, 2: others})) if own and others else {}
    return duel_result(placed.get(1), placed.get(2))


def wins_of(message: DuelMessage, side: Side) -> int:
    return message.wins[side == "rival"] + (result_of(message, side) == "won")


def reply_to(message: DuelMessage, attempt: Attempt, name: str, secret: str) -> DuelMessage:
    """The rival has played a challenge or a rematch, and sets a number in return."""
    return replace(
        message,
        boards=(replace(message.boards[-1], attempt=attempt), DuelBoard(secret)),
        rival=name,
        rival_id=message.rival_id or new_id(),
        round=open_round(message),
        wins=(wins_of(message, "starter"), wins_of(message, "rival")),
    )


def with_result(reply: DuelMessage, attempt: Attempt) -> DuelMessage:
    return replace(reply, boards=(reply.boards[0], replace(reply.boards[1], attempt=attempt)))


def with_rematch(result: DuelMessage, name: str, secret: str) -> DuelMessage:
    return replace(result, starter=name, boards=(*result.boards, DuelBoard(secret)))
