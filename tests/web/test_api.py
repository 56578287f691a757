import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.secrets import plant, secret_of
from tests.support.server import Player


def test_a_game_from_start_to_win(server, player):
    match = plant(server, player.token, "won", "2758")
    view = player.guess(match, " １7-8,6\r")
    assert view["rules"] == {"name": "conventional", "digits": 4}
    assert view["you"]["clues"] == [{"guess": "1786", "bulls": 1, "cows": 1}]
    assert (view["status"], view["you"]["secret"]) == ("playing", None)
    view = player.guess(match, "2758")
    assert (view["status"], view["you"]["status"], view["you"]["secret"]) == ("finished", "solved", "2758")
    assert player.send_guess(match, 3, "1234").json()["code"] == "game_over"
    assert player.send_guess(match, 2, "2758").json() == view


def test_giving_up_shows_the_secret_and_can_be_retried(server, player):
    match = player.start(rules="deranged", digits=10)
    view = player.act(match, "resignation").json()
    assert (view["you"]["status"], view["you"]["secret"]) == ("gave_up", secret_of(server, match["id"]))
    assert player.act(match, "resignation").json() == view


@pytest.mark.parametrize(
    ("turn", "guess", "status", "code"),
    [
        (2, "123", 422, "wrong_length"),
        (2, "1123", 422, "repeated_digit"),
        (2, "0123", 422, "leading_zero"),
        (2, "12³4", 422, "not_a_digit"),
        (2, "1234", 422, "repeated_guess"),
        (2, 5678, 422, "invalid_request"),
        (True, "5678", 422, "invalid_request"),
        (1, "5678", 409, "stale_turn"),
        (3, "5678", 409, "stale_turn"),
    ],
)
def test_a_refusal_is_a_problem_object_and_costs_nothing(server, player, turn, guess, status, code):
    match = plant(server, player.token, f"refused{code.replace('_', '')}{int(turn)}", "2758")
    before = player.guess(match, "1234")
    response = player.send_guess(match, turn, guess)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json().get("row") == (1 if code == "repeated_guess" else None)
    assert player.view(match) == before


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe", b"[]", b'{"rules": {"digits": 11}}'])
def test_a_malformed_body_is_refused(player, body):
    response = player.post("/matches", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422
    assert response.json()["detail"]


def test_a_body_of_another_type_is_told_which_header_it_lacks(player):
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}
    response = player.post("/matches", content=b'{"mode": "solo"}', headers=as_curl_sends_it)
    assert response.status_code == 422
    assert "Content-Type: application/json" in response.json()["detail"]


def test_a_solo_match_is_its_owners_alone(server, player):
    match = player.start()
    for other in Player(server), Player(server, token=False):
        assert other.get(f"/matches/{match['id']}").json() == other.get("/matches/nothing").json()
        assert other.send_guess(match, 1, "1234").status_code in (401, 404)
        with other.watch(match) as socket, pytest.raises(ConnectionClosed) as closed:
            socket.recv(10)
        assert closed.value.rcvd.code == 4404


def test_swapped_secrets_give_identical_responses_until_the_reveal(server, player):
    def everything_sent(match_id, secret):
        match = plant(server, player.token, match_id, secret)
        with player.watch(match) as socket:
            seen = [socket.recv(10)]
            responses = [player.send_guess(match, 1, "1346")]
            seen.append(socket.recv(10))
        for turn, guess in (1, "1346"), (2, "1346"), (2, "2758x"), (1, "2758"), (9, "2758"), (2, "9013"):
            responses.append(player.send_guess(match, turn, guess))
        responses.append(player.get(f"/matches/{match_id}"))
        seen += [(r.status_code, {**r.headers, "date": ""}, r.text) for r in responses]
        seen.append([view for view in player.get("/matches").json()["matches"] if view["id"] == match_id])
        return json.dumps(seen).replace(match_id, "")

    assert everything_sent("swapa", "2758") == everything_sent("swapb", "8527")


def test_the_cookie_is_renewed_and_a_bearer_token_wins(server, player):
    browser = httpx.Client(base_url=f"{server.url}/api/v1")
    assert "HttpOnly; SameSite=Lax" in browser.post("/players").headers["set-cookie"]
    response = browser.post("/matches", json={"mode": "solo"})
    assert "Max-Age=31536000" in response.headers["set-cookie"]
    path = f"/matches/{response.json()['id']}"
    assert browser.get(path).status_code == 200
    assert browser.get(path, headers={"Authorization": f"Bearer {player.token}"}).status_code == 404
    assert browser.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 401


def test_other_origins_can_neither_post_nor_listen(player):
    match = player.start()
    for origin in "http://elsewhere.example", "null", "http://127.0.0.1:1", "http://[":
        assert (
            player.post(f"/matches/{match['id']}/resignation", headers={"Origin": origin}).status_code == 403
        )
        with pytest.raises(InvalidStatus), player.watch(match, origin=origin):
            pass
    assert player.view(match)["status"] == "playing"


def test_a_killed_server_loses_nothing(own_server):
    player = Player(own_server)
    match = player.start(digits=10)
    view = player.guess(match, "1234567890")
    own_server.stop(kill=True)
    own_server.start()
    assert Player(own_server, player.token).view(match) == view
