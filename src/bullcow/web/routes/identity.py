"""Which player a request comes from."""

from starlette.requests import HTTPConnection

from bullcow.core.errors import UnknownPlayer
from bullcow.core.match.seats import guest_of
from bullcow.core.message import Message
from bullcow.web.http.limits import address_of
from bullcow.web.runtime.backend import Backend, backend_of
from bullcow.web.runtime.work_queue import current_caller

YEAR = 365 * 24 * 3600


async def caller(connection: HTTPConnection) -> str | None:
    """The player, or None for a stranger. From here on, the request's work is queued in their name."""
    current_caller.set(address_of(connection))
    # The projector sends this header, since it may be in the host's browser.
    if "bullcow-spectator" in connection.headers:
        return None
    if player := await _player_named(connection):
        current_caller.set(player)
    # The second player of a duel on one device acts through the first one's cookie.
    return guest_of(player) if player and "bullcow-guest" in connection.headers else player


def token_of(connection: HTTPConnection) -> str:
    """A Bearer token wins over the cookie."""
    bearer = _bearer_token(connection)
    return connection.cookies.get(backend_of(connection).cookie, "") if bearer is None else bearer


def _bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def _player_named(connection: HTTPConnection) -> str | None:
    token = token_of(connection)
    player = await _identify(backend_of(connection), token) if token else None
    if _bearer_token(connection) is None:
        if player:
            set_cookie(connection, token)  # Each use renews the cookie for a year.
    elif not player:
        raise UnknownPlayer("unknown_player", Message("This server does not know that token."))
    return player


async def player(connection: HTTPConnection) -> str:
    if found := await caller(connection):
        return found
    if token_of(connection):
        raise signed_out()
    raise UnknownPlayer(
        "unknown_player", Message("This needs a player's token. In a browser, allow cookies.")
    )


def signed_out() -> UnknownPlayer:
    return UnknownPlayer(
        "unknown_player",
        Message("This device has been signed out. To get your games back here, open a new private link."),
    )


def set_cookie(connection: HTTPConnection, token: str) -> None:
    """Have the guard put the cookie on whatever response this request gets."""
    public = backend_of(connection).addresses.public
    through_tls = (
        connection.scope["scheme"] in ("https", "wss")
        or public == f"https://{connection.headers.get('host')}"
    )
    secure = "; Secure" if through_tls else ""
    connection.scope["set_cookie"] = (
        f"{backend_of(connection).cookie}={token}; Max-Age={YEAR}; Path=/; HttpOnly; SameSite=Lax{secure}"
    )


async def _identify(backend: Backend, token: str) -> str | None:
    return backend.services.players.cached(token) or await backend.players_queue(
        backend.services.players.identify, token
    )
