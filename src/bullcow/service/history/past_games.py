"""Reading a player's past games: those played on this database, and those imported from others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Literal, TypeVar

from bullcow.core.errors import IllegalMove, NotFound, Unreadable
from bullcow.core.match import codec
from bullcow.core.match.state import Match
from bullcow.core.match.view import no_such_match
from bullcow.core.message import Message
from bullcow.core.rules import Rules, from_variant
from bullcow.core.steps import Steps, finish
from bullcow.records.from_match import from_match
from bullcow.records.past_game import PastGame, read_game_line
from bullcow.service.history.attempts import Uncounted, counted_attempts, why_uncounted
from bullcow.service.history.reviews import clues_to_review
from bullcow.store.history import HistoryQueries
from bullcow.store.matches import Store
from bullcow.store.summary import Summary

Item = TypeVar("Item")
ReviewState = Literal["ready", "later", "damaged"]

_GAMES_PER_BATCH = 200
_ROWS_PER_BATCH = 5000
_MATCHES_PER_READ = 50
_MOVES_PER_STEP = 100


@dataclass(frozen=True, slots=True)
class ListedGame:
    id: str
    started_ms: int
    mode: str
    rules: Rules
    status: str
    guesses: int
    hinted: bool
    result: str | None
    day: str | None  # the date whose daily number it is
    practice: bool  # whether it was begun on another day, and so is no part of a streak
    uncounted: Uncounted | None
    review: ReviewState  # "later" while its number is not known


class History:
    def __init__(self, store: Store) -> None:
        self.store = store

    def summaries(self, player: str, seed_prefix: str | None = None) -> Steps[list[Summary]]:
        """The player's games, newest first, including attempts at a seed that are still going on."""
        queries = HistoryQueries(self.store, player)
        # A seat that moved here can bring a game that was imported before. The one played here wins.
        unique: dict[str | None, Summary] = {}
        for page in chain(queries.imported_summaries(seed_prefix), queries.own_summaries(seed_prefix)):
            unique.update((each.game or each.match_id, each) for each in page)
            yield
        # Three short sorts block other work for less time than one sort by all three fields.
        found = list(unique.values())
        for field in "game", "started_ms", "changed_ms":
            found.sort(key=attrgetter(field), reverse=True)
            yield
        return found

    def listed(
        self, player: str, summaries: Sequence[Summary], part: slice = slice(None)
    ) -> Steps[list[ListedGame]]:
        """A slice of the list of past games. `summaries` must be all of the player's."""
        shown, attempts = listable(summaries)[part], counted_attempts(summaries)
        reviews: dict[str, ReviewState] = {}

        def note(summary: Summary, game: PastGame | None) -> None:
            reviews[summary.game] = _review_state(game)

        yield from self.read_games(player, shown, note)
        return [
            ListedGame(
                id=each.game,
                started_ms=each.started_ms,
                mode=each.mode,
                rules=from_variant(each.rules, each.digits),
                status=each.status,
                guesses=each.guesses,
                hinted=each.hinted,
                result=each.result,
                day=each.day,
                practice=each.day is not None and each.daily is None,
                uncounted=why_uncounted(each, attempts),
                review=reviews[each.game],
            )
            for each in shown
            if each.game in reviews
        ]

    def game(self, player: str, game: str) -> PastGame:
        summary = HistoryQueries(self.store, player).summary(game) if game.isalnum() else None
        if summary is None:
            raise no_such_match()
        return self._whole(player, summary)

    def match_of(self, player: str, game: str) -> str | None:
        """The id of the match in which the player played that game here."""
        summary = HistoryQueries(self.store, player).summary(game)
        return summary.match_id if summary else None

    def numbered(self, player: str, number: int) -> PastGame:
        """Game 1 is the one that ended last."""
        past = listable(finish(self.summaries(player)))
        if not past:
            raise NotFound(
                "no_games",
                Message("You have not finished a game yet. To review a written one, name its file."),
            )
        if number > len(past):
            raise NotFound(
                "no_games", Message("Your history goes back only to game {number}.", number=len(past))
            )
        return self._whole(player, past[number - 1])

    def in_match(self, player: str, match_id: str, number: int) -> PastGame:
        """The player's board in round `number`."""
        match = self.store.load(match_id)
        seat = match.seat_of(self.store.id_in(match, player))
        if seat is None or not _has_board(match, number, seat.number):
            raise no_such_match()
        return from_match(match, number, seat.number)

    def read_games(
        self, player: str, summaries: Sequence[Summary], take: Callable[[Summary, PastGame | None], None]
    ) -> Steps[None]:
        """Hand each of these games to `take`, or None for a damaged one. One deleted meanwhile is skipped."""
        queries = HistoryQueries(self.store, player)
        by_match: dict[str | None, list[Summary]] = {}
        for summary in summaries:
            by_match.setdefault(summary.match_id, []).append(summary)

        for batch in in_batches(by_match.pop(None, []), lambda each: each.guesses):
            records = queries.records([each.game for each in batch])
            for summary in (each for each in batch if each.game in records):
                take(summary, (yield from read_stored(records[summary.game])))

        def take_rounds(match_id: str, match: Match | None) -> None:
            for each in by_match[match_id]:
                game = None
                if match and _has_board(match, each.round, each.seat):
                    game = from_match(match, each.round, each.seat)
                # A match that has lost its last moves still replays, but falls short of its index.
                take(each, game if game and not _falls_short(game, each) else None)

        yield from self.read_matches(player, list(filter(None, by_match)), take_rounds)

    def read_matches(
        self, player: str, ids: Sequence[str], take: Callable[[str, Match | None], None]
    ) -> Steps[None]:
        """Hand each of these matches to `take`, or None for a damaged one.

        Unlike `Store.load`, this reads many at a time, and does not push matches in play out of the cache.
        """
        queries = HistoryQueries(self.store, player)
        for start in range(0, len(ids), _MATCHES_PER_READ):
            starts = queries.match_starts(ids[start : start + _MATCHES_PER_READ], _MOVES_PER_STEP)
            for match_id, (setup, moves) in starts.items():
                try:
                    match = codec.replay(codec.read_setup(match_id, setup), moves)
                    while len(moves) == _MOVES_PER_STEP:
                        yield
                        cached = self.store.cache.get(match_id)
                        match = cached if cached and cached.revision > match.revision else match
                        moves = queries.later_moves(match_id, match.revision, _MOVES_PER_STEP)
                        match = codec.replay(match, moves)
                except Unreadable:
                    take(match_id, None)
                else:
                    take(match_id, match)
                yield

    def _whole(self, player: str, summary: Summary) -> PastGame:
        games: list[PastGame] = []

        def take(summary: Summary, game: PastGame | None) -> None:
            if game is None:
                if summary.match_id:
                    self.store.load(summary.match_id)  # Loading raises a refusal that names the cause.
                raise Unreadable(
                    "damaged_match", Message("This saved game is damaged. It was left as it is.")
                )
            games.append(game)

        finish(self.read_games(player, [summary], take))
        if not games:
            raise no_such_match()
        return games[0]


