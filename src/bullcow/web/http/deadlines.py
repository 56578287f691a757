"""Every request ends: with its answer, with a 503 at its deadline, or when its caller leaves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from bullcow.core.errors import TryAgain
from bullcow.core.message import Message
from bullcow.operations.limits import USUAL_SECONDS
from bullcow.web.http.problems import problem_response

# Most requests are answered sooner, and are spared the cost of a task that watches their connection.
_WATCH_AFTER_SECONDS = 0.1

# the current request's timeout, and the time of its start
_current: ContextVar[tuple[asyncio.Timeout, float]] = ContextVar("deadline")


async def answer_in_time(app: ASGIApp, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
    """Run `app` on a request whose `body` has arrived whole."""
    unread: list[AsgiMessage] = [{"type": "http.request", "body": body}]
    started = False

    async def replay() -> AsgiMessage:
        return unread.pop() if unread else await receive()

    async def send_and_note(message: AsgiMessage) -> None:
        nonlocal started
        started = True
        await send(message)

    try:
        async with deadline(USUAL_SECONDS, receive):
            await app(scope, replay, send_and_note)
    except TryAgain as refusal:
        stopped = refusal
    except asyncio.CancelledError:  # uvicorn would answer this with a 500.
        stopped = TryAgain(
            "try_again", Message("The server is stopping. Nothing is lost: try again in a moment.")
        )
    else:
        return
    if not started:
        await problem_response(stopped)(scope, receive, send)


@asynccontextmanager
async def deadline(seconds: float, receive: Receive | None = None) -> AsyncIterator[None]:
    """Cancel the block and raise `TryAgain` after `seconds`, or once `receive` says that the caller left."""
    loop, watchers = asyncio.get_running_loop(), list[asyncio.Task[None]]()

    async def watch(receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        if not timeout.expired():
            timeout.reschedule(0)

    def start_watching() -> None:
        if receive:
            watchers.append(loop.create_task(watch(receive)))

    timer = loop.call_later(_WATCH_AFTER_SECONDS, start_watching)
    try:
        async with asyncio.timeout(seconds) as timeout:
            token = _current.set((timeout, loop.time()))
            try:
                yield
            finally:
                # The timeout holds its task, which holds this variable. Cycles cause collection pauses.
                _current.reset(token)
    except TimeoutError:
        raise TryAgain(
            "try_again",
            Message("The server could not finish this in time. Nothing is lost: try again in a moment."),
        ) from None
    finally:
        timer.cancel()
        for watcher in watchers:
            watcher.cancel()


def extend_deadline(seconds: float) -> None:
    """Allow the current request this long from its start, unless it has longer already."""
    timeout, started = _current.get()
    # A deadline of 0 means that the caller has left.
    if 0 < (timeout.when() or 0) < started + seconds:
        timeout.reschedule(started + seconds)
