"""The computer's reply, which follows whatever can make it the computer's turn."""

from bullcow.core.match.view import View
from bullcow.operations.host import Host
from bullcow.service.play.computer_turn import next_guess
from bullcow.service.play.opponent import is_due


async def after_computer(host: Host, view: View) -> View:
    """The caller's view once a computer opponent, if there is one, has made the moves that are due."""
    opponent = host.services.opponent
    while is_due(view):
        if turn := await host.store(opponent.begin_turn, view.id):
            await host.store(opponent.end_turn, turn, await host.solve(next_guess, turn))
        view = await host.store(host.services.matches.view, await host.caller(), view.id)
    return view
