"""Every use case, on one database."""

import time
from collections.abc import Callable
from typing import Self

from bullcow.service.devices import Devices
from bullcow.service.history.past_games import History
from bullcow.service.lessons import Lessons
from bullcow.service.links.boards import LinkBoards
from bullcow.service.links.duels import LinkDuels
from bullcow.service.links.numbers import LinkNumbers
from bullcow.service.links.pupils import Pupils
from bullcow.service.links.replies import Replies
from bullcow.service.maintenance import Maintenance
from bullcow.service.play.daily import Daily
from bullcow.service.play.help import Help
from bullcow.service.play.matches import Matches
from bullcow.service.play.opponent import Opponent
from bullcow.service.players import Players
from bullcow.service.practice import Practice
from bullcow.service.together.duels import Duels
from bullcow.service.together.listings import Listings
from bullcow.service.together.parties import Parties
from bullcow.service.together.seats import Seats
from bullcow.service.together.updates import Updates
from bullcow.store.databases.address import data_folder
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from bullcow.store.settings import Settings

__all__ = ["Services", "Settings", "data_folder"]


class Services:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, store = database, Store(database, clock)
        self.database_name = database.name  # The name has no password, so it may be printed.
        self.matches = Matches(store)
        self.help = Help(self.matches)
        self.seats = Seats(self.matches)
        self.duels = Duels(self.matches)
        self.parties = Parties(self.matches)
        self.opponent = Opponent(self.matches)
        self.updates = Updates(self.matches)
        self.history = History(store)
        self.daily = Daily(self.matches, self.history)
        self.link_boards = LinkBoards(self.matches)
        self.replies = Replies(store)
        self.pupils = Pupils(store, self.link_boards)
        self.link_duels = LinkDuels(self.matches)
        self.link_numbers = LinkNumbers(self.matches)
        self.lessons = Lessons(store)
        self.practice = Practice(store)
        self.players = Players(store)
        self.devices = Devices(store)
        self.listings = Listings(store)
        self.settings = Settings(database)
        self.maintenance = Maintenance(store)

    @classmethod
    def open(cls, address: str | None = None) -> Self:
        """Open the database at a URL or a path; by default, the one in the data folder."""
        return cls(Database.open(address))

    @classmethod
    def open_for_reading(cls) -> Self:
        """Open the database in the data folder, even if it is read-only."""
        return cls(Database.open_for_reading())

    @classmethod
    def in_memory(cls) -> Self:
        return cls(Database.in_memory())

    @property
    def is_saved(self) -> bool:
        return not self._database.is_in_memory

    def close(self) -> None:
        self._database.close()
