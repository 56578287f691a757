import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.server import Player

ROLES = ("no token", "stranger", "removed", "guesser", "host and setter")
OPEN = (200,) * 5
PLAYERS = (401, 200, 200, 200, 200)
SEATED = (401, 403, 403, 200, 200)
HOST = (401, 403, 403, 403, 200)
HINTS = (401, 403, 403, 403, 403)
DAY = {"date": "2026-01-01", "today": "2026-01-01"}
SMALL = {"name": "deranged", "digits": 3}
PUZZLE = {"link": "/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4", "answer": "1234"}
# What each role gets from each route, in a running race. 200 stands for 201 too.
ROUTES = {
    "GET /healthz": (None, OPEN),
    "POST /api/v1/players": (None, OPEN),
    "POST /api/v1/matches": ({}, PLAYERS),
    "GET /api/v1/matches": (None, PLAYERS),
    "GET /api/v1/rooms/{code}": (None, OPEN),
    "GET /api/v1/matches/{id}": (None, OPEN),
    "GET /api/v1/matches/{id}/invitation": (None, OPEN),
    "POST /api/v1/matches/{id}/guesses": ({"turn": 1, "guess": "1234"}, (401, 403, 403, 200, 403)),
    "POST /api/v1/matches/{id}/resignation": (None, (401, 403, 403, 200, 403)),
    "POST /api/v1/matches/{id}/seats": (None, (401, 200, 403, 200, 200)),
    "POST /api/v1/matches/{id}/tickets": (None, SEATED),
    "POST /api/v1/matches/{id}/transfer": ({"ticket": "x"}, (401, 404, 404, 404, 404)),
    "POST /api/v1/matches/{id}/rematch": (None, (401, 403, 403, 409, 409)),
    "POST /api/v1/matches/{id}/call-off": (None, (401, 403, 403, 409, 409)),
    "POST /api/v1/matches/{id}/secret": (None, HOST),
    "PATCH /api/v1/matches/{id}": ({"locked": True}, HOST),
    "PATCH /api/v1/matches/{id}/seats/{seat}": ({"name": "X"}, HOST),
    "DELETE /api/v1/matches/{id}/seats/{seat}": (None, HOST),
    "POST /api/v1/matches/{id}/start": (None, (401, 403, 403, 403, 409)),
    "GET /api/v1/matches/{id}/results": (None, HOST),
    "GET /api/v1/matches/{id}/results.csv": (None, HOST),
    "GET /page/matches/{id}/review/{round}/{seat}": (None, (401, 403, 403, 403, 409)),
    "GET /page/matches/{id}/projection": (None, OPEN),
    "PUT /page/matches/{id}/projection": ({"round": 1, "seat": 1}, (401, 403, 403, 403, 409)),
    "DELETE /page/matches/{id}/projection": (None, HOST),
    "GET /page/rooms": (None, PLAYERS),
    "GET /page/duels": (None, PLAYERS),
    "POST /page/duels": ({}, PLAYERS),
    "GET /api/v1/device-link": (None, PLAYERS),
    "POST /api/v1/device-link": (None, PLAYERS),
    "DELETE /api/v1/device-link": (None, PLAYERS),
    "POST /api/v1/devices": ({"key": "x"}, (401, 404, 404, 404, 404)),
    "POST /api/v1/matches/{id}/reveal": (None, HOST),
    "POST /api/v1/matches/{id}/rounds": (None, (401, 403, 403, 403, 409)),
    "POST /page/matches/{id}/hint": ({}, HINTS),
    "POST /page/matches/{id}/found": ({}, HINTS),
    "POST /page/matches/{id}/survey": (None, HINTS),
    "POST /page/matches/{id}/notes-check": ({}, HINTS),
    "POST /page/matches/{id}/guess-check": ({"guess": "1234"}, HINTS),
    "GET /page/matches/{id}/review/{round}": (None, (401, 404, 404, 409, 404)),
    "GET /page/matches/{id}/par": (None, (401, 404, 404, 409, 404)),
    "GET /page/history/{game}/review": (None, (401, 404, 404, 404, 404)),
    "GET /page/unfinished": (None, PLAYERS),
    "GET /page/paper": (None, OPEN),
    "GET /page/puzzles/kinds": (None, OPEN),
    "GET /page/history": (None, PLAYERS),
    "GET /page/history/export": (None, PLAYERS),
    "POST /page/history/import": ({"format": "bullcow-history", "version": 1, "games": []}, PLAYERS),
    "DELETE /page/history": (None, PLAYERS),
    "POST /page/daily/standing": (DAY, PLAYERS),
    "POST /page/daily/game": (DAY, PLAYERS),
    "GET /page/welcome": (None, OPEN),
    "GET /page/levels": (None, OPEN),
    "POST /page/qr": ({"url": "x"}, OPEN),
    "POST /page/links/identify": ({"link": "x"}, (422,) * 5),
    "GET /page/links/duels": (None, PLAYERS),
    "POST /page/links/duels": ({}, PLAYERS),
    "POST /page/links/numbers": ({"id": "x"}, (401, 404, 404, 404, 404)),
    **{
        f"POST /page/links/{path}": ({"link": "x"}, (401, 422, 422, 422, 422))
        for path in ("duels/open", "duels/delete", "duels/number", "numbers/open", "numbers/answer")
    },
    "GET /page/origin": (None, OPEN),
    "POST /page/solve": ({}, OPEN),
    "POST /page/solve/score": ({"text": "1A2B"}, OPEN),
    "POST /page/paper/table": ({"boards": [{"clues": [{"guess": "1234", "bulls": 0, "cows": 1}]}]}, OPEN),
    "POST /page/language": ({"tag": "en"}, OPEN),
    "POST /page/paper": ({"data": "MTIzNCAwQiAxQw=="}, OPEN),
    "POST /page/puzzles/new": ({"rules": SMALL}, OPEN),
    "POST /page/puzzles/example": (SMALL, OPEN),
    "POST /page/puzzles/next-on-sheet": ({"rules": SMALL, "count": 1}, OPEN),
    **{f"{method} /page/history/insight": (None, PLAYERS) for method in ("GET", "POST")},
    "POST /page/history/trend": ({}, PLAYERS),
    "GET /page/replies": (None, PLAYERS),
    **{f"POST /page/replies{end}": ({"text": "x"}, (401, 422, 422, 422, 422)) for end in ("", "/sender")},
    "DELETE /page/replies/{homework}": (None, PLAYERS),
    **{
        f"GET /page/replies/{{homework}}{end}": (None, (401, 404, 404, 404, 404))
        for end in ("", "/link", "/results.csv", "/slip", "/review/{item}/{seat}", "/slides/{item}/{seat}")
    },
    "GET /page/homework-choices": (None, OPEN),
    "POST /page/homework": ({"numbers": 1}, PLAYERS),
    "GET /page/pupil/homework": (None, PLAYERS),
    **{
        f"POST /page/pupil/{name}": ({"link": "x", "name": "Ann"}, (401, 422, 422, 422, 422))
        for name in ("open", "begin")
    },
    **{
        f"POST /page/pupil/{name}": ({"pupil": "x", "index": 0, "answer": "1"}, (401, 404, 404, 404, 404))
        for name in ("board", "drills", "reply", "puzzle", "answer", "hint", "solution")
    },
    "GET /page/lessons": (None, PLAYERS),
    "GET /page/lessons/{name}": (None, OPEN),
    "POST /page/lessons/{name}/drill": (None, OPEN),
    "POST /page/lessons/{name}/progress": ({"drills": 1}, PLAYERS),
    "DELETE /page/lessons/{name}/progress": (None, PLAYERS),
    "POST /page/practice/round": (None, PLAYERS),
    "POST /page/practice/again": (
        {"clues": [{"guess": "1234", "bulls": 0, "cows": 0}], "guess": "1567"},
        OPEN,
    ),
    "POST /page/practice/results": ({"round": "x", "results": [True]}, PLAYERS),
    **{f"POST /page/puzzles/{name}": (PUZZLE, OPEN) for name in ("open", "answer", "hint", "solution")},
}


