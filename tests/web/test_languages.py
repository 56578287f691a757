import json

import pytest

from tests.support.every_route import ask_every_route
from tests.support.pseudo import TAG, plain_words, pseudo
from tests.support.server import Player, running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory, pseudo_catalogues):
    env = {"BULLCOW_CATALOGUES": str(pseudo_catalogues)}
    with running_server(tmp_path_factory.mktemp("languages"), env=env) as server:
        yield server


def speaking(server, header):
    player = Player(server)
    player.headers["Accept-Language"] = header
    return player


@pytest.mark.parametrize(
    ("header", "translated"),
    [
        (TAG, True),
        ("fr, EN-xa;q=0.5, en;q=0.1", True),
        (f"{TAG};q=0.2, en", False),
        (f"{TAG};q=0", False),
        ("*", False),
    ],
)
def test_a_problems_detail_follows_accept_language_and_its_code_does_not(server, header, translated):
    player, english = speaking(server, header), "The digit 1 repeats: all digits must differ."
    problem = player.send_guess(player.start(), 1, "1123").json()
    assert (problem["code"], problem["detail"]) == (
        "repeated_digit",
        pseudo(english) if translated else english,
    )


def test_default_names_are_in_each_readers_language_and_chosen_names_are_not(server):
    host, guest = speaking(server, TAG), Player(server)
    match = host.start("race")
    guest.act(match, "seats", name="Host")
    Player(server).act(match, "seats")
    with host.watch(match) as english_socket:
        assert [seat["name"] for seat in json.loads(english_socket.recv(10))["seats"]] == [
            "Player 1",
            "Host",
            "Player 3",
        ]
    assert [seat["name"] for seat in host.view(match)["seats"]] == [
        pseudo("Player 1"),
        "Host",
        pseudo("Player 3"),
    ]
    assert host.start("duel", computer="easy")["seats"][1]["name"] == pseudo("Computer (easy)")


def test_no_refusal_of_any_route_bypasses_the_catalogue(server):
    host, guest, stranger = (speaking(server, TAG) for _ in range(3))
    details = set()
    for mode in "solo", "duel", "race":
        match = host.start(mode)
        guest.act(match, "seats")
        for player in host, guest, stranger:
            answers = ask_every_route(player, match)
            details |= {json.loads(text)["detail"] for _, status, text in answers if status >= 400}
    details |= {
        host.get("/nowhere").json()["detail"],
        host.post("/matches", content=b" " * 70_000).json()["detail"],
    }
    assert len(details) > 15
    assert plain_words(" ".join(details), allowed=['"x"']) == []
