"""Opening or joining a room on a server, playing there, and leaving."""

import shlex
from contextlib import closing, suppress
from dataclasses import replace
from urllib.parse import quote

from bullcow.core.errors import Refusal
from bullcow.core.match.modes import Mode
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.core.rules import Rules, to_json
from bullcow.terminal.io.output import is_interactive, print_info, print_warning, unbroken
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.remote.devices import list_matches, use_device_link
from bullcow.terminal.remote.history_copies import HistoryCopies
from bullcow.terminal.remote.news import mark_seen
from bullcow.terminal.remote.seat_commands import SeatCommands
from bullcow.terminal.remote.server import known_servers, server_files
from bullcow.terminal.remote.server.client import Client
from bullcow.terminal.remote.server.links import Address, JoinTarget
from bullcow.terminal.remote.session import RemoteSession
from bullcow.terminal.remote.transport import RemoteTransport
from bullcow.terminal.render.score_sheet import heading

_OWN_DUEL = Message(
    "If this is your own duel, join with your private link instead. "
    'A browser has it under More, Your devices; in a terminal’s room, type "{link}".',
    link="link",
)


def open_room(
    server: str, mode: Mode, rules: Rules, name: str, *, sets_secret: bool = True, **options: bool
) -> None:
    """Open a duel or a party, with the API's `options`.

    Without `sets_secret`, the computer sets the number.
    """
    with closing(Client(Address.read(server))) as client:
        client.sign_in_or_register()  # A wrong address is better found before the secret is typed.
        if is_interactive():
            print_info(heading(rules))
        secret = None
        if sets_secret and (secret := ask_secret(rules)) is None:
            return
        view = client.view(
            "POST",
            "/matches",
            once=True,
            mode=mode,
            rules=to_json(rules),
            name=name,
            secret=secret,
            **options,
        )
        if any(options.values()) and not (view.turns or (view.room and view.room.lobby)):
            print_warning(Message("That server is too old for turns and lobbies, so this match has neither."))
        _play(client, view, invite=True)


def join_room(link: str, server: str | None, name: str) -> None:
    target = JoinTarget.read(link, server)
    if target.key:
        use_device_link(target.address, target.key)
    elif target.match_id or target.code:
        _join_match(target, name)
    else:
        list_matches(target.address)


def _join_match(target: JoinTarget, name: str) -> None:
    if own_address := server_files.read(_invitation_key(target)):
        target = replace(target, address=Address.read(own_address))
    with closing(Client(target.address)) as client:
        view = _look_up(client, target)
        if is_interactive() and (view.you or view.can_join):
            print_info(heading(view.rules))
        if view.you is None:
            if view.seat_moved:
                raise Refusal("no_seat", Message("Your seat has moved to another device."))
            if view.mode == "duel" and is_interactive():
                print_info(_OWN_DUEL)
            secret = None  # No secret is asked for if the server is going to refuse anyway.
            if view.mode == "duel" and view.can_join and (secret := _ask_duel_secret(view)) is None:
                return
            view = client.view("POST", f"/matches/{view.id}/seats", name=name, secret=secret)
        _play(client, view, invite=False)


def _look_up(client: Client, target: JoinTarget) -> View:
    """With a ticket, this also takes the seat."""
    if target.ticket:
        return client.view("POST", f"/matches/{target.match_id}/transfer", ticket=target.ticket)
    return client.view(
        "GET", f"/rooms/{quote(target.code)}" if target.code else f"/matches/{target.match_id}"
    )


def _ask_duel_secret(view: View) -> str | None:
    if is_interactive() and view.seats:
        print_info(
            Message("{name} invites you to a duel. Set a number for them to find.", name=view.seats[0].name)
        )
    return ask_secret(view.rules)


def _play(client: Client, view: View, *, invite: bool) -> None:
    if view.you is None:
        raise Refusal("no_seat", Message("The server gave you no seat."))
    if view.mode == "duel":
        known_servers.remember(str(client.address))
    with open_services() as services:
        copies = HistoryCopies(services.history)
        try:
            session = RemoteSession(RemoteTransport(client, view.id), view, services.settings, copies)
            if invite:
                _remember_own_address(SeatCommands(session).invite().url, view.id, client.address)
            session.play()
        finally:
            copies.save_before_leaving()
    if view.mode == "duel":
        mark_seen(view.id, session.view.revision)
    if session.why_seat_is_lost:
        raise session.why_seat_is_lost
    if is_interactive() and session.has_seat and not session.view.called_off:
        command = unbroken(shlex.join(["bullcow", "join", f"{client.address}/m/{view.id}"]))
        print_info("", Message("Your seat is kept. To come back: {command}", command=command))


def _remember_own_address(invitation: str, match_id: str, own_address: Address) -> None:
    """A server reached as localhost invites by its network address, for which the host has no token.

    So that the host can open their own invitation, it is mapped to the address that they used.
    """
    with suppress(Refusal):
        target = JoinTarget.read(invitation)
        if target.match_id == match_id and target.address != own_address:
            server_files.write(_invitation_key(target), str(own_address))


def _invitation_key(target: JoinTarget) -> str:
    return f"{target.address}/m/{target.match_id}"
