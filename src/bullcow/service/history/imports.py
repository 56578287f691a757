"""Adding games from another database to a player's history. It touches no match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import BinaryIO

from bullcow.coach.lessons.names import TITLES
from bullcow.core.message import Message, Number
from bullcow.core.steps import Steps, finish
from bullcow.records.history_file import HistoryLimits, scan_history, too_large
from bullcow.records.past_game import PastGame, merged, read_game_line, write_game
from bullcow.service.history.past_games import History, in_batches, read_stored
from bullcow.service.practice import Practice
from bullcow.store.history import HistoryQueries, ImportedGame
from bullcow.store.learning import LearningQueries
from bullcow.store.matches import Store
from bullcow.store.summary import Summary


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    updated: int  # games that were here already, and have changed since
    known: int  # games that were here already, including the updated ones


def import_file(
    history: History, player: str, file: BinaryIO, limits: HistoryLimits | None = None
) -> Steps[Imported]:
    """Nothing is written until all of the file has passed. If writing is cut short, import again."""
    offered: list[ImportedGame] = []
    lessons, practice = yield from scan_history(file, lambda game: offered.append(_prepared(game)), limits)
    imported = yield from _import_games(HistoryQueries(history.store, player), offered, limits)
    known: dict[str, int] = {name: lessons[name] for name in TITLES if name in lessons}
    if known:
        LearningQueries(history.store, player).raise_drills(known)
    if practice:
        Practice(history.store).merge(player, practice)
    return imported


def import_game(history: History, player: str, game: PastGame) -> None:
    """Import one game from another machine. Raise `ValueError` unless it passes the checks of a file."""
    checked = finish(read_game_line(write_game(game)))
    finish(_import_games(HistoryQueries(history.store, player), [_prepared(checked)], None))


def keep_copies(store: Store, player: str, games: Sequence[PastGame]) -> None:
    """Save copies of games as imported ones, since the player is about to lose the seat that holds them."""
    finish(_save_games(HistoryQueries(store, player), list(map(_prepared, games)), None))


def stored_bytes(record: bytes, seed: str | None) -> int:
    """The bytes that a game counts for against the limit. Its seed is stored twice."""
    return len(record) + len((seed or "").encode())


def _import_games(
    queries: HistoryQueries, offered: list[ImportedGame], limits: HistoryLimits | None
) -> Steps[Imported]:
    own: set[str] = set()
    for page in queries.own_summaries():
        own.update(each.game for each in page)
        yield
    wanted = [each for each in offered if each.summary.game not in own]
    added, updated = yield from _save_games(queries, wanted, limits)
    return Imported(added, updated, len(offered) - added)


def _save_games(
    queries: HistoryQueries, wanted: list[ImportedGame], limits: HistoryLimits | None
) -> Steps[tuple[int, int]]:
    """Return how many games were added, and how many were brought up to date."""
    # Sorting by the table's key lets each transaction touch few pages.
    wanted.sort(key=lambda each: each.summary.game)
    changes: dict[str, ImportedGame] = {}
    for batch in in_batches(wanted, _rows):
        stored = queries.records([each.summary.game for each in batch])
        for offer in batch:
            game = offer.summary.game
            # A file can hold a game twice.
            held = changes[game].record if game in changes else stored.get(game)
            if change := (yield from _change(held, offer)):
                changes[game] = change._replace(replaces=stored.get(game))
        yield

    added = sum(each.replaces is None for each in changes.values())
    if limits and changes:
        _require_room(queries, list(changes.values()), added, limits)
    for batch in in_batches(changes.values(), _rows):
        yield
        queries.save_imported(batch)
    return added, len(changes) - added


def _change(held: bytes | None, offer: ImportedGame) -> Steps[ImportedGame | None]:
    """What to store in place of the record `held`, if anything."""
    if held == offer.record:
        return None
    before = None if held is None else (yield from read_stored(held))
    if before is None:
        return offer
    after = yield from merged(before, (yield from read_game_line(offer.record)))
    return None if after == before else _prepared(after)


def _require_room(
    queries: HistoryQueries, changes: list[ImportedGame], added: int, limits: HistoryLimits
) -> None:
    count, size = queries.imported_size()
    for summary, record, replaces in changes:
        size += stored_bytes(record, summary.seed) if replaces is None else len(record) - len(replaces)
    if count + added > limits.max_games:
        raise too_large(
            Message(
                "A server keeps at most {games} imported games for one player.",
                games=Number(limits.max_games),
            )
        )
    if size > limits.max_bytes:
        megabytes = limits.max_bytes // 1_000_000
        raise too_large(
            Message(
                "A server keeps at most {megabytes} MB of imported games for one player.", megabytes=megabytes
            )
        )


def _prepared(game: PastGame) -> ImportedGame:
    return ImportedGame(Summary.of_imported(game), write_game(game))


def _rows(game: ImportedGame) -> int:
    return game.summary.guesses
