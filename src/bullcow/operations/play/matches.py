"""Starting and playing a match of any mode."""

from dataclasses import dataclass

from bullcow.core.errors import Refusal
from bullcow.core.match.modes import Level, Mode
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.operations.bodies import USUAL_RULES, InRound, NewSeat, RulesBody, described
from bullcow.operations.host import Host
from bullcow.operations.play.opponent import after_computer
from bullcow.service.play.matches import GuessRequest, UnfinishedGame


@dataclass(frozen=True, kw_only=True)
class NewMatch(NewSeat):
    mode: Mode = "solo"
    rules: RulesBody = USUAL_RULES
    computer: Level | None = described(None, description="In a duel, the level of a computer opponent.")
    seed: str | None = described(None, description="In a solo game: the same text gives the same secret.")
    lobby: bool = described(False, description="In a party: nobody guesses until the host starts.")
    turns: bool = described(False, description="In a duel: the players alternate.")


@dataclass(frozen=True, kw_only=True)
class NewGuess(InRound):
    turn: int = described(description="The number that this guess will have on its board, from 1.")
    guess: str = described(examples=["1786"])


@dataclass
class Unfinished:
    matches: list[View]


async def guess(host: Host, id: str, body: NewGuess) -> View:
    """Guess. The same turn and guess again succeeds and counts once; any other stale turn is a 409."""
    request = GuessRequest(await host.player(), id, body.turn, body.guess, body.round)
    return await after_computer(host, await host.guess(request))


async def new_match(host: Host, body: NewMatch) -> View:
    """Start a match, with the caller in its first seat."""
    services, who = host.services, await host.player()
    rules, name, secret = body.rules.read(), body.name or "", body.secret
    _require_fitting_options(body)
    if body.mode == "solo":
        return await host.store(services.matches.start_solo, who, rules, name=name, seed=body.seed)
    if body.mode == "duel":
        return await host.store(
            services.duels.start,
            who,
            rules,
            name=name,
            secret=secret,
            computer=body.computer,
            turns=body.turns,
        )
    return await host.store(
        services.parties.start, who, body.mode, rules, name=name, secret=secret, lobby=body.lobby
    )


def _require_fitting_options(body: NewMatch) -> None:
    if body.computer and body.mode != "duel":
        raise Refusal("wrong_mode", Message("The computer takes a seat only in a duel."))
    if body.turns and body.mode != "duel":
        raise Refusal("wrong_mode", Message("Only a duel is played in turns."))
    if body.lobby and body.mode not in ("race", "together"):
        raise Refusal("wrong_mode", Message("Only a party has a lobby."))
    if body.seed is not None and body.mode != "solo":
        raise Refusal("wrong_mode", Message("Only a solo game takes a seed."))
    if body.secret is not None and body.mode == "solo":
        raise Refusal("unwanted_secret", Message("In a solo game the computer sets the number."))


async def unfinished_matches(host: Host) -> Unfinished:
    """The caller's newest unfinished matches."""
    return Unfinished(await host.store(host.services.matches.unfinished, await host.player()))


async def unfinished_solo(host: Host) -> list[UnfinishedGame]:
    return await host.store(host.services.matches.unfinished_solo, await host.player())


async def view_match(host: Host, id: str) -> View:
    """The match as the caller may see it. Without a seat that is the spectator's view; solo has none."""
    # A host that stopped between a guess and the computer's reply catches up here.
    return await after_computer(host, await host.store(host.services.matches.view, await host.caller(), id))


async def give_up(host: Host, id: str, body: InRound | None = None) -> View:
    """Give up."""
    who, body = await host.player(), body or InRound()
    view = await host.store(host.services.matches.give_up, who, id, body.round)
    return await after_computer(host, view)
