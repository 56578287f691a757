"""Writing a player's history as a file."""

from dataclasses import dataclass, replace

from bullcow.core.steps import Steps
from bullcow.records.history_file import SERVER_LIMITS, HistoryLimits, write_archive
from bullcow.records.past_game import PastGame, write_game
from bullcow.service.history.importing import stored_bytes
from bullcow.service.history.reading import History
from bullcow.store.matches import Store
from bullcow.store.summary import Summary, counted_attempts


@dataclass(frozen=True, slots=True)
class Export:
    chunks: list[bytes]  # the file
    games: int
    warnings: list[str]


def export_history(store: Store, player: str, limits: HistoryLimits = SERVER_LIMITS) -> Steps[Export]:
    """Every past game that can be read. The `limits` only decide on a warning."""
    history = History(store)
    summaries = yield from history.summaries(player)
    attempts = counted_attempts(summaries)
    records: list[tuple[int, str, bytes]] = []
    damaged = size = longest = 0

    def take(summary: Summary, game: PastGame | None) -> None:
        nonlocal damaged, size, longest
        if game is None:
            damaged += 1
            return
        counted = attempts.get(summary.seed_key)
        if counted and game.started_ms < counted.started_ms:
            # Going by its start alone, the next device would count this attempt instead.
            game = replace(game, ended_ms=summary.changed_ms)
        record = write_game(game)
        records.append((game.started_ms, game.id, record))
        size += stored_bytes(record, game.seed)
        longest = max(longest, len(game.clues))

    yield from history.read_games(player, [each for each in summaries if each.past], take)
    records.sort()
    chunks = []
    for chunk in write_archive([record for _, _, record in records]):
        chunks.append(chunk)
        yield

    warnings = []
    if damaged:
        warnings.append(
            "1 damaged game was left out." if damaged == 1 else f"{damaged:,} damaged games were left out."
        )
    size = max(size, sum(map(len, chunks)))
    if size > limits.max_bytes or len(records) > limits.max_games or longest > limits.max_rows:
        warnings.append(
            f"This history is more than a server takes: {limits.max_bytes // 1_000_000} MB, "
            f"{limits.max_games:,} games, and {limits.max_rows:,} guesses in one game. "
            'The file is whole, and "bullcow import" in a terminal takes it.'
        )
    return Export(chunks, len(records), warnings)
