"""Two server processes on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.server import Player, running_server


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    address = postgres.new_database()
    starts = [
        running_server(tmp_path_factory.mktemp("server"), arguments=["--database", address]) for _ in "ab"
    ]
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        yield [*threads.map(stack.enter_context, starts), address.partition("?")[0].rpartition("/")[2]]


def statuses(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return sorted(threads.map(lambda call: call[0](*call[1:]).status_code, calls))


def duel(pair):
    ann, bob = Player(pair[0]), Player(pair[1])
    match = ann.start("duel", secret="2758")
    bob.act(match, "seats", secret="9401").raise_for_status()
    return match, ann, bob


def next_view(live):
    return json.loads(live.recv(20))


@pytest.mark.parametrize("attempt", range(5))
def test_races_across_servers_have_one_outcome(pair, attempt):
    ann = Player(pair[0])
    match, rivals = ann.start("duel", secret="2758"), [Player(server) for server in pair[:2] * 2]
    assert statuses(*((rival.act, match, "seats") for rival in rivals)) == [200, 409, 409, 409]
    bob = next(rival for rival in rivals if rival.view(match)["you"])
    anns, bobs = ([Player(server, each.token) for server in pair[:2]] for each in (ann, bob))
    secret = bob.view(match)["you"]["own_secret"]
    guesses = [code for code in ("1234", "5678", "9012") if code != secret]
    assert statuses(*((a.send_guess, match, 1, code) for a, code in zip(anns, guesses, strict=False))) == [
        200,
        409,
    ]
    assert statuses(*((b.send_guess, match, 1, "2758") for b in bobs)) == [200, 200]
    assert statuses(*((each.act, match, "rematch") for each in (anns[0], bobs[1]))) == [200, 200]
    view = ann.view(match)
    assert (view["round"], view["revision"], [seat["wins"] for seat in view["seats"]]) == (2, 6, [0, 1])


def test_a_server_with_an_old_memory_of_the_match_still_takes_the_next_guess(pair):
    match, ann, _ = duel(pair)
    elsewhere = Player(pair[1], ann.token)
    for turn, guess in enumerate(["1234", "5678", "9012", "3456"], 1):
        (ann if turn % 2 else elsewhere).send_guess(match, turn, guess).raise_for_status()
    assert len(ann.view(match)["you"]["clues"]) == 4


def test_pushes_cross_even_when_the_listener_was_cut_off(pair, postgres):
    match, ann, bob = duel(pair)
    with bob.watch(match) as live:
        next_view(live)
        ann.guess(match, "1234")
        assert next_view(live)["seats"][0]["guesses"] == 1
        cut = (
            "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE query ~ '^(LISTEN|SELECT 1)'"
        )
        assert int(postgres.run("psql", "-Atc", cut, pair[2])) >= 2
        ann.guess(match, "5678")
        assert next_view(live)["seats"][0]["guesses"] == 2


def test_service_resumes_after_postgres_restarts(pair, postgres):
    match, ann, bob = duel(pair)
    with bob.watch(match) as live:
        next_view(live)
        postgres.stop()
        try:
            assert ann.send_guess(match, 1, "1234").json()["code"] == "try_again"
            assert ann.get(f"{pair[0].url}/healthz").status_code == 503
        finally:
            postgres.start()
        ann.send_guess(match, 1, "1234").raise_for_status()
        assert next_view(live)["seats"][0]["guesses"] == 1


def test_a_dump_of_the_live_database_restores(pair, postgres, tmp_path):
    match, ann, _ = duel(pair)
    view, copy = ann.guess(match, "1234"), postgres.new_database()
    postgres.run("pg_dump", "--format", "custom", "--file", "backup.dump", pair[2])
    postgres.run("pg_restore", "--dbname", copy, "backup.dump")
    with running_server(tmp_path, arguments=["--database", copy]) as restored:
        assert Player(restored, ann.token).view(match) == view
