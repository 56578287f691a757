import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from bullcow import Refusal, Rules
from bullcow.core.drawing import derive
from bullcow.records.archive import read_archive, write_archive
from bullcow.service import daily
from bullcow.service.duels import Duels
from bullcow.service.history import History
from bullcow.service.seats import Seats
from bullcow.service.stats import add_up

FOUR, TODAY = Rules.named(), date(2026, 12, 25)
VECTORS = ["3784", "9174", "7291"]
EXPORT = (Path(__file__).parents[1] / "fixtures" / "history-1.json").read_text("utf-8")


def stats(matches, player="ann", today=TODAY):
    return add_up(History(matches.store).summaries(player), today)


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
        win(matches, daily.open_day(matches, "ann", day, day))
    win(matches, daily.open_day(matches, "ann", TODAY - timedelta(3), TODAY))  # practice mends no gap
    assert (stats(matches).streak, stats(matches, today=TODAY + timedelta(1)).streak) == (2, 0)
    matches.give_up("ann", daily.open_day(matches, "ann", TODAY, TODAY).id)
    win(matches, daily.open_day(matches, "ann", TODAY, TODAY))
    assert (stats(matches).streak, stats(matches).best_streak, stats(matches).played) == (0, 2, 4)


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
    win(matches, daily.open_day(matches, "ann", TODAY, TODAY))
    matches.guess("ann", matches.start_solo("ann", Rules("deranged", 9)).id, 1, "123456789")
    text = write_archive(history.everything("ann"))
    assert [game["secret"] for game in json.loads(text)["games"]] == [None, VECTORS[1]]
    assert duel.id not in text
    games = read_archive(text.encode("utf-16"))
    assert [history.bring(player, games) for player in ("cy", "cy", "ann")] == [2, 0, 0]
    assert (stats(matches, "cy"), history.everything("cy")) == (stats(matches), games)
    assert matches.view("ann", duel.id) == duel
    matches.guess("ann", duel.id, 2, "9401")
    history.bring("cy", history.everything("ann"))
    assert stats(matches, "cy").solved == 2


def test_deleting_leaves_games_in_progress_and_other_peoples_history(matches):
    history = History(matches.store)
    lost_duel(matches)
    win(matches, matches.start_solo("ann", FOUR))
    history.bring("ann", read_archive(EXPORT.encode()))
    going = matches.guess("ann", matches.start_solo("ann", Rules("deranged", 9)).id, 1, "123456789")
    history.forget("ann")
    assert history.everything("ann") == []
    assert matches.view("ann", going.id) == going
    assert stats(matches, "bob").duels["won"] == 1


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ("bullcow-history", "other", "not a bullcow history"),
        ("\n]}", "", "cut short"),
        ('"guess":"1786","bulls":1', '"guess":"1786","bulls":0', "in game 1, a score does not fit"),
        ('"guess":"1786"', '"guess":"1186"', "digit 1 repeats"),
        ('"hinted":true', '"hinted":"yes"', '"hinted"'),
        ('"status":"gave_up"', '"status":"solved"', "status"),
        ('"daily":"2026-01-01"', '"daily":"2026-13-01"', "date"),
        ('"games": [', '"games": ' + "[" * 100_000, "not JSON"),
        ("\n]}", " " * 20_000_000, "20 MB"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_whole_with_its_cause(old, new, why):
    assert old in EXPORT
    with pytest.raises(Refusal, match=why):
        read_archive(EXPORT.replace(old, new).encode())
