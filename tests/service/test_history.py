import io
import json
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest

from benchmarks.history import write_export
from bullcow import Refusal, Rules
from bullcow.core.drawing import derive
from bullcow.core.errors import NotFound
from bullcow.core.rules import code_at
from bullcow.core.steps import finish
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service.history.deletion import forget
from bullcow.service.history.export import export_history
from bullcow.service.history.imports import Imported, import_file
from bullcow.service.history.past_games import History
from bullcow.service.history.stats import add_up
from bullcow.service.play import daily
from bullcow.service.play.daily import Daily
from bullcow.service.play.matches import GuessRequest
from bullcow.service.together.duels import Duels
from bullcow.service.together.parties import Parties
from bullcow.service.together.seats import Seats
from bullcow.store import history as history_queries
from bullcow.store.schema import imported, moves
from tests.support.history import every_game, read_history

FOUR, TODAY = Rules.named(), date(2026, 12, 25)
VECTORS = ["3784", "9174", "7291"]
EXPORT = (Path(__file__).parents[1] / "fixtures" / "history-1.json").read_text("utf-8")


def stats(matches, player="ann", today=TODAY):
    return add_up(finish(History(matches.store).summaries(player)), today)


def exported(matches, player="ann"):
    return b"".join(finish(export_history(History(matches.store), player)).chunks)


def import_into(matches, player, data, limits=None):
    return finish(import_file(History(matches.store), player, io.BytesIO(data), limits))


def file_of(*games):
    return json.dumps({"format": "bullcow-history", "version": 1, "games": games}).encode()


def exists(matches, view):
    try:
        return bool(matches.store.load(view.id))
    except NotFound:
        return False


def win(matches, view, player="ann"):
    matches.guess(player, view.id, len(view.you.clues) + 1, matches.store.load(view.id).setup.secret)


def lost_duel(matches):
    duel = Duels(matches).start("ann", FOUR, secret="2758")
    Seats(matches).join("bob", duel.id, secret="9401")
    matches.guess("bob", duel.id, 1, "2758")
    return matches.guess("ann", duel.id, 1, "1234")


def test_the_daily_number_is_pinned():
    days = date(2026, 1, 1), date(2026, 12, 25), date(2028, 2, 29)
    assert [derive(daily.RULES, daily.seed_of(day)) for day in days] == VECTORS


def test_a_streak_counts_first_attempts_on_their_own_day(matches):
    for ago in 4, 2, 1:
        day = TODAY - timedelta(ago)
        win(matches, Daily(matches, History(matches.store)).open("ann", day, day))
    win(
        matches, Daily(matches, History(matches.store)).open("ann", TODAY - timedelta(3), TODAY)
    )  # practice mends no gap
    assert (stats(matches).streak, stats(matches, today=TODAY + timedelta(1)).streak) == (2, 0)
    matches.give_up("ann", Daily(matches, History(matches.store)).open("ann", TODAY, TODAY).id)
    win(matches, Daily(matches, History(matches.store)).open("ann", TODAY, TODAY))
    assert (stats(matches).streak, stats(matches).best_streak, stats(matches).played) == (0, 2, 4)


def test_a_day_that_was_only_looked_at_is_practice_afterwards(matches):
    history, yesterday = History(matches.store), TODAY - timedelta(1)
    days = Daily(matches, history)
    looked_at = days.open("ann", yesterday, yesterday)
    assert days.open("ann", yesterday, yesterday).id == looked_at.id
    for day in yesterday - timedelta(1), TODAY:
        win(matches, days.open("ann", day, day))
    win(matches, days.open("ann", yesterday, TODAY))
    standing = finish(days.standing("ann", yesterday, TODAY))
    assert (standing.streak, "(practice)" in standing.share) == (1, True)
    assert not exists(matches, looked_at)


def test_a_day_with_a_guess_can_be_finished_later(matches):
    days, yesterday = Daily(matches, History(matches.store)), TODAY - timedelta(1)
    matches.guess("ann", days.open("ann", yesterday, yesterday).id, 1, "1234")
    win(matches, days.open("ann", yesterday, TODAY))
    assert stats(matches).streak == 1


def test_the_calendar_tells_each_days_outcome_and_a_day_says_whether_it_counts(matches):
    days, today = Daily(matches, History(matches.store)), date(2027, 3, 10)
    march = {day: today.replace(day=day) for day in range(4, 11)}
    win(matches, days.open("ann", march[4], march[4]))
    win(matches, days.open("ann", march[5], today))
    matches.give_up("ann", days.open("ann", march[6], march[6]).id)
    win(matches, days.open("ann", march[6], today))  # A replay changes nothing.
    matches.guess("ann", days.open("ann", march[7], march[7]).id, 1, "1234")
    matches.guess("ann", days.open("ann", march[8], today).id, 1, "1234")
    days.open("ann", march[9], march[9])
    standings = [finish(days.standing("ann", day, today)) for day in march.values()]
    assert [each.counts for each in standings] == [True, False, True, True, False, False, True]
    assert [each.match_id is not None for each in standings] == [True] * 3 + [False] * 4
    calendar = standings[0].calendar
    assert (calendar[0].date, calendar[-1].date) == ("2027-02-15", "2027-03-10")
    outcomes = ["solved", "practised", "gave_up", "unfinished", "unfinished", "unplayed", "unplayed"]
    assert [each.status for each in calendar[-7:]] == outcomes
    assert len(finish(days.standing("ann", date.min, date.min)).calendar) == 1


