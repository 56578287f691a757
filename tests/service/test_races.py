import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing

import pytest

from bullcow import IllegalMove, Rules
from bullcow.core.match.moves import Guess
from bullcow.core.rules import code_at
from bullcow.service.play.matches import Matches
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from bullcow.store.settings import Settings

RULES = Rules("classic", 10)
RACERS, EACH = 3, 15
GUESSES = [code_at(RULES, index) for index in range(RACERS * EACH)]


def land(matches, match_id, guesses):
    """Make each guess, trying again when another writer takes the turn. Returns the turn that each got."""
    turns = {}
    for guess in guesses:
        while guess not in turns:
            turn = len(matches.view("ann", match_id).you.clues) + 1
            try:
                matches.guess("ann", match_id, turn, guess)
                turns[guess] = turn
            except IllegalMove as refusal:
                if refusal.code != "stale_turn":
                    raise
    return turns


def land_from_process(address, barrier, match_id, guesses):
    with closing(Database.open(address)) as database:
        barrier.wait(60)
        return land(Matches(Store(database)), match_id, guesses)


def open_from_process(address, barrier):
    barrier.wait(60)
    with closing(Database.open(address)) as database:
        return Settings(database).get("database_id"), Matches(Store(database)).start_solo("ann", RULES).id


@pytest.fixture(scope="module")
def processes():
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(RACERS, context) as pool:
        yield pool, manager.Barrier(RACERS)


def assert_each_guess_is_where_it_was_answered(start, match_id, racers):
    answered = {guess: turn for racer in racers for guess, turn in racer.result().items()}
    assert sorted(answered) == GUESSES
    clues = start().view("ann", match_id).you.clues
    assert {row.guess: turn for turn, row in enumerate(clues, 1)} == answered


def test_racing_threads_lose_no_guess(start, matches):
    match_id = matches.start_solo("ann", RULES, seed="moo").id
    with ThreadPoolExecutor(RACERS) as pool:
        racers = [pool.submit(land, matches, match_id, GUESSES[n::RACERS]) for n in range(RACERS)]
    assert_each_guess_is_where_it_was_answered(start, match_id, racers)


def test_racing_processes_lose_no_guess(start, matches, database_address, processes):
    pool, barrier = processes
    match_id = matches.start_solo("ann", RULES, seed="moo").id
    racers = [
        pool.submit(land_from_process, database_address, barrier, match_id, GUESSES[n::RACERS])
        for n in range(RACERS)
    ]
    assert_each_guess_is_where_it_was_answered(start, match_id, racers)


@pytest.mark.parametrize("attempt", range(5))
def test_processes_that_start_together_make_one_database(start, database_address, processes, attempt):
    pool, barrier = processes
    racers = [pool.submit(open_from_process, database_address, barrier) for _ in range(RACERS)]
    database_ids, match_ids = zip(*(racer.result() for racer in racers), strict=True)
    assert len(set(database_ids)) == 1
    assert [start().view("ann", match_id).revision for match_id in match_ids] == [1] * RACERS


def test_racing_retries_count_once(start, matches):
    match_id = matches.start_solo("ann", RULES, seed="moo").id
    with ThreadPoolExecutor(4) as pool:
        services = [start() for _ in range(4)]
        views = set(pool.map(lambda service: service.guess("ann", match_id, 1, GUESSES[0]), services))
    assert [len(view.you.clues) for view in views] == [1]


def test_a_writer_that_is_overtaken_decides_again(start, matches):
    match_id = matches.start_solo("ann", RULES, seed="moo").id
    seen = []

    def decide(match):
        seen.append(match.revision)
        start().guess("ann", match_id, 1, GUESSES[0])
        return Guess(1, GUESSES[1])

    match = matches.store.change(match_id, decide)
    assert seen == [1, 2]
    assert [clue.guess for clue in match.round.boards[1].clues] == GUESSES[:2]
