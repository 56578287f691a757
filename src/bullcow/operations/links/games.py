"""Duels and single numbers that travel by link."""

from dataclasses import dataclass

from bullcow.operations.bodies import USUAL_RULES, Body, NewSeat, RulesBody, described
from bullcow.operations.host import Host, Link
from bullcow.operations.links.opening import LinkText
from bullcow.records.links.duel import Side
from bullcow.records.past_game import day_of
from bullcow.service.links.duels import LinkDuelView, ListedDuel
from bullcow.service.links.numbers import NumberView


@dataclass(frozen=True, kw_only=True)
class NewChallenge(NewSeat):
    rules: RulesBody = USUAL_RULES


@dataclass(frozen=True, kw_only=True)
class DuelLink(LinkText):
    side: Side | None = None  # the player's, once the view has asked for it


@dataclass(frozen=True, kw_only=True)
class DuelAnswer(NewSeat):
    link: str


@dataclass(frozen=True, kw_only=True)
class NumberAnswer(LinkText):
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class WonGame(Body):
    id: str = described(description="A match's with `round`, or else a game's in the history.")
    round: int | None = None
    name: str = ""


@dataclass
class OpenedDuel:
    duel: LinkDuelView
    link: Link | None  # for the player to send


@dataclass
class OpenedNumber:
    number: NumberView
    link: Link | None


@dataclass
class SentNumber:
    address: str
    is_daily: bool
    link: Link


async def start_duel(host: Host, body: NewChallenge) -> OpenedDuel:
    start, who = host.services.link_duels.start, await host.player()
    return _with_link(host, await host.store(start, who, body.rules.read(), body.name or "", body.secret))


async def open_duel(host: Host, body: DuelLink) -> OpenedDuel:
    open_, who = host.services.link_duels.open, await host.player()
    return _with_link(host, await host.store(open_, who, body.link, body.side))


async def delete_duel(host: Host, body: LinkText) -> list[ListedDuel]:
    """The answer is the duels that are left."""
    await host.store(host.services.link_duels.delete, await host.player(), body.link)
    return await duels(host)


async def set_number(host: Host, body: DuelAnswer) -> OpenedDuel:
    """Make the reply, or offer a rematch."""
    set_, who = host.services.link_duels.set_number, await host.player()
    return _with_link(host, await host.store(set_, who, body.link, body.name or "", body.secret))


async def duels(host: Host) -> list[ListedDuel]:
    return await host.store(host.services.link_duels.listed, await host.player())


async def send_number(host: Host, body: WonGame) -> SentNumber:
    """A daily number is sent as its own page, since a copy would let a friend learn it before playing."""
    history, who = host.services.history, await host.player()
    if body.round is None:
        game = await host.store(history.game, who, body.id)
    else:
        game = await host.store(history.in_match, who, body.id, body.round)
    if day := day_of(game.seed, game.daily):
        address = f"/daily?date={day}"
    else:
        address = await host.store(host.services.link_numbers.send, who, game, body.name)
    return SentNumber(address, day is not None, host.link_to(address))


async def open_number(host: Host, body: LinkText) -> OpenedNumber:
    view = await host.store(host.services.link_numbers.open, await host.player(), body.link)
    return _with_own_link(host, view)


async def answer_number(host: Host, body: NumberAnswer) -> OpenedNumber:
    view = await host.store(host.services.link_numbers.answer, await host.player(), body.link, body.name)
    return _with_own_link(host, view)


def _with_link(host: Host, view: LinkDuelView) -> OpenedDuel:
    return OpenedDuel(view, host.link_to(view.address) if view.is_sender else None)


def _with_own_link(host: Host, view: NumberView) -> OpenedNumber:
    return OpenedNumber(view, host.link_to(view.address) if view.address else None)
