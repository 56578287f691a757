from bullcow import Rules
from bullcow.core.errors import NotFound
from bullcow.core.match.apply import apply
from bullcow.core.match.moves import GiveUp, Guess, Join, Rematch, SeatComputer
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import view_of
from tests.support.refusals import refused


def played(secret, *moves):
    match = Match("m1", Setup("solo", Rules.named(), secret))
    for move in (Join("ann"), *moves):
        match = apply(match, move, 100)
    return match


def test_secrets_that_fit_the_same_clues_look_alike_until_the_reveal():
    moves = [Guess(1, "1786"), Guess(1, "1346")]
    for made in range(3):
        assert view_of(played("2758", *moves[:made]), "ann") == view_of(played("9708", *moves[:made]), "ann")
    assert view_of(played("9708", *moves, GiveUp(1)), "ann").you.secret == "9708"


def test_a_solve_finishes_the_match():
    view = view_of(played("2758", Guess(1, "2758")), "ann")
    assert (view.status, view.you.status, view.you.secret) == ("finished", "solved", "2758")
    assert (view.seats[0].guesses, view.seats[0].place) == (1, 1)


def test_a_solo_match_is_its_owners_alone():
    for stranger in ("bob", None):
        with refused("unknown_match", NotFound):
            view_of(played("2758"), stranger)


def test_printing_a_match_keeps_the_secret():
    assert "2758" not in repr(played("2758"))


def test_a_duel_says_who_may_join_move_hint_review_and_rematch():
    match = Match("m1", Setup("duel", Rules.named()))

    def after(move):
        nonlocal match
        match = apply(match, move, 100)
        view, stranger = view_of(match, "ann"), view_of(match, None)
        may = [name for name in ("hint", "review", "rematch") if getattr(view.you, f"can_{name}")]
        assert not view.can_join
        return stranger.can_join, view.to_move, may

    assert after(Join("ann", secret="2758")) == (True, None, [])
    assert after(SeatComputer("easy", "9401", "seed")) == (False, 1, ["hint"])
    assert after(Guess(1, "1234")) == (False, 2, ["hint"])
    assert after(Guess(2, "2758")) == (False, 1, ["hint", "rematch"])
    assert after(GiveUp(1)) == (False, None, ["review", "rematch"])
    assert after(Rematch(1, "1234")) == (False, None, ["review"])
