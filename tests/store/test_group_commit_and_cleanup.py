from sqlalchemy import select

from bullcow import Refusal, Rules
from bullcow.core.steps import finish
from bullcow.service.play.matches import GuessRequest
from bullcow.service.together.parties import Parties
from bullcow.service.together.seats import Seats
from bullcow.store import schema
from bullcow.store.cleanup import delete_unplayed

TEN = Rules("classic", 10)


def guess(view, turn, text, player="ann"):
    return GuessRequest(player, view.id, turn, text)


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
    assert outcomes(matches.guess_together(jobs)) == [1, 1, "stale_turn", "wrong_length", "unknown_match", 1]
    start().guess("ann", one.id, 2, "2013456789")  # behind this store's back
    jobs = [guess(one, 2, "3012456789"), guess(two, 2, "3012456789"), guess(one, 3, "4012356789")]
    assert outcomes(matches.guess_together(jobs)) == ["stale_turn", 2, 3]
    assert [len(start().view("ann", view.id).you.clues) for view in (one, two)] == [3, 2]


def test_only_rooms_that_nobody_played_in_are_cleared_and_only_when_idle(matches):
    _, played, joined = (Parties(matches).start("ann", "race", TEN) for _ in range(3))
    matches.guess("ann", played.id, 1, "0123456789")
    now = matches.store.clock()
    matches.store.clock = lambda: now + 29 * 86400
    Seats(matches).join("bob", joined.id)
    assert finish(delete_unplayed(matches.store)) == 0
    matches.store.clock = lambda: now + 31 * 86400
    assert finish(delete_unplayed(matches.store)) == 1
    with matches.store.database.connect() as connection:
        assert set(connection.scalars(select(schema.rooms.c.match_id))) == {played.id, joined.id}


def test_the_guess_of_a_removed_player_keeps_a_room_and_so_does_a_newer_move(matches):
    parties = Parties(matches)
    played, newer, _ = (parties.start("ann", "race", TEN) for _ in range(3))
    Seats(matches).join("bob", played.id)
    matches.guess("bob", played.id, 1, "0123456789")
    parties.remove("ann", played.id, 2)
    with matches.store.database.connect() as connection:
        move = {"match_id": newer.id, "number": 2, "at": 1, "move": '{"move":"Peek"}'}
        connection.execute(schema.moves.insert(), move)
        connection.commit()
    later = matches.store.clock() + 31 * 86400
    matches.store.clock = lambda: later
    assert finish(delete_unplayed(matches.store)) == 1
    with matches.store.database.connect() as connection:
        assert set(connection.scalars(select(schema.matches.c.id))) == {played.id, newer.id}
