"""The WebSocket that sends a view at once, and again on each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from bullcow.core.errors import Refusal, TooMany, UnknownPlayer
from bullcow.core.message import Message
from bullcow.operations.answers import status_of
from bullcow.operations.limits import USUAL_SECONDS
from bullcow.operations.play.opponent import after_computer
from bullcow.service.together.updates import Update
from bullcow.web.http.deadlines import deadline
from bullcow.web.http.languages import current_language
from bullcow.web.routes.host import ServerHost
from bullcow.web.routes.identity import caller, signed_out, token_of
from bullcow.web.routes.view_json import view_as_json
from bullcow.web.runtime.backend import backend_of
from bullcow.web.runtime.hub import Watcher

router = APIRouter(prefix="/api/v1")
MAX_MESSAGES = 100  # A client has no reason to send any, so its socket closes after this many.
MAX_MESSAGE_BYTES = 1024


@router.websocket("/matches/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    """Push the caller's view. With `?spectator`, push what a stranger may see, whoever asks."""
    backend = backend_of(socket)
    # Watching starts before the load, so that no move can fall between the two.
    with backend.hub.watch(id) as watcher, suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            async with deadline(USUAL_SECONDS):
                player = await caller(socket)
            is_spectator = "spectator" in socket.query_params
            if not (player or is_spectator) and token_of(socket):
                raise signed_out()
            with backend.limits.socket(socket, player):
                async with deadline(USUAL_SECONDS):
                    viewer = None if is_spectator else player
                    watcher.offer(await _first_update(ServerHost(socket), id, viewer))
                await _serve(socket, watcher, viewer)
        except Refusal as refusal:
            await _close(socket, refusal)


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    """A browser cannot read a refused handshake, but it can read a close code."""
    with suppress(RuntimeError):  # The socket has closed already.
        await socket.close(4000 + status_of(refusal), refusal.code)


async def _first_update(host: ServerHost, match_id: str, player: str | None) -> Update:
    update = await host.store(host.services.updates.latest, match_id)
    view = update.view_for(player)  # This refuses a stranger to a solo match.
    # After a restart a page comes back by its socket alone, and may be owed the computer's move.
    await after_computer(host, view)
    return update


async def _serve(socket: WebSocket, watcher: Watcher, player: str | None) -> None:
    pushing = asyncio.create_task(_push(socket, watcher, player))
    try:
        for _ in range(MAX_MESSAGES + 1):
            if (await socket.receive())["type"] == "websocket.disconnect":
                return
    finally:
        pushing.cancel()
    raise TooMany("too_many_messages", Message("This socket only sends. Moves go by POST."))


async def _push(socket: WebSocket, watcher: Watcher, player: str | None) -> None:
    try:
        with suppress(WebSocketDisconnect, RuntimeError):  # Both mean that the socket has closed.
            while True:
                update = await watcher.next()
                if player and await _is_signed_out(socket):
                    raise signed_out()
                await socket.send_text(view_as_json(update, player, current_language.get()))
    except Refusal as refusal:
        await _close(socket, refusal)


async def _is_signed_out(socket: WebSocket) -> bool:
    """A linked device's token can end while its socket is open."""
    try:
        return await caller(socket) is None
    except Refusal as refusal:
        return isinstance(refusal, UnknownPlayer)
