"""Using a private link to be one player here and in a browser, and keeping the two histories alike."""

import io
import shlex
from contextlib import closing

from pydantic import TypeAdapter

from bullcow.core.message import Message, PluralMessage
from bullcow.core.steps import finish
from bullcow.service.devices import Linked
from bullcow.service.history.export import export_history
from bullcow.service.history.imports import import_file
from bullcow.service.players import TERMINAL
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import print_info, print_result, print_warning, unbroken
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.remote.server import known_servers, server_files
from bullcow.terminal.remote.server.client import Client
from bullcow.terminal.remote.server.links import Address
from bullcow.terminal.remote.situation import describe_match

_LINKED = TypeAdapter(Linked)


def use_device_link(address: Address, key: str) -> None:
    print_info(
        Message(
            "This makes you, on {address}, the player who made the link, and gives that player "
            "your seats there and your history here. It cannot be undone.",
            address=address,
        )
    )
    print_info(
        Message(
            "If both have a seat in one match, you go on in the seat that started it, or else in the "
            "other device’s. The finished games of both seats stay in your history."
        )
    )
    if not confirm(Message("Did you make this link yourself?"), default=False):
        print_info(Message("Nothing was changed."))
        return
    with closing(Client(address)) as client:
        linked = client.ask(_LINKED, "POST", "/devices", key=key)
        if linked.token:
            client.switch_token(linked.token)
        server_files.write(_sharing_key(client), "yes")
        known_servers.remember(str(address))
        print_result(Message("This terminal is now the same player as the other device."))
        if linked.seats_left:
            print_warning(
                PluralMessage(
                    "Both had a seat in {count} match. You go on in one of the seats.",
                    "Both had a seat in {count} matches. In each, you go on in one of the seats.",
                    linked.seats_left,
                )
            )
        _catch_up(client)


def list_matches(address: Address) -> None:
    with closing(Client(address)) as client:
        client.sign_in_or_register()
        _catch_up(client)


def start_sharing_history(client: Client) -> None:
    """Share the history with the server, since this terminal's own link is about to be used elsewhere."""
    server_files.write(_sharing_key(client), "yes")
    _exchange_histories(client)


def _catch_up(client: Client) -> None:
    if server_files.read(_sharing_key(client)):
        _exchange_histories(client)
    views = [view for view in client.unfinished() if view.mode != "solo"]
    for view in views:
        command = shlex.join(["bullcow", "join", f"{client.address}/m/{view.id}"])
        print_result(describe_match(view), "  " + unbroken(command))
    if not views:
        print_result(Message("You have no unfinished match there."))


def _exchange_histories(client: Client) -> None:
    """Each side gets the games that it lacks. Importing twice does no harm."""
    with open_services() as services:
        ours = finish(export_history(services.history, TERMINAL))
        theirs = client.exchange_history(b"".join(ours.chunks))
        added = finish(import_file(services.history, TERMINAL, io.BytesIO(theirs))).added
    print_info(
        PluralMessage(
            "The histories here and there are the same now: {count} game came here.",
            "The histories here and there are the same now: {count} games came here.",
            added,
        )
    )


def _sharing_key(client: Client) -> str:
    """The key includes the token, so that a history never goes to another player or database there."""
    return f"{client.address} shares history {client.credentials}"
