"""Killing a server at random moments under load, and counting what is lost or doubled."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from bullcow import Rules
from bullcow.core.rules import code_at
from tests.support.server import Player

RULES = Rules("classic", 10)  # so large that nobody wins by chance


def guess_until_cut_off(player, match):
    """The guesses that were answered, and the one that was not."""
    answered = []
    try:
        while True:
            guess = code_at(RULES, len(answered))
            player.send_guess(match, len(answered) + 1, guess).raise_for_status()
            answered.append(guess)
    except httpx.TransportError:
        return answered, guess


def kill_under_load(server, kills, players=6):
    """How many guesses were answered, and how many unanswered ones turned out to have counted."""
    rng, tokens = random.Random(1), [Player(server).token for _ in range(players)]
    total = unheard = 0
    for _ in range(kills):
        clients = [Player(server, token) for token in tokens]
        matches = [client.start(rules="classic", digits=10) for client in clients]
        with ThreadPoolExecutor(players) as threads:
            results = threads.map(guess_until_cut_off, clients, matches)
            time.sleep(rng.uniform(0.03, 0.3))
            server.stop(kill=True)
        server.start()
        for client, match, (answered, last) in zip(clients, matches, results, strict=True):
            saved = [row["guess"] for row in client.view(match)["you"]["clues"]]
            assert saved in (answered, [*answered, last])
            retried = client.send_guess(match, len(answered) + 1, last).json()
            assert [row["guess"] for row in retried["you"]["clues"]] == [*answered, last]
            total, unheard = total + len(answered), unheard + len(saved) - len(answered)
            client.close()
    return total, unheard