def test_a_look_ahead_does_not_take_the_place_of_the_days_result(matches):
    days, tomorrow = Daily(matches, History(matches.store)), TODAY + timedelta(1)
    matches.store.clock = count(1_800_000_000).__next__
    days.open("ann", TODAY, TODAY - timedelta(1), allow_future=True)
    for today in TODAY, tomorrow:
        win(matches, days.open("ann", TODAY, today))
    assert stats(matches).streak == 1


def listed(matches, player):
    return [each.game for each in finish(History(matches.store).summaries(player))]


@pytest.mark.parametrize("seconds_per_move", [0, 1])
def test_an_import_keeps_the_order_of_games(matches, seconds_per_move):
    matches.store.clock = count(1_800_000_000, seconds_per_move).__next__
    slow, duel = matches.start_solo("ann", FOUR), lost_duel(matches)
    for _ in range(4):
        win(matches, matches.start_solo("ann", FOUR))
    win(matches, slow)
    import_into(matches, "cy", exported(matches))
    assert listed(matches, "cy") == listed(matches, "ann")
    matches.guess("ann", duel.id, 2, "9401")
    import_into(matches, "cy", exported(matches))
    import_into(matches, "di", exported(matches, "cy"))
    assert listed(matches, "di") == listed(matches, "cy") == listed(matches, "ann")


def test_a_replay_that_ended_first_does_not_count_after_an_import(matches):
    matches.store.clock = count(1_800_000_000).__next__
    first = matches.guess("ann", matches.start_solo("ann", FOUR, seed="tea").id, 1, "1234")
    win(matches, matches.start_solo("ann", FOUR, seed="tea"))
    win(matches, first)
    import_into(matches, "cy", exported(matches))
    assert stats(matches, "cy").by_rules[0].unaided.distribution == {2: 1}


def test_what_counts(matches):
    matches.give_up("ann", matches.start_solo("ann", FOUR).id)
    for _ in range(2):
        win(matches, matches.start_solo("ann", FOUR, seed="tea"))
    win(matches, matches.take_hint("ann", matches.start_solo("ann", FOUR).id))
    lost_duel(matches)
    found = stats(matches)
    assert (found.played, found.solved, found.duels) == (3, 2, {"won": 0, "drawn": 0, "lost": 1})
    (four,) = found.by_rules
    assert (four.unaided.played, four.unaided.distribution, four.hinted.solved) == (2, {1: 1}, 1)
    assert four.solver.mean == 5.13


def test_a_history_moves_whole_once_and_without_unknown_secrets(matches):
    history, duel = History(matches.store), lost_duel(matches)
    win(matches, Daily(matches, History(matches.store)).open("ann", TODAY, TODAY))
    matches.guess("ann", matches.start_solo("ann", Rules("deranged", 9)).id, 1, "123456789")
    text = exported(matches).decode()
    assert [game["secret"] for game in json.loads(text)["games"]] == [None, VECTORS[1]]
    assert duel.id not in text
    games = read_history(text.encode("utf-16"))
    assert [import_into(matches, player, text.encode()).added for player in ("cy", "cy", "ann")] == [2, 0, 0]
    assert (stats(matches, "cy"), every_game(history, "cy")) == (stats(matches), games)
    assert matches.view("ann", duel.id) == duel
    matches.guess("ann", duel.id, 2, "9401")
    assert import_into(matches, "cy", exported(matches)) == Imported(added=0, updated=1, known=2)
    assert stats(matches, "cy").solved == 2


def test_deleting_leaves_games_in_progress_and_other_peoples_history(matches):
    history = History(matches.store)
    lost_duel(matches)
    win(matches, matches.start_solo("ann", FOUR))
    import_into(matches, "ann", EXPORT.encode())
    going = matches.guess("ann", matches.start_solo("ann", Rules("deranged", 9)).id, 1, "123456789")
    assert "1 match with other people stays" in finish(forget(History(matches.store), "ann"))
    assert every_game(history, "ann") == []
    assert matches.view("ann", going.id) == going
    assert stats(matches, "bob").duels["won"] == 1


