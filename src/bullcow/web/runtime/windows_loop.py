"""An event loop for Windows that goes on listening after a failed accept.

asyncio's usual loop there closes the listening socket if one caller hangs up at the wrong moment
(CPython issue 93821). Its other loop is no way out, since that holds only 512 sockets.
"""

# These classes of asyncio exist on Windows alone.
# mypy: disable-error-code="attr-defined"

import asyncio
import socket

_RETRY_SECONDS = 0.01  # The pause stops a lasting failure from keeping the loop busy.


def new_loop() -> asyncio.AbstractEventLoop:
    proactor = asyncio.IocpProactor()
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> object:
        while True:
            try:
                return await accept_once(listener)
            except OSError:
                if listener.fileno() == -1:  # The server has closed the socket.
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    loop: asyncio.AbstractEventLoop = asyncio.ProactorEventLoop(proactor)
    proactor.accept = lambda listener: loop.create_task(accept(listener))
    return loop
