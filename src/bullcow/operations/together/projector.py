"""Showing a player's board to the room, a slide at a time."""

from dataclasses import dataclass

from bullcow.coach.reviews.slides import Slide, walkthrough
from bullcow.core.match.view import Row, View
from bullcow.core.rules import Rules
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host


@dataclass(frozen=True, kw_only=True)
class ShownBoard(Body):
    round: int
    seat: int
    is_named: bool = False
    slide: int = described(0, ge=0, le=1000)


@dataclass
class PupilSlides:
    name: str
    rules: Rules
    clues: list[Row]
    slides: list[Slide]


async def project(host: Host, id: str, body: ShownBoard) -> View:
    show, who = host.services.parties.project, await host.player()
    return await host.store(show, who, id, body.round, body.seat, body.is_named, body.slide)


async def stop_projecting(host: Host, id: str) -> View:
    return await host.store(host.services.parties.stop_projecting, await host.player(), id)


async def slides(host: Host, id: str) -> list[Slide]:
    """The slides of the board that is on the projector. Anyone in the room may see them."""
    view = await host.store(host.services.matches.view, await host.caller(), id)
    if not (shown := view.room and view.room.projection):
        return []
    return await host.solve(walkthrough, shown.rules, [row.clue for row in shown.clues])


async def pupil_slides(host: Host, homework: str, item: int, seat: int) -> PupilSlides:
    kept = await host.store_in_steps(host.services.replies.homework(await host.player(), homework))
    pupil, game = kept.board(item, seat)
    rows = list(map(Row.of, game.clues))
    return PupilSlides(pupil.name, game.rules, rows, await host.solve(walkthrough, game.rules, game.clues))
