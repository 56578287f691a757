"""The site's Python gives the answers that a server gives, and lacks nothing that it imports."""

import json
import subprocess
from pathlib import Path

from bullcow.operations.host import run_now
from tests.support.site import built_site
from tests.web.sweep import sweep


def test_hints_reviews_puzzles_and_moves_are_the_same_in_pyodide(server, player):
    async def ask(route, body=None, **params):
        method, path = route.split()
        url, headers = server.url + path.format(**params), {"Accept-Language": "es"}
        return player.request(method, url, json=body, headers=headers).raise_for_status().json()

    command = ["node", Path(__file__).with_name("sweep-in-pyodide.js"), built_site()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=400)
    assert done.returncode == 0, done.stderr[-3000:]
    in_pyodide, native = json.loads(done.stdout), run_now(sweep(ask))
    assert len(native) > 150
    for ours, theirs in zip(in_pyodide, native, strict=True):
        assert tuple(ours) == theirs
