"""Devices play, link, revoke and forget, all at once, on a server that is killed meanwhile.

Which calls win a race is not known beforehand, so the model holds what must be true and what may be.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from bullcow import Rules
from bullcow.core.rules import code_at
from tests.support.server import Player, running_server

RULES = Rules("classic", 10)  # so large that nobody wins by chance
DEVICES, ROUNDS, KILL_EVERY = 8, 9, 3


@dataclass
class Game:
    match: dict
    answered: list = field(default_factory=list)
    may_be_over: bool = False


class Device:
    def __init__(self, server, seed):
        self.client, self.rng = Player(server), random.Random(seed)
        # It is never finished, so whoever can see it is this player.
        self.marker = self.client.start()
        self.games, self.key = [], None
        self.asked_to_link, self.linked = set(), set()
        self.asked_to_forget = self.asked_to_sign_out = False
        self.make_link()

    def act(self, devices):
        """A few calls, cut short if the server dies or this device is signed out."""
        calls = [self.play] * 6 + [self.make_link, self.revoke, self.forget]
        calls += [lambda: self.use_link(self.rng.choice(devices))] * 2
        with suppress(httpx.TransportError, SignedOut):
            for call in self.rng.sample(calls, 3):
                call()

    def play(self):
        body = {"mode": "solo", "rules": {"name": RULES.name, "digits": RULES.digits}}
        self.games.append(game := Game(answer_of(self.client.post("/matches", json=body))))
        for turn in 1, 2:
            answer_of(self.client.send_guess(game.match, turn, code_at(RULES, turn)))
            game.answered.append(code_at(RULES, turn))
        if self.rng.random() < 0.5:
            game.may_be_over = True
            answer_of(self.client.act(game.match, "resignation"))

    def make_link(self):
        self.key = answer_of(self.client.post("/device-link"))["url"].partition("=")[2]

    def use_link(self, other):
        self.asked_to_link.add(other)
        response = self.client.post("/devices", json={"key": other.key})
        if response.status_code != 404:  # The link may have been revoked or replaced.
            answer_of(response)
            self.linked.add(other)

    def revoke(self):
        sign_out = self.rng.random() < 0.5
        self.asked_to_sign_out |= sign_out
        answer_of(self.client.request("DELETE", "/device-link", json={"sign_out": sign_out}))

    def forget(self):
        self.asked_to_forget = True
        answer_of(self.client.delete(self.client.base_url.copy_with(path="/page/history")))

    def get(self, match):
        return self.client.get(f"/matches/{match['id']}")


class SignedOut(Exception):
    pass


def answer_of(response):
    if response.status_code == 401:
        raise SignedOut
    return response.raise_for_status().json()


def check(devices):
    """Returns the players, each as a set of devices."""
    signed_in = [each for each in devices if each.get(each.marker).status_code != 401]
    seen_by = {
        one: frozenset(each for each in devices if one.get(each.marker).is_success) for one in signed_in
    }
    players = set(seen_by.values())
    # Every device belongs to exactly one player, so a link happened whole or not at all.
    assert sum(map(len, players)) == len(frozenset().union(*players)) == len(devices)
    for player in players:
        assert all(each.linked <= player for each in player)
        assert len(player) == 1 or any(each.asked_to_link & player for each in player)
        assert player <= set(signed_in) or any(each.asked_to_sign_out for each in player)
        reader = next(each for each in signed_in if seen_by[each] == player)
        may_have_forgotten = any(each.asked_to_forget for each in player)
        for game in (game for each in player for game in each.games):
            response = reader.get(game.match)
            if not (response.status_code == 404 and game.may_be_over and may_have_forgotten):
                saved = [row["guess"] for row in answer_of(response)["you"]["clues"]]
                assert saved[: len(game.answered)] == game.answered
    return players


def test_every_answered_guess_stays_within_its_players_reach(tmp_path, database_address):
    rng = random.Random(1)
    with running_server(tmp_path, arguments=["--database", database_address]) as server:
        devices = [Device(server, seed) for seed in range(DEVICES)]
        for number in range(1, ROUNDS + 1):
            is_killed = number % KILL_EVERY == 0
            with ThreadPoolExecutor(DEVICES) as threads:
                acting = [threads.submit(each.act, devices) for each in devices]
                if is_killed:
                    time.sleep(rng.uniform(0.02, 0.15))
                    server.stop(kill=True)
            for each in acting:
                each.result()
            if is_killed:
                server.start()
                players = check(devices)
        assert len(players) < DEVICES
        assert sum(len(game.answered) for each in devices for game in each.games) > 50
