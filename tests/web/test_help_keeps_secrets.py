"""Play clues that fix the secret. No route may then show it to anyone who may not know it.

Swapping secrets cannot find such a leak, since whatever the solver says follows from the clues.
"""

import json
from datetime import date

import pytest

from bullcow import Game, Rules
from bullcow.coach.reviews.par import solver_guesses
from bullcow.solver import candidates
from tests.support.every_route import ask_every_route, routes_asked
from tests.support.secrets import plant, seat_computer
from tests.support.server import Player
from tests.support.terminal import piped

SECRET = "4816"
GUESSES = "1234", "5678", "9012", "3456", "7890", "1357", "2468", "4680"


def shown_to(player, match, hints=True):
    """The routes whose answer holds the secret as a value or in a sentence, and not by chance in an id."""
    answers = ask_every_route(player, match, hints=hints)
    spellings = f'"{SECRET}"', f" {SECRET} ", f" {SECRET}."
    return [route for route, _, text in answers if any(each in text for each in spellings)]


def review(player, match, round=1):
    return player.get(player.base_url.join(f"/page/matches/{match['id']}/review/{round}"))


def par(player, match):
    return player.get(player.base_url.join(f"/page/matches/{match['id']}/par"), params={"round": 1}).json()


def strangers(server):
    return [Player(server), Player(server, token=False)]


def test_the_clues_fix_the_secret():
    game = Game(Rules.named(), SECRET)
    for guess in GUESSES:
        game = game.guess(guess)
    assert list(candidates(game.rules, game.clues)) == [SECRET]


def test_no_route_that_is_told_of_a_match_or_a_player_is_left_out(server, player):
    described = player.get(f"{server.url}/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in described.items() for method in methods}
    # A homework's routes read no match, and only links that the caller has pasted.
    routes = {route for route in routes if "/page/replies/{homework}" not in route}
    assert {
        route for route in routes if "{" in route.replace("{name}", "") or "/history" in route
    } - routes_asked() == {
        # These two answer with counts alone, and would change what the other routes find.
        "POST /page/history/import",
        "DELETE /page/history",
    }


@pytest.mark.parametrize("mode", ["race", "together"])
def test_a_party(server, mode):
    host, quitter, rival, idle, removed = (Player(server) for _ in range(5))
    match = host.start(mode, secret=SECRET)
    for player in quitter, rival, idle, removed:
        player.act(match, "seats")
    for player in (quitter, rival, removed) if mode == "race" else (rival,):
        player.guess(match, *GUESSES)
    for player in quitter, idle, removed:
        assert not player.act(match, "resignation").json()["you"]["can_review"]
    host.delete(f"/matches/{match['id']}/seats/4").raise_for_status()
    for player in quitter, rival, idle, removed, *strangers(server):
        assert shown_to(player, match) == []
    assert review(quitter, match).json()["code"] == par(quitter, match)["code"] == "not_finished"

    host.act(match, "reveal").raise_for_status()
    assert quitter.view(match)["you"]["can_review"]
    assert par(quitter, match)["solver_guesses"] == solver_guesses(Rules.named(), SECRET)
    assert {"GET /page/history/{game}/review", "GET /page/matches/{id}/review/{round}"} <= set(
        shown_to(quitter, match)
    )


def test_a_duels_loser_who_may_still_guess(server):
    winner, loser = Player(server), Player(server)
    match = winner.start("duel", secret=SECRET)
    loser.act(match, "seats", secret="9401")
    loser.guess(match, *GUESSES)
    assert winner.guess(match, "9401")["status"] == "finished"
    for player in loser, *strangers(server):
        assert shown_to(player, match) == []

    for player in winner, loser:
        player.act(match, "rematch", secret="2758").raise_for_status()
    assert SECRET in review(loser, match).text  # the old board can no longer be played


def test_a_solo_game_and_a_computer_duel_show_it_in_hints_alone(server):
    solo, duellist = Player(server), Player(server)
    games = (
        plant(server, solo.token, "fixedsolo", SECRET),
        seat_computer(server, duellist.token, "fixedduel", SECRET),
    )
    for player, match in zip((solo, duellist), games, strict=True):
        player.guess(match, *GUESSES)
        assert shown_to(player, match, hints=False) == []
        assert "POST /page/matches/{id}/hint" in shown_to(player, match)
        for stranger in strangers(server):
            assert shown_to(stranger, match) == []


def test_an_exported_game_has_no_review_until_its_secret_is_known(server, tmp_path):
    host, quitter, elsewhere = (Player(server) for _ in range(3))
    match = host.start("race", secret=SECRET)
    quitter.act(match, "seats")
    quitter.guess(match, *GUESSES)
    quitter.act(match, "resignation")
    exported = quitter.get(f"{server.url}/page/history/export").content
    elsewhere.post(f"{server.url}/page/history/import", content=exported).raise_for_status()
    listed = elsewhere.get(f"{server.url}/page/history?today={date.today()}").json()["games"]
    assert [game["id"] for game in listed] == [json.loads(exported)["games"][0]["id"]]
    assert shown_to(elsewhere, match) == []

    (tmp_path / "history.json").write_bytes(exported)
    assert piped("import", str(tmp_path / "history.json")).returncode == 0
    for arguments in [], ["--json"], ["--game", "1"]:
        done = piped("review", *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert "give the number away" in done.stderr