def test_deleting_removes_every_finished_match_that_nobody_else_shares(matches):
    parties, seats = Parties(matches), Seats(matches)
    duel = lost_duel(matches)
    called_off = Duels(matches).call_off("ann", Duels(matches).start("ann", FOUR).id)
    waiting = Duels(matches).start("ann", FOUR)
    empty, room = (parties.start("ann", "race", FOUR, secret="4816") for _ in range(2))
    seats.join("bob", room.id)
    matches.guess("bob", room.id, 1, "4816")
    for each in empty, room:
        parties.end_round("ann", each.id)
    views = duel, room, called_off, empty, waiting

    assert "2 matches with other people stay" in finish(forget(History(matches.store), "bob"))
    assert all(exists(matches, view) for view in views)
    assert "other people" not in finish(forget(History(matches.store), "ann"))
    assert [view for view in views if exists(matches, view)] == [waiting]
    # The duel's loser could still guess, and guesses are decided on what the store remembers.
    (answer,) = matches.guess_together([GuessRequest("ann", duel.id, 2, "5678")])
    assert isinstance(answer, NotFound)


def test_a_match_that_goes_on_while_it_is_being_deleted_stays(matches):
    parties = Parties(matches)
    room = parties.end_round("ann", parties.start("ann", "race", FOUR).id)
    steps = forget(History(matches.store), "ann")
    next(steps)  # it has been read as finished
    parties.next_round("ann", room.id, None)
    finish(steps)
    assert matches.view("ann", room.id).round == 2


def test_damage_blocks_nothing_and_an_import_mends_an_imported_game(start):
    matches = start()
    duel = lost_duel(matches)
    solo = matches.start_solo("ann", FOUR)
    win(matches, solo)
    import_into(matches, "ann", EXPORT.encode())
    with matches.store.database.connect() as connection:
        connection.execute(moves.update().where(moves.c.match_id == duel.id).values(move="{"))
        connection.execute(moves.delete().where(moves.c.match_id == solo.id, moves.c.number == 2))
        connection.execute(imported.update().where(imported.c.mode == "race").values(record="[]"))
        connection.commit()
    matches = start()
    assert finish(export_history(History(matches.store), "ann")).warnings == [
        "3 damaged games were left out."
    ]
    assert len(read_history(exported(matches))) == 4
    assert import_into(matches, "ann", EXPORT.encode()).updated == 1
    finish(forget(History(matches.store), "ann"))
    assert (stats(matches).played, stats(matches, "bob").played) == (0, 1)


def test_each_way_of_moving_on_is_taken_and_none_is_undone(matches):
    final = json.loads(EXPORT)["games"][0] | {"mode": "duel", "result": "lost"}
    first = final | {"clues": final["clues"][:1], "status": "playing", "secret": None, "result": None}
    changes = [{"result": "lost"}, {"secret": "2758"}, {"clues": final["clues"], "status": "solved"}]
    import_into(matches, "ann", file_of(first))
    for change in changes:
        assert import_into(matches, "ann", file_of(first | change)).updated == 1
    other_rows = first | {"clues": [{"guess": "1234", "bulls": 0, "cows": 1}] * 3}
    assert import_into(matches, "ann", file_of(first, other_rows)).updated == 0
    assert json.loads(exported(matches))["games"] == [final]
    import_into(matches, "bob", file_of(first, final, first))
    assert exported(matches, "bob") == exported(matches)


def test_a_server_bounds_what_one_player_stores_and_export_says_so(matches):
    game = json.loads(EXPORT)["games"][0]
    seeded = [game | {"id": f"{number:x}", "seed": "🐄" * 200} for number in range(8)]
    limits = replace(SERVER_LIMITS, max_bytes=10_000)
    import_into(matches, "ann", file_of(*seeded[:4]), limits)
    before = exported(matches)
    assert "🐄".encode() in before
    assert not finish(export_history(History(matches.store), "ann", limits)).warnings
    for tight in limits, replace(SERVER_LIMITS, max_games=7), replace(SERVER_LIMITS, max_rows=1):
        with pytest.raises(Refusal, match="bullcow import"):
            import_into(matches, "ann", file_of(*seeded[4:]), tight)
        import_into(matches, "bob", file_of(*seeded))
        assert "bullcow import" in finish(export_history(History(matches.store), "bob", tight)).warnings[0]
    assert exported(matches) == before


def test_an_import_checks_everything_first_and_can_be_done_again(matches):
    data = write_export(450)
    with pytest.raises(Refusal, match="cut short"):
        import_into(matches, "ann", data[:-3])
    assert stats(matches).played == 0
    for _ in import_file(History(matches.store), "ann", io.BytesIO(data)):
        if history_queries.HistoryQueries(matches.store, "ann").imported_size()[0]:
            break
    assert 0 < import_into(matches, "ann", data).added < 450
    assert exported(matches) == data


def test_a_history_is_whole_when_read_in_parts(start, monkeypatch):
    monkeypatch.setattr(history_queries, "ROWS_PER_READ", 2)
    matches = start()
    matches.store.clock = lambda: 1_800_000_000
    for _ in range(4):
        win(matches, matches.start_solo("ann", FOUR))
    long = matches.start_solo("ann", Rules("classic", 10))
    for turn in range(1, 231):
        matches.guess("ann", long.id, turn, code_at(long.rules, turn))
    matches.give_up("ann", long.id)
    import_into(matches, "ann", EXPORT.encode())
    games = read_history(exported(start()))
    assert (len(games), max(len(game.clues) for game in games)) == (10, 230)
