"""What Windows does differently, as far as it can be simulated."""

import asyncio
import io
import mimetypes
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing

import httpx
import pytest
from fastapi import FastAPI

from bullcow.web.http.addresses import Addresses
from bullcow.web.page.templates import STATIC
from bullcow.web.routes.page import add_page
from bullcow.web.runtime import windows_loop
from bullcow.web.server import print_addresses
from tests.support.threads import in_own_thread


@in_own_thread
def test_the_registry_cannot_change_a_files_type():
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    try:
        for suffix in types:
            mimetypes.add_type("text/plain", suffix)
        add_page(app := FastAPI())
        for suffix, expected in types.items():
            path = next(STATIC.rglob(f"*{suffix}")).relative_to(STATIC)
            request = httpx.Request("GET", f"http://localhost/static/{path.as_posix()}")
            response = asyncio.run(httpx.ASGITransport(app).handle_async_request(request))
            assert response.headers["content-type"].startswith(expected)
    finally:
        mimetypes.init()


@pytest.mark.parametrize(("encoding", "drawn"), [("utf-8", True), ("cp437", True), ("cp1252", False)])
def test_the_qr_code_is_offered_only_where_it_can_be_drawn(monkeypatch, encoding, drawn):
    output = io.TextIOWrapper(io.BytesIO(), encoding, errors="replace", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    urls = ("http://192.168.1.20:8000", "http://10.8.0.2:8000")
    print_addresses(Addresses("http://127.0.0.1:8000", urls[0], others=urls[1:]), "0.0.0.0", 8000)
    text = output.buffer.getvalue().decode(encoding)
    assert ("scan" in text, "█" in text, "?" in text) == (drawn, drawn, False)
    assert text.startswith(f"Play at {urls[0]}\n")
    assert urls[1] in text


class Proactor:
    """Stands in for Windows under asyncio's own loop. Two callers hang up early, and the third stays."""

    def __init__(self):
        self.connection, self.caller = socket.socketpair()
        hung_up = OSError(64, "The specified network name is no longer available")
        self.results = [hung_up, hung_up, (self.connection, "caller")]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        future = self.loop.create_future()
        if self.results:
            result = self.results.pop(0)
            future.set_exception(result) if isinstance(result, OSError) else future.set_result(result)
        return future

    def recv_into(self, *_):
        return self.loop.create_future()

    def select(self, timeout):
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        self.caller.close()
        self.connection.close()


@in_own_thread
def test_a_failed_accept_leaves_the_server_listening(monkeypatch):
    monkeypatch.setattr(asyncio, "IocpProactor", Proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)

    async def serve():
        connected = loop.create_future()

        class Greeter(asyncio.Protocol):
            def connection_made(self, transport):
                connected.set_result(transport)

        with socket.create_server(("127.0.0.1", 0)) as listener:
            server = await loop.create_server(Greeter, sock=listener)
            (await asyncio.wait_for(connected, 10)).close()
            assert listener.fileno() != -1
            server.close()
            await asyncio.sleep(0.05)
            assert asyncio.all_tasks() == {asyncio.current_task()}

    with closing(windows_loop.new_loop()) as loop:
        loop.run_until_complete(serve())