def listable(summaries: Sequence[Summary]) -> list[Summary]:
    """The games that are listed, and numbered, for review."""
    return [each for each in summaries if each.past and each.guesses]


def read_stored(record: bytes) -> Steps[PastGame | None]:
    """An imported game, or None if its record is damaged."""
    try:
        return (yield from read_game_line(record))
    except ValueError:
        return None


def in_batches(games: Iterable[Item], rows_of: Callable[[Item], int]) -> Iterator[list[Item]]:
    """As many games at a time as make one short read or write."""
    batch: list[Item] = []
    rows = 0
    for game in games:
        batch.append(game)
        rows += rows_of(game)
        if len(batch) == _GAMES_PER_BATCH or rows >= _ROWS_PER_BATCH:
            yield batch
            batch, rows = [], 0
    if batch:
        yield batch


def _review_state(game: PastGame | None) -> ReviewState:
    if game is None:
        return "damaged"
    try:
        clues_to_review(game)
    except IllegalMove:
        return "later"
    return "ready"


def _has_board(match: Match, round: int, seat: int) -> bool:
    return 0 < round <= len(match.rounds) and seat in match.rounds[round - 1].boards


def _falls_short(game: PastGame, summary: Summary) -> bool:
    return len(game.clues) < summary.guesses or (game.status == "playing" and summary.status != "playing")
