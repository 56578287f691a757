from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from bullcow.web.http.limits import USUAL_CROWD
from tests.support.server import Player, running_server


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """A server for one person to an address, behind a proxy, so that each test can be somewhere else."""
    with running_server(
        tmp_path_factory.mktemp("small"), arguments=["--crowd", 1, "--trust-proxy", "127.0.0.1"]
    ) as server:
        yield server


def until_refused(call):
    return next(count for count in range(100) if call().status_code == 429)


def close_code(live):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(lambda: live.recv(10), None))
    return closed.value.rcvd.code


def test_each_allowance_runs_out_for_its_address_alone(small):
    player = Player(small)
    code = player.start("race")["room"]["code"]
    player.headers["X-Forwarded-For"] = "203.0.113.1"
    assert until_refused(lambda: player.post("/players")) == 5
    assert until_refused(lambda: player.post("/matches", json={})) in (20, 21)
    assert until_refused(lambda: player.post(f"{small.url}/page/solve", json={})) in range(20, 25)
    assert {player.get(f"/rooms/{cannot_be}").status_code for cannot_be in ["AAAAAA", "BCD"] * 4} == {404}
    assert {player.get(f"/rooms/{code}").status_code for _ in range(7)} == {200}
    assert until_refused(lambda: player.get("/rooms/BBBBBB")) == 6
    assert player.get(f"/rooms/{code}").status_code == 429
    player.headers["X-Forwarded-For"] = "203.0.113.2"
    assert player.get(f"/rooms/{code}").status_code == 200


def test_callers_without_a_token_cannot_use_up_what_players_have(small):
    player, stranger = Player(small), Player(small, token=False)
    player.headers["X-Forwarded-For"] = stranger.headers["X-Forwarded-For"] = "203.0.113.3"
    assert until_refused(lambda: stranger.post(f"{small.url}/page/solve", json={})) in range(20, 25)
    assert player.post(f"{small.url}/page/solve", json={}).status_code == 200


def test_new_players_do_not_renew_an_addresss_room_for_imports(small):
    file = b'{"format": "bullcow-history", "version": 1, "games": []}' + b" " * 150_000
    statuses = []
    for _ in range(3):
        player = Player(small, token=False)
        player.headers["X-Forwarded-For"] = "203.0.113.5"
        player.headers["Authorization"] = f"Bearer {player.post('/players').json()['token']}"
        statuses.append(player.post(f"{small.url}/page/history/import", content=file).status_code)
    assert statuses == [200, 200, 429]


def test_wrong_codes_sent_at_once_all_count(small):
    player = Player(small)
    player.headers["X-Forwarded-For"] = "203.0.113.4"
    with ThreadPoolExecutor(12) as threads:
        statuses = list(threads.map(lambda _: player.get("/rooms/BBBBBB").status_code, range(12)))
    assert sorted(statuses) == [404] * 6 + [429] * 6


def test_one_pupils_wrong_codes_lock_out_nobody_else(server, player):
    code = player.start("race")["room"]["code"]
    assert until_refused(lambda: player.get("/rooms/BBBBBB")) == 20
    assert Player(server).get(f"/rooms/{code}").status_code == 200


def test_a_whole_crowd_mistypes_the_code_twice_and_meets_no_limit(tmp_path):
    """An address's allowances grow in step with the crowd, so a tenth of the usual one shows it."""
    assert USUAL_CROWD == 600
    with running_server(tmp_path, arguments=["--crowd", 60]) as server:
        join_as_a_crowd(Player(server), 60)


def join_as_a_crowd(pupil, crowd):
    races = [pupil.start("race") for _ in range(2)]
    for number in range(crowd):
        token = pupil.post("/players").raise_for_status().json()["token"]
        pupil.headers["Authorization"] = f"Bearer {token}"
        assert [pupil.get("/rooms/BBBBBB").status_code for _ in range(2)] == [404] * 2
        race = pupil.get(f"/rooms/{races[number % 2]['room']['code']}").raise_for_status().json()
        pupil.act(race, "seats").raise_for_status()


def test_sockets_and_their_messages(small):
    player = Player(small)
    match = player.start()
    for messages, code in (["x" * 2000], 1009), (["x"] * 101, 4429):
        with player.watch(match) as live:
            live.recv(10)
            for message in messages:
                live.send(message)
            assert close_code(live) == code
    with ExitStack() as stack:
        for _ in range(25):
            stack.enter_context(player.watch(match)).recv(10)
        assert close_code(stack.enter_context(player.watch(match))) == 4429


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b" " * 64_001, 413),
        (iter([b" " * 40_000] * 2), 413),
        (b'{"name":' + b"[" * 17 + b"]" * 17 + b"}", 422),
        (b"[" * 60_000, 422),
        (b'{"name": "' + b"[" * 30 + b'"}', 201),
        (b'{"name": "\\ud800"}', 201),
        (b'{"rules": {"digits": ' + b"9" * 5000 + b"}}", 422),
    ],
    ids=["long", "chunked", "deep", "very deep", "brackets in text", "half a character", "huge number"],
)
def test_bodies(player, body, status):
    assert (
        player.post("/matches", content=body, headers={"Content-Type": "application/json"}).status_code
        == status
    )


def test_a_class_of_forty_behind_one_address_meets_no_limit(own_server):
    teacher = Player(own_server)
    race = teacher.start("race", secret="2758")
    with ExitStack() as stack:
        for _ in range(40):
            pupil = Player(own_server)
            pupil.act(pupil.get(f"/rooms/{race['room']['code']}").json(), "seats").raise_for_status()
            stack.enter_context(pupil.watch(race, max_queue=None)).recv(10)
            for _ in range(2):
                pupil.post(
                    f"{own_server.url}/page/matches/{pupil.start()['id']}/hint", json={}
                ).raise_for_status()
