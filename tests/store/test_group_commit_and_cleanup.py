from sqlalchemy import select

from bullcow import Refusal, Rules
from bullcow.service.parties import Parties
from bullcow.service.seats import Seats
from bullcow.store import schema
from bullcow.store.cleanup import sweep
from bullcow.store.group_commit import run_together

TEN = Rules("classic", 10)


def guess(view, turn, text, player="ann"):
    return lambda matches: matches.guess(player, view.id, turn, text)


def outcomes(results):
    return [each.code if isinstance(each, Refusal) else len(each.you.clues) for each in results]


def test_a_batch_gives_what_the_jobs_would_one_by_one(start, matches):
    one, two = (matches.start_solo("ann", TEN) for _ in range(2))
    jobs = [
        guess(one, 1, "0123456789"),
        guess(one, 1, "0123456789"),
        guess(one, 1, "1023456789"),
        guess(two, 1, "11"),
        guess(two, 1, "0123456789", "bob"),
        guess(two, 1, "0123456789"),
    ]
    assert outcomes(run_together(matches, jobs)) == [1, 1, "stale_turn", "wrong_length", "unknown_match", 1]
    start().guess("ann", one.id, 2, "2013456789")  # behind this store's back
    jobs = [guess(one, 2, "3012456789"), guess(two, 2, "3012456789"), guess(one, 3, "4012356789")]
    assert outcomes(run_together(matches, jobs)) == ["stale_turn", 2, 3]
    assert [len(start().view("ann", view.id).you.clues) for view in (one, two)] == [3, 2]


def test_only_rooms_that_nobody_played_in_are_cleared_and_only_when_idle(matches):
    _, played, joined = (Parties(matches).start("ann", "race", TEN) for _ in range(3))
    matches.guess("ann", played.id, 1, "0123456789")
    now = matches.store.clock()
    matches.store.clock = lambda: now + 29 * 86400
    Seats(matches).join("bob", joined.id)
    assert sweep(matches.store) == 0
    matches.store.clock = lambda: now + 31 * 86400
    assert sweep(matches.store) == 1
    with matches.store.database.connect() as connection:
        assert set(connection.scalars(select(schema.rooms.c.match_id))) == {played.id, joined.id}
