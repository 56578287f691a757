"""How a game compares with its player's others under the same rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.core.message import Message, PluralMessage
from bullcow.core.rules import variant_of
from bullcow.records.past_game import PastGame
from bullcow.service.history.attempts import Uncounted, counted_attempts, why_uncounted
from bullcow.store.summary import Summary


@dataclass(frozen=True, slots=True)
class Comparison:
    """The figures cover wins without hints, as the history's do. They are None until there is one."""

    mean: float | None
    best: int | None
    remark: str | None  # praise for a win, or why the figures leave the game out


def compare(game: PastGame, summaries: Sequence[Summary], par: int, fitted: bool) -> Comparison:
    """`par` is the solver's guesses on the game's secret, and `fitted` says whether every guess fitted."""
    attempts, rules = counted_attempts(summaries), (variant_of(game.rules), game.rules.digits)
    wins = [each for each in summaries if each.status == "solved" and (each.rules, each.digits) == rules]
    uncounted = next((why_uncounted(each, attempts) for each in wins if each.game == game.id), None)
    others = [each for each in wins if each.past and each.game != game.id]
    unaided = [each.guesses for each in others if not each.hinted and not why_uncounted(each, attempts)]
    remark = _why_left_out(game, uncounted)
    if game.status == "solved" and not remark:
        remark = _praise(len(game.clues), unaided, par, fitted, is_first=not others)
        unaided.append(len(game.clues))
    mean = round(sum(unaided) / len(unaided), 2) if unaided else None
    return Comparison(mean, min(unaided, default=None), remark)


def _why_left_out(game: PastGame, uncounted: Uncounted | None) -> Message | None:
    if uncounted == "replay":
        return Message("A replay is not in your average.")
    if game.mode == "together":
        return Message("A shared board is not in your average.")
    return Message("With hints, so not in your average.") if game.hinted else None


def _praise(guesses: int, others: Sequence[int], par: int, fitted: bool, is_first: bool) -> Message:
    """The highest praise that is true. It is short, since the page keeps one line for it."""
    if is_first:
        return Message("Your first win with these rules!")
    if guesses < min(others, default=0):
        return Message("Your best yet!")
    if guesses < par:
        return Message("You beat the solver!")
    if guesses == par:
        return Message("You matched the solver!")
    if fitted:
        return Message("Every guess fitted the rows so far.")
    if others and guesses < sum(others) / len(others):
        return Message("Better than your average.")
    return PluralMessage(
        "That makes {count} win without hints.", "That makes {count} wins without hints.", len(others) + 1
    )
