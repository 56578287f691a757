"""A party's results, laid out for a terminal."""

from collections.abc import Iterator

from bullcow.core.descriptions import title_with_length
from bullcow.core.match.results import PlayerResult, Results, Total
from bullcow.core.message import ContextMessage, Message
from bullcow.terminal.io.output import bold
from bullcow.terminal.render.table import Column, table

_COLUMNS = [Column(), *[Column("right")] * 3]


def results_lines(results: Results) -> Iterator[str]:
    if not results.rounds:
        yield Message("No round has ended yet.")
    player, guesses, slips = Message("Player"), Message("Guesses"), Message("Slips")
    for round in results.rounds:
        yield bold(Message("Round {round}: {rules}", round=round.round, rules=title_with_length(round.rules)))
        ranked = sorted(round.players, key=lambda each: (each.place is None, each.place or 0))
        rows = ([_name(each), _outcome(each), str(each.guesses), str(each.slips)] for each in ranked)
        yield from table(
            _COLUMNS, [[player, ContextMessage("rank in a race", "Place"), guesses, slips], *rows]
        )
    if len(results.rounds) > 1:
        totals = (
            [
                _name(each),
                Message("{done} of {all}", done=each.solved, all=each.rounds),
                str(each.guesses),
                str(each.slips),
            ]
            for each in results.totals
        )
        yield bold(Message("All rounds"))
        yield from table(_COLUMNS, [[player, Message("Solved"), guesses, slips], *totals])


def _name(player: PlayerResult | Total) -> str:
    return Message("{name} (removed)", name=player.name) if player.removed else player.name


def _outcome(player: PlayerResult) -> str:
    if player.status == "solved":
        return str(player.place or "")
    return Message("gave up") if player.status == "gave_up" else Message("unsolved")
