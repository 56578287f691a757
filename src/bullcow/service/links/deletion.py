"""What deleting a history does to duels, numbers and homework that came by link."""

from typing import NamedTuple

from bullcow.service.links import numbers
from bullcow.service.links.boards import LinkBoards
from bullcow.service.links.pupils import Pupils
from bullcow.service.links.saved_duels import SavedDuels
from bullcow.service.play.matches import Matches
from bullcow.store.links import LinkQueries
from bullcow.store.matches import Store


class Kept(NamedTuple):
    duels: int
    boards: set[str]  # the matches on which the player's next message depends


def forget_links(store: Store, player: str) -> Kept:
    """Delete numbers, homework that is done, duels that are over, and challenges that led only to those."""
    links, saved = LinkQueries(store, player), SavedDuels(store, player)
    for task in {each.key.task for each in links.find(numbers.ROLES)}:
        links.delete(numbers.ROLES, task)

    duels = saved.find()
    answered = {duel.message.id for duel in duels if duel.message.rival_id}
    unfinished = []
    for duel in duels:
        if duel.turn == "over":
            saved.delete(duel)
        elif duel.message.rival_id or duel.message.id not in answered:
            unfinished.append(duel)
    for id in answered - {duel.message.id for duel in unfinished}:
        saved.delete_challenge(id)
    boards = LinkBoards(Matches(store))
    found = (boards.find(player, *duel.board()) for duel in unfinished if duel.turn == "yours")
    for_homework = Pupils(store, boards).forget_finished(player)
    return Kept(len(unfinished), {board.id for board in found if board} | for_homework)
