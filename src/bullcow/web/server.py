"""Running the web application."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from ipaddress import ip_network

import segno
import uvicorn

from bullcow.core.errors import Refusal
from bullcow.core.text import quote
from bullcow.service.services import Services
from bullcow.web.app import create_app
from bullcow.web.http.addresses import EVERYWHERE, Addresses
from bullcow.web.http.limits import USUAL_CROWD
from bullcow.web.routes.live import MAX_MESSAGE_BYTES
from bullcow.web.runtime.backend import Backend

USUAL_PORTS = range(8000, 8020)


def serve(
    host: str,
    port: int | None,
    database: str | None,
    open_browser: bool,
    public_url: str | None = None,
    proxies: Sequence[str] = (),
    crowd: int | None = None,
) -> None:
    """Serve until interrupted. Without a port, take the first of the usual ones that is free."""
    with closing(Services.open(database)) as services, _listen(host, port) as listener:
        port = listener.getsockname()[1]
        addresses = Addresses.of(host, port, public_url)
        config = uvicorn.Config(
            create_app(Backend(services, addresses, crowd or USUAL_CROWD)),
            loop="bullcow.web.runtime.windows_loop:new_loop" if sys.platform == "win32" else "auto",
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=[_network(proxy) for proxy in proxies],
            ws_max_size=MAX_MESSAGE_BYTES,
            ws="websockets-sansio",
            ws_per_message_deflate=False,  # Compression would multiply a socket's memory.
            timeout_graceful_shutdown=1,
        )
        print_addresses(addresses, host, port)
        print(f"Ctrl-C stops the server; games are kept in {services.database_name}", flush=True)
        if open_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(addresses.preferred,), daemon=True).start()
        _tune()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def print_addresses(addresses: Addresses, host: str, port: int) -> None:
    print(f"Play at {addresses.preferred}")
    if addresses.public:
        print(f"Listening on {Addresses.of(host, port).own}")
    elif addresses.shared and _can_print("▀▄█"):
        print("Others on your network can open that address, or scan this:")
        segno.make_qr(addresses.shared).terminal(compact=True, border=2)
    elif addresses.shared:
        print("Others on your network can open that address.")
    elif host in EVERYWHERE:
        print("This computer has no network address, so nobody else can join.")
    if addresses.others:
        print("If they cannot reach it, everyone can try another of this computer's addresses:")
        for other in addresses.others:
            print(f"  {other}")


def _network(proxy: str) -> str:
    try:
        return str(ip_network(proxy, strict=False))
    except ValueError:
        raise Refusal(
            "bad_proxy", f"--trust-proxy takes an IP address or a network, not {quote(proxy)}."
        ) from None


def _tune() -> None:
    gc.freeze()  # The collector need never scan what the start-up made.
    # A thread that wants the interpreter waits this long for a busy one, several times in each guess.
    sys.setswitchinterval(0.001)
    with suppress(ImportError, ValueError, OSError):
        import resource  # Each socket is a file, and the usual allowance is 1,024.

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (65_536 if most == resource.RLIM_INFINITY else most, most))


def _listen(host: str, port: int | None) -> socket.socket:
    """The socket is bound here and not by uvicorn, so that its address works before it is printed."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for tried in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, tried), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            number = getattr(error, "errno", None) or 0
            if number != errno.EADDRINUSE:
                cause = os.strerror(number) if number > 0 else "no such host"
                raise Refusal("cannot_listen", f"Cannot listen on {quote(host)}: {cause}.") from error
        else:
            # Each connection inherits this. Without it, an answer can wait 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Refusal("cannot_listen", f"Port {tried} is in use. Choose another with --port.")


def _can_print(text: str) -> bool:
    """This must be asked first, because standard output prints ? for what its encoding lacks."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser over the server's own terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
