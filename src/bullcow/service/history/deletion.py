"""Deleting a player's history, and with it every finished match that is in nobody else's history."""

from collections.abc import Sequence
from functools import partial

from bullcow.core.errors import NotFound, Unreadable
from bullcow.core.match.moves import Forget
from bullcow.core.match.outcome import is_finished
from bullcow.core.match.seats import guest_of
from bullcow.core.match.state import Match, Seat
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.steps import Steps
from bullcow.service.history.past_games import History
from bullcow.service.links.deletion import forget_links
from bullcow.service.play.notes import SavedNotes
from bullcow.store.history import HistoryQueries
from bullcow.store.index import past_rounds
from bullcow.store.learning import LearningQueries
from bullcow.store.practice import PracticeQueries
from bullcow.store.settings import Settings

_IMPORTED_PER_WRITE = 250
_MATCHES_PER_WRITE = 50


def forget(history: History, player: str) -> Steps[str]:
    """Delete the history, and the games of any guest at the device. Return what to tell the player."""
    store = history.store
    queries, ids = HistoryQueries(store, player), store.players.ids_of(player)
    ours = [*ids, *map(guest_of, ids)]
    while queries.delete_imported(_IMPORTED_PER_WRITE):
        yield

    by_link = forget_links(store, player)
    yield

    # A damaged match that is still going on is a game in progress like any other.
    seated = [each for each in queries.seated_matches() if each.id not in by_link.boards]
    over = {each.id for each in seated if each.past or not each.open}
    # This maps each match to delete to the revision that was checked. A finished solo game needs none.
    unshared: dict[str, int | None] = {each.id: None for each in seated if each.mode == "solo" and each.past}
    kept: list[str] = []
    damaged: list[str] = []

    def sort_out(match_id: str, match: Match | None) -> None:
        if match is None:
            damaged.append(match_id)
        elif _can_delete(match, ours):
            unshared[match_id] = match.revision
        else:
            kept.append(match_id)

    others = [each.id for each in seated if each.mode != "solo"]
    yield from history.read_matches(player, others, sort_out)
    revisions = list(unshared.items())
    for start in range(0, len(revisions), _MATCHES_PER_WRITE):
        kept += queries.delete_matches(dict(revisions[start : start + _MATCHES_PER_WRITE]))
        yield

    shared = 0
    for match_id in kept:
        try:
            for each in ids:
                match = store.change(match_id, partial(_forgetting, each))
        except NotFound:
            continue
        except Unreadable:
            damaged.append(match_id)
            continue
        # The last of the others may have forgotten it just now.
        if _can_delete(match, ours):
            queries.delete_matches({match_id: match.revision})
        elif is_finished(match):
            shared += 1
        yield
    for match_id in over.intersection(damaged):
        shared += queries.leave_damaged_match(match_id, ours)
        yield
    LearningQueries(store, player).delete_all()
    PracticeQueries(store, player).delete()
    # A game that stays keeps its notes.
    SavedNotes(Settings(store.database), player).forget({each.id for each in queries.seated_matches()})
    store.database.empty_log()
    return _what_stays(shared, by_link.duels)


def _forgetting(player: str, match: Match) -> Forget | None:
    """The move that takes the player's rounds out of their history.

    A setter has no board, but makes it too, since that frees the match for deleting.
    """
    seat = match.seat_of(player)
    if seat is None:
        return None
    finished = len(match.rounds) if is_finished(match) else len(match.rounds) - 1
    last = max([0 if seat.removed else finished, *past_rounds(match, seat)])
    return Forget(seat.number, last) if last > seat.forgotten_rounds else None


def _can_delete(match: Match, ours: Sequence[str]) -> bool:
    others = (seat for seat in match.seats if seat.player is not None and seat.player not in ours)
    return is_finished(match) and not any(_has_share(match, seat) for seat in others)


def _has_share(match: Match, seat: Seat) -> bool:
    return bool(past_rounds(match, seat)) if seat.removed else seat.forgotten_rounds < len(match.rounds)


def _what_stays(shared: int, link_duels: int) -> Message:
    with_others = PluralMessage(
        "{count} match with other people stays, with your name and guesses, until they delete it too.",
        "{count} matches with other people stay, with your name and guesses, until they delete them too.",
        shared,
    )
    by_link = PluralMessage(
        "{count} duel by link is not over, and stays with its names and guesses.",
        "{count} duels by link are not over, and stay with their names and guesses.",
        link_duels,
    )
    return sentences(
        Message("Your history is deleted."),
        Message("Games and rooms in progress stay, with their earlier rounds."),
        with_others if shared else None,
        by_link if link_duels else None,
    )
