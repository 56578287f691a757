"""The ways into a room: opening one, and joining one."""

from contextlib import closing, suppress
from dataclasses import asdict, replace
from urllib.parse import quote

from bullcow.core.errors import IllegalMove, Refusal
from bullcow.core.match.modes import Mode
from bullcow.core.match.seats import was_removed
from bullcow.core.match.view import View
from bullcow.core.rules import Rules
from bullcow.terminal.io.output import interactive, note
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.remote import server_files
from bullcow.terminal.remote.client import Client
from bullcow.terminal.remote.links import Address, Destination
from bullcow.terminal.remote.session import Room
from bullcow.terminal.remote.visit import Visit
from bullcow.terminal.render.score_sheet import heading


def open_room(server: str, mode: Mode, rules: Rules, name: str, *, sets: bool = True) -> None:
    """Start a duel or a party. Unless the player `sets` a party's number, the computer does."""
    with closing(Client(Address.read(server))) as client:
        client.greet()  # a wrong address is better found before the secret is typed
        _introduce(rules)
        secret = None
        if sets and (secret := ask_secret(rules)) is None:
            return
        view = client.view(
            "POST", "/matches", once=True, mode=mode, rules=asdict(rules), name=name, secret=secret
        )
        _stay(client, view, invite=True)


def join_room(link: str, server: str | None, name: str) -> None:
    goal = Destination.read(link, server)
    if own := server_files.recall(_invitation_key(goal)):
        goal = replace(goal, address=Address.read(own))
    with closing(Client(goal.address)) as client:
        if goal.ticket:
            view = client.view("POST", f"/matches/{goal.match_id}/transfer", once=True, ticket=goal.ticket)
        else:
            view = client.view(
                "GET", f"/rooms/{quote(goal.code)}" if goal.code else f"/matches/{goal.match_id}"
            )
        if view.you is None:
            _require_space(view)
        _introduce(view.rules)
        if view.you is None:
            secret = None
            if view.mode == "duel":
                if interactive() and view.seats:
                    note(f"{view.seats[0].name} invites you to a duel. Set a number for them to find.")
                if (secret := ask_secret(view.rules)) is None:
                    return
            view = client.view("POST", f"/matches/{view.id}/seats", name=name, secret=secret)
        _stay(client, view, invite=False)


def _require_space(view: View) -> None:
    """Spare the player the typing of a secret for a duel that they cannot join."""
    if view.room:
        if view.room.removed:
            raise was_removed()
    elif view.status == "finished":
        raise IllegalMove(
            "finished", "This duel was called off." if view.called_off else "This duel is over."
        )
    elif view.status == "playing":
        raise IllegalMove("full", "This duel has its two players already.")


def _introduce(rules: Rules) -> None:
    if interactive():
        note(heading(rules))


def _stay(client: Client, view: View, *, invite: bool) -> None:
    if view.you is None:
        raise Refusal("no_seat", "The server gave you no seat.")
    with open_services() as services:
        room = Room(client, view, services)
        if invite:
            _remember_own(room.invite().url, room)
        Visit(room).play()


def _remember_own(invitation: str, room: Room) -> None:
    """A server reached as localhost invites by its network address, where the host would be a stranger."""
    with suppress(Refusal):
        goal = Destination.read(invitation)
        if goal.match_id == room.view.id and goal.address != room.client.address:
            server_files.keep(_invitation_key(goal), str(room.client.address))


def _invitation_key(goal: Destination) -> str:
    return f"{goal.address}/m/{goal.match_id}"
