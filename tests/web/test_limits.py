from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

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
    assert until_refused(lambda: player.get("/rooms/AAAAAA")) == 2
    assert player.get(f"/rooms/{code}").status_code == 429
    player.headers["X-Forwarded-For"] = "203.0.113.2"
    assert player.get(f"/rooms/{code}").status_code == 200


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
        (b'{"x":' + b"[" * 17 + b"]" * 17 + b"}", 422),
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
            assert [pupil.get("/rooms/AAAAAA").status_code for _ in range(3)] == [404] * 3
            pupil.act(pupil.get(f"/rooms/{race['room']['code']}").json(), "seats").raise_for_status()
            stack.enter_context(pupil.watch(race, max_queue=None)).recv(10)
            for _ in range(2):
                pupil.post(
                    f"{own_server.url}/page/matches/{pupil.start()['id']}/hint", json={}
                ).raise_for_status()
