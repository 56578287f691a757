"""The results of a room or a homework. They need the coach, which tells slips from tests."""

from collections.abc import Collection, Mapping

from bullcow.coach.reviews.board_slips import slips_on
from bullcow.coach.reviews.class_slips import CommonSlip, commonest, slips_of
from bullcow.core.match.results import Board, BoardKey, Results, Slips, ended_boards, results_of
from bullcow.operations.answers import Download
from bullcow.operations.host import Host
from bullcow.records.results_csv import Separator, write_results
from bullcow.service.links.class_results import ClassResults, class_boards, class_results, write_class_results

_BOARDS_IN_A_JOB = 8  # A job is short, so that other people's hints get in between.
_CSV = "text/csv; charset=utf-8"


async def results(host: Host, id: str) -> Results:
    """As host, every ended round, and each player's totals."""
    match = await host.store(host.services.parties.hosted, await host.player(), id)
    slips = await _slips(host, await host.store(ended_boards, match))
    return await host.store_in_steps(results_of(match, slips))


async def results_as_csv(host: Host, id: str, separator: Separator = "comma") -> Download:
    """As host, the same for a spreadsheet: a line for each player and round."""
    content = await host.store(write_results, host.language.translated(await results(host, id)), separator)
    return Download("bullcow-results.csv", _CSV, [content])


async def homework_results(host: Host, homework: str) -> ClassResults:
    work = await host.store_in_steps(host.services.replies.homework(await host.player(), homework))
    slips = await _slips(host, await host.store_in_steps(class_boards(work)))
    return await host.store_in_steps(class_results(work, slips))


async def homework_results_as_csv(host: Host, homework: str, separator: Separator = "comma") -> Download:
    translated = host.language.translated(await homework_results(host, homework))
    content = await host.store(write_class_results, translated, separator)
    return Download("bullcow-homework.csv", _CSV, [content])


async def class_slip(host: Host, homework: str) -> CommonSlip | None:
    kept = await host.store_in_steps(host.services.replies.homework(await host.player(), homework))
    slips = []
    # Each pupil is a job of its own, so that other people's reviews get in between.
    for pupil in kept.pupils:
        boards = {item: (game.rules, game.clues) for item, game in pupil.games().items()}
        slips += await host.solve(slips_of, pupil.seat, boards)
    return commonest(slips)


async def _slips(host: Host, boards: Mapping[BoardKey, Board]) -> Slips:
    listed, found = list(boards.values()), list[Collection[int]]()
    for start in range(0, len(listed), _BOARDS_IN_A_JOB):
        found += await host.solve(slips_on, listed[start : start + _BOARDS_IN_A_JOB])
    return dict(zip(boards, found, strict=True))
