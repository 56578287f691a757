"""What holds for every test."""

import gc
import itertools
import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

from bullcow.service.play.matches import Matches
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.postgres import find_postgres, running_postgres

SLOW_TESTS = (
    "tests/web/",
    "tests/terminal/remote/",
    "tests/solver/test_exact.py",
    "tests/cli/test_backup.py::test_a_backup_taken_during_play",
    "tests/cli/test_commands.py::test_serve",
    "tests/page/test_scripts.py::test_the_type_checker",
    "tests/test_install.py",
    "tests/language/test_catalogues.py",
    "tests/records/test_boards.py::test_no_generated_game",
    "tests/solver/test_kit.py::test_a_batch",
    "tests/test_release_",
)
SLOW_FIXTURES = {"server", "postgres", "compiled"}

# As in the command. Frequent collections slow each test, and NumPy's threads only take time to start.
gc.set_threshold(100_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A browser test wakes other processes thousands of times. Under this policy, which they inherit, a waking
# process waits for its turn, and that saves a fifth of the work.
with suppress(AttributeError, OSError):
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],  # a busy machine is no fault of the code
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty data folder, so that no test can reach a person's own games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BULLCOW_HOME", str(folder))
    return folder


def pytest_collection_modifyitems(items):
    """Mark as slow what needs a browser, a server, the compiler or an installation."""
    for item in items:
        on_postgres = hasattr(item, "callspec") and item.callspec.params.get("database_address") == "postgres"
        if on_postgres or item.nodeid.startswith(SLOW_TESTS) or SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
    # The longest go first, so that no worker is left alone with one at the end.
    items.sort(key=lambda item: "site" not in item.fixturenames and "test_site_" not in item.nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    """CI has every program that the tests need, so a skip there is a test lost unnoticed."""
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("BULLCOW_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"BULLCOW_NO_SKIPS=1 allows no skips. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    from tests.support.pseudo import write_pseudo_language  # here, since it imports the whole product

    return write_pseudo_language(tmp_path_factory.mktemp("catalogues"))


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        pytest.skip("PostgreSQL's initdb is missing")
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_address(request, tmp_path):
    """Where an empty database is. Tests that take this hold for every kind of database."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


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
