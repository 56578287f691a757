"""The player's past games: listing, exporting, importing and deleting them."""

import io
from dataclasses import dataclass

from bullcow.operations.answers import Download
from bullcow.operations.host import Host
from bullcow.operations.limits import IMPORTED_KILOBYTES
from bullcow.service.history import deletion
from bullcow.service.history.export import export_history
from bullcow.service.history.imports import Imported, import_file
from bullcow.service.history.overview import Overview, overview
from bullcow.service.play.daily import read_date

PAGE_OF_GAMES = 20


@dataclass
class Forgotten:
    message: str


async def history(host: Host, today: str, skip: int = 0) -> Overview:
    who, day = await host.player(), read_date(today)
    steps = overview(host.services.history, who, day, max(skip, 0), PAGE_OF_GAMES)
    return await host.store_in_steps(steps, "read")


async def export(host: Host) -> Download:
    """The header `Bullcow-Warnings` holds a JSON list of sentences for the player."""
    exported = await host.store_in_steps(export_history(host.services.history, await host.player()), "move")
    return Download("bullcow-history.json", "application/json", exported.chunks, exported.warnings)


async def import_(host: Host, file: bytes) -> Imported:
    """The body is the exported file."""
    who = await host.player()
    await host.spend(IMPORTED_KILOBYTES, len(file) / 1000)
    steps = import_file(host.services.history, who, io.BytesIO(file), host.history_limits)
    return await host.store_in_steps(steps, "move")


async def forget(host: Host) -> Forgotten:
    steps = deletion.forget(host.services.history, await host.player())
    return Forgotten(await host.store_in_steps(steps, "move"))