def test_every_route_as_every_role(own_server):
    players = [Player(own_server, token=False), *(Player(own_server) for _ in ROLES[1:])]
    *_, removed, guesser, host = players
    described = host.get(f"{own_server.url}/openapi.json").json()["paths"]
    assert {f"{method.upper()} {path}" for path in described for method in described[path]} == set(ROUTES)
    owner = Player(own_server)
    solo = owner.guess(owner.start(digits=10), "1234567890")
    owner.act(solo, "resignation")
    (game,) = owner.get(f"{own_server.url}/page/history/export").json()["games"]
    for route, (body, expected) in ROUTES.items():
        method, path = route.split()
        race = host.start("race", secret="2758")
        guesser.act(race, "seats")
        removed.act(race, "seats")
        host.delete(f"/matches/{race['id']}/seats/2")

        def status(player, match, path=path, method=method, body=body, race=race, **headers):
            filled = (
                path.replace("{homework}", "0123456789")
                .replace("{item}", "1")
                .format(
                    name="out", id=match["id"], code=race["room"]["code"], seat=1, round=1, game=game["id"]
                )
            )
            url = f"{own_server.url}{filled}?today=2026-01-01&round=1"
            return player.request(method, url, json=body, headers=headers).status_code

        if method != "GET":
            assert status(host, race, Origin="https://elsewhere.example") == 403, route
        if "{id}" in path:
            assert {status(player, solo) for player in players} <= {401, 404}, route
        got = [status(player, race) for player in players]
        assert [200 if each == 201 else each for each in got] == list(expected), route
        for player in players:
            player.cookies.clear()

    stored = b"".join(file.read_bytes() for file in own_server.database.parent.iterdir())
    assert host.token.encode() not in stored + own_server.log.read_bytes()


def test_forwarded_headers_count_for_nothing_unless_trusted(server):
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "evil.example"}
    response = httpx.post(f"{server.url}/api/v1/players", headers=headers)
    assert "Secure" not in response.headers["set-cookie"]
    assert response.headers["content-security-policy"].startswith(
        "default-src 'none'; script-src 'self' 'sha256-"
    )


def test_no_request_gives_a_500(own_server, tmp_path):
    """Schemathesis against our own description, steered to a real room most of the time."""
    host = Player(own_server)
    match = host.start("race")
    Player(own_server).act(match, "seats")
    (tmp_path / "schemathesis.toml").write_text(
        f'[dictionaries.ids]\nvalues = ["{match["id"]}"]\n'
        '[parameters]\n"path.id" = { dictionary = "ids", probability = 0.8 }\n'
    )
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{own_server.url}/openapi.json"]
    options = "--checks not_a_server_error,response_schema_conformance --phases fuzzing -n 6 --seed 1"
    done = subprocess.run(
        [*command, *options.split(), "--header", f"Authorization: Bearer {host.token}"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Tested: {len(ROUTES)}" in done.stdout
