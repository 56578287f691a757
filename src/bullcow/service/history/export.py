"""Writing a player's history as a file."""

from dataclasses import dataclass, replace

from bullcow.core.message import Message, Number, PluralMessage
from bullcow.core.steps import Steps
from bullcow.records.history_file import SERVER_LIMITS, HistoryLimits, Learning, write_history
from bullcow.records.past_game import PastGame, write_game
from bullcow.service.history.attempts import Attempts, counted_attempts
from bullcow.service.history.imports import stored_bytes
from bullcow.service.history.past_games import History
from bullcow.service.practice import Practice
from bullcow.store.learning import LearningQueries
from bullcow.store.summary import Summary


@dataclass(frozen=True, slots=True)
class Export:
    chunks: list[bytes]  # the file's bytes, in pieces
    games: int
    warnings: list[str]


def export_history(history: History, player: str, limits: HistoryLimits = SERVER_LIMITS) -> Steps[Export]:
    """Write every past game that can be read. A history over the `limits` only gets a warning."""
    summaries = yield from history.summaries(player)
    attempts = counted_attempts(summaries)
    records: list[tuple[int, str, bytes]] = []
    damaged = size = longest = 0

    def take(summary: Summary, game: PastGame | None) -> None:
        nonlocal damaged, size, longest
        if game is None:
            damaged += 1
            return
        if summary.match_id:
            game = replace(game, ended_ms=_ended_ms(summary, attempts))
        record = write_game(game)
        records.append((game.started_ms, game.id, record))
        size += stored_bytes(record, game.seed)
        longest = max(longest, len(game.clues))

    yield from history.read_games(player, [each for each in summaries if each.past], take)
    records.sort()
    chunks = []
    lessons = LearningQueries(history.store, player).drills()
    learning = Learning(lessons, Practice(history.store).record(player))
    for chunk in write_history([record for _, _, record in records], learning):
        chunks.append(chunk)
        yield

    warnings: list[str] = []
    if damaged:
        warnings.append(
            PluralMessage(
                "{count} damaged game was left out.", "{count} damaged games were left out.", damaged
            )
        )
    size = max(size, sum(map(len, chunks)))
    if size > limits.max_bytes or len(records) > limits.max_games or longest > limits.max_rows:
        warnings.append(
            Message(
                "This history is more than a server takes: {megabytes} MB, {games} games, "
                "and {guesses} guesses in one game. "
                'The file is whole, and "bullcow import" in a terminal takes it.',
                megabytes=limits.max_bytes // 1_000_000,
                games=Number(limits.max_games),
                guesses=Number(limits.max_rows),
            )
        )
    return Export(chunks, len(records), warnings)


def _ended_ms(summary: Summary, attempts: Attempts) -> int:
    """An importer counts the attempt that ended first, so a replay is never dated before the counted one."""
    counted = attempts.get(summary.seed_key, summary)
    return counted.changed_ms + 1 if summary.changed_ms < counted.changed_ms else summary.changed_ms
