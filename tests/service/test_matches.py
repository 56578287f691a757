import pytest
from sqlalchemy import event, select

from bullcow import IllegalMove, Rules
from bullcow.core.drawing import derive
from bullcow.core.errors import NotFound, Unreadable
from bullcow.store import schema
from bullcow.store.index import Entry, entries
from tests.support.refusals import refused

RULES = Rules.named()
SECRET = derive(RULES, "moo")


def begin(matches, *guesses, player="ann"):
    view = matches.start_solo(player, RULES, seed="moo")
    for turn, guess in enumerate(guesses, 1):
        view = matches.guess(player, view.id, turn, guess)
    return view


def test_a_restart_loses_nothing(start):
    before = begin(start(), "1234", "5678")
    assert start().resume_solo("ann", RULES, seed="moo") == before
    solved = start().guess("ann", before.id, 3, SECRET)
    assert (solved.you.status, len(solved.you.clues)) == ("solved", 3)
    assert start().view("ann", before.id) == solved


@pytest.mark.parametrize("last", ["5678", SECRET])
def test_a_retry_counts_once(start, last):
    view = begin(start(), "1234", last)
    assert start().guess("ann", view.id, 2, " ".join(last)) == view
    assert start().guess("ann", view.id, 1, "1234") == view


def test_giving_up_twice_counts_once(matches):
    view = matches.give_up("ann", begin(matches).id)
    assert (view.you.status, view.you.secret) == ("gave_up", SECRET)
    assert matches.give_up("ann", view.id) == view


@pytest.mark.parametrize("turn", [-1, 0, 1, 3])
def test_a_stale_turn_is_a_conflict(matches, turn):
    view = begin(matches, "1234")
    with refused("stale_turn", IllegalMove):
        matches.guess("ann", view.id, turn, "5678")


@pytest.mark.parametrize(("text", "code"), [("1234", "repeated_guess"), ("1123", "repeated_digit")])
def test_a_refused_guess_costs_nothing(start, matches, text, code):
    view = begin(matches, "1234")
    with refused(code):
        matches.guess("ann", view.id, 2, text)
    assert start().view("ann", view.id) == view


def test_anothers_game_is_as_absent_as_one_that_never_was(matches):
    for match_id in (begin(matches).id, "0" * 20, "", "\x00\ud800"):
        with refused("unknown_match", NotFound):
            matches.view("bob", match_id)
        with refused("unknown_match", NotFound):
            matches.guess("bob", match_id, 1, "1234")
        with refused("unknown_match", NotFound):
            matches.give_up("bob", match_id)


def test_resuming_needs_the_same_player_rules_and_seed(matches):
    older, newer = begin(matches, "1234"), begin(matches, "5678")
    assert matches.resume_solo("bob", RULES, seed="moo") is None
    assert matches.resume_solo("ann", RULES) is None
    assert matches.resume_solo("ann", Rules("classic", 4), seed="moo") is None
    assert matches.resume_solo("ann", Rules("conventional", 5), seed="moo") is None
    assert matches.resume_solo("ann", RULES, seed="moo") == newer
    matches.give_up("ann", newer.id)
    assert matches.resume_solo("ann", RULES, seed="moo") == older


@pytest.mark.parametrize(
    "seed", ["", "x" * 201, "a\x00", "\ud800"], ids=["empty", "long", "nul", "surrogate"]
)
def test_bad_seeds(matches, seed):
    with refused("bad_seed"):
        matches.start_solo("ann", RULES, seed=seed)


def test_unfinished_games_are_those_begun_and_not_ended(matches):
    older, newer = begin(matches, "1234"), begin(matches, "5678")
    begin(matches)
    begin(matches, SECRET)
    begin(matches, "1234", player="bob")
    assert matches.unfinished("ann") == [newer, older]


@pytest.mark.parametrize("damage", ["garbled", "gone"])
def test_a_damaged_game_is_named_and_hides_no_other(start, matches, damage):
    sound, damaged = begin(matches, "1234"), begin(matches, "5678")
    change = schema.moves.update().values(move="{") if damage == "garbled" else schema.moves.delete()
    with matches.store.database.connect() as connection:
        connection.execute(change.where(schema.moves.c.match_id == damaged.id))
        connection.commit()
    with refused("damaged_match", Unreadable, damaged.id):
        start().view("ann", damaged.id)
    assert start().unfinished("ann") == [sound]


def test_the_index_holds_what_the_matches_imply(matches):
    views = [begin(matches), begin(matches, "1234", "5678"), begin(matches, SECRET, player="bob")]
    views.append(matches.give_up("ann", matches.start_solo("ann", Rules("deranged", 10)).id))
    with matches.store.database.connect() as connection:
        rows = connection.execute(select(*(schema.games.c[name] for name in Entry._fields)))
        indexed = {Entry(*row) for row in rows}
    assert len(indexed) == 4
    assert indexed == {entry for view in views for entry in entries(matches.store.load(view.id))}


def test_listeners_hear_of_a_move_once_it_is_committed(start, matches):
    other, heard = start(), []
    view = begin(matches)
    matches.store.listeners.append(lambda changed: heard.extend(other.view("ann", m.id) for m in changed))
    after = matches.guess("ann", view.id, 1, "1234")
    matches.guess("ann", view.id, 1, "1234")
    assert heard == [after]


def test_a_move_that_fails_to_commit_is_not_remembered(matches):
    def fail(_):
        raise OSError("the disk is gone")

    view = begin(matches)
    event.listen(matches.store.database.engine, "commit", fail)
    with pytest.raises(OSError, match="disk"):
        matches.guess("ann", view.id, 1, "1234")
    assert matches.view("ann", view.id) == view
