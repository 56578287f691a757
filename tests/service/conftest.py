import itertools

import pytest

from bullcow.service.database import Database
from bullcow.service.matches import Matches
from bullcow.service.store import Store


@pytest.fixture
def start(database_address):
    """Starts the service on the test's database, sharing no memory with earlier starts."""
    opened = []
    seconds = itertools.count(1_800_000_000)

    def start():
        opened.append(Database.open(database_address))
        return Matches(Store(opened[-1], clock=seconds.__next__))

    yield start
    for database in opened:
        database.close()


@pytest.fixture
def matches(start):
    return start()
