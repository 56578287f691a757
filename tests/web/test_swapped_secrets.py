"""Play one script twice, with two secrets that give the same clues. Nobody who may not know can tell."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.support.every_route import ask_every_route
from tests.support.secrets import plant, seat_computer
from tests.support.server import Player

SECRETS = "2758", "8527"
ALIKE = "1346", "9013", "6049"  # score the same against both


class Log:
    """All that reaches the watched players: responses, errors, pushes and the view on reconnecting."""

    def __init__(self, stack, match, players):
        self.match, self.players, self.seen = match, players, []
        self.sockets = [stack.enter_context(player.watch(match)) for player in players]
        self.revisions = [0] * len(players)

    def look(self, *responses):
        self.seen += [(response.status_code, response.text) for response in responses]
        for index, (player, socket) in enumerate(zip(self.players, self.sockets, strict=True)):
            view = player.view(self.match)
            while self.revisions[index] < view["revision"]:
                pushed = json.loads(socket.recv(10))
                self.revisions[index] = pushed["revision"]
                assert pushed["revision"] < view["revision"] or pushed == view
            self.seen.append(view)

    def everything(self):
        for player in self.players:
            self.seen += ask_every_route(player, self.match)
        text = json.dumps(self.seen).replace(self.match["id"], "ID")
        # Room codes, games' ids, tickets and times differ between any two matches.
        text = re.sub(r"\b(?:[A-Z]{6}|[0-9a-f]{24}|\d{13})\b|#ticket=[\w-]+", "RANDOM", text)
        # An export has a line for each game, and orders those of one second by their ids.
        return sorted(re.split(r",?\\n", text))


def solo(server, stack, secret):
    player = Player(server)
    match = plant(server, player.token, f"swappedsolo{secret}", secret)
    log = Log(stack, match, [player])
    log.look(*(player.send_guess(match, turn, guess) for turn, guess in enumerate(ALIKE, 1)))
    log.players += [Player(server), Player(server, token=False)]
    return log.everything()


def computer_duel(server, stack, secret):
    player = Player(server)
    match = seat_computer(server, player.token, f"swappedduel{secret}", secret)
    log = Log(stack, match, [player, Player(server), Player(server, token=False)])
    log.look(*(player.send_guess(match, turn, guess) for turn, guess in enumerate(ALIKE, 1)))
    return log.everything()


def duel(server, stack, secret, lost):
    setter, seeker = Player(server), Player(server)
    match = setter.start("duel", secret=secret)
    log = Log(stack, match, [seeker, Player(server), Player(server, token=False)])
    log.look(seeker.act(match, "seats", secret="9401"))
    log.look(seeker.send_guess(match, 1, ALIKE[0]))
    if lost:
        setter.guess(match, "9401")
        log.look(seeker.send_guess(match, 2, ALIKE[1]))
        setter.act(match, "rematch", secret=secret[::-1]).raise_for_status()
        log.look()
    return log.everything()


def party(server, stack, secret, mode, host_guesses):
    host, setter, rival, quitter, removed, late = (Player(server) for _ in range(6))
    match = host.start(mode, secret="9401")
    for player in setter, rival, quitter, removed:
        player.act(match, "seats")
    host.act(match, "reveal")
    host.act(match, "rounds", setter=1 if host_guesses else 0)
    (setter if host_guesses else host).act(match, "secret", secret=secret).raise_for_status()
    watched = [rival, quitter, removed, late, Player(server), Player(server, token=False)]
    log = Log(stack, match, watched + [host] * host_guesses)
    log.look(rival.send_guess(match, 1, ALIKE[0]), quitter.send_guess(match, 1, ALIKE[1]))
    log.look(quitter.act(match, "resignation"), late.act(match, "seats"))
    host.delete(f"/matches/{match['id']}/seats/4").raise_for_status()
    if mode == "race" and not host_guesses:
        setter.guess(match, secret)  # a rival's winning guess is the secret
    log.look()
    return log.everything()


@pytest.mark.parametrize(
    ("script", "arguments"),
    [
        (solo, []),
        (computer_duel, []),
        (duel, [False]),
        (duel, [True]),
        (party, ["race", False]),
        (party, ["race", True]),
        (party, ["together", False]),
        (party, ["together", True]),
    ],
)
def test_no_role_and_no_channel_tells_the_secrets_apart(server, script, arguments):
    with ExitStack() as stack:
        one, other = (script(server, stack, secret, *arguments) for secret in SECRETS)
    assert ALIKE[0] in "".join(one)
    assert one == other
