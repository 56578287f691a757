"""The daily number."""

from dataclasses import dataclass
from datetime import date

from bullcow.core.match.view import View
from bullcow.operations.bodies import Body
from bullcow.operations.host import Host
from bullcow.service.play.daily import Day, read_date


@dataclass(frozen=True, kw_only=True)
class Dates(Body):
    """The browser says what day it is, since the date is the player's own."""

    date: str
    today: str


async def daily_standing(host: Host, body: Dates) -> Day:
    dates = _read(body)
    return await host.store_in_steps(host.services.daily.standing(await host.player(), *dates), "read")


async def daily_game(host: Host, body: Dates) -> View:
    dates = _read(body)
    return await host.store(host.services.daily.open, await host.player(), *dates)


def _read(body: Dates) -> tuple[date, date]:
    return read_date(body.date), read_date(body.today)
