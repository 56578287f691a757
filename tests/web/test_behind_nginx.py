"""The manual's nginx block, on real nginx."""

import re
import ssl
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from bullcow.core.errors import Refusal
from bullcow.operations.limits import WHOLE_HISTORY_SECONDS
from bullcow.records.history_file import MAX_BYTES
from bullcow.terminal.remote.server.client import Client
from bullcow.terminal.remote.server.links import Address
from tests.support.programs import free_port, program, wait_for
from tests.support.server import running_server

ROOT = Path(__file__).parents[2]
BLOCK = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
HISTORY = (ROOT / "tests/fixtures/history-1.json").read_bytes()
REFUSED_BY_PROXY = "A proxy in front of the server refused this as too large."


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a certificate for loopback."""
    folder = tmp_path_factory.mktemp("nginx")
    make = "req -x509 -newkey rsa:2048 -nodes -keyout games.key -out games.pem -subj /CN=games"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([program("openssl"), *make.split(), *names], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(autouse=True)
def trusted_certificate(folder, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "games.pem"))


@contextmanager
def running_nginx(folder, block, port, server):
    block = block.replace("/etc/ssl", str(folder)).replace(":8000", f":{server.port}")
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    paths = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / f"{port}.conf").write_text(
        f"daemon off; master_process off; pid {port}.pid; events {{}} "
        f"http {{ access_log off; {paths} {block} }}"
    )
    with subprocess.Popen([program("nginx"), "-p", folder, "-c", f"{port}.conf", "-e", "stderr"]) as proxy:
        try:
            wait_for(port)
            yield f"https://127.0.0.1:{port}"
        finally:
            proxy.terminate()


@pytest.fixture(scope="module")
def public(folder):
    port = free_port()
    options = ["--public-url", f"https://127.0.0.1:{port}", "--trust-proxy", "127.0.0.1"]
    with (
        running_server(folder, arguments=options) as server,
        running_nginx(folder, BLOCK, port, server) as url,
    ):
        yield url


def test_it_carries_tls_and_sockets(public):
    tls = ssl.create_default_context()
    browser = httpx.Client(
        base_url=f"{public}/api/v1", verify=tls, trust_env=False, headers={"Origin": public}
    )
    cookie = browser.post("/players").headers["set-cookie"]
    assert all(flag in cookie for flag in ("Secure", "HttpOnly", "SameSite"))
    path = f"/matches/{browser.post('/matches', json={'mode': 'race'}).json()['id']}"
    assert browser.get(f"{path}/invitation").json()["url"].startswith(f"{public}/m/")
    url, headers = f"{public.replace('https', 'wss')}/api/v1{path}/live", {"Cookie": cookie.partition(";")[0]}
    with connect(url, ssl=tls, origin=public, additional_headers=headers, proxy=None) as live:
        live.recv(10)
        browser.post(f"{path}/guesses", json={"turn": 1, "guess": "1234"}).raise_for_status()
        assert '"guess":"1234"' in live.recv(10)


def test_it_lets_the_largest_history_through(public):
    with closing(Client(Address.read(public))) as client:
        assert client.exchange_history(HISTORY.ljust(MAX_BYTES)).count(b'"clues"') == HISTORY.count(
            b'"clues"'
        )
        with pytest.raises(Refusal, match="the limit here is 40,000 KB"):
            client.exchange_history(HISTORY.ljust(MAX_BYTES + 1))


def test_it_outwaits_the_servers_longest_deadline():
    assert int(re.search(r"proxy_read_timeout (\d+)s;", BLOCK)[1]) > WHOLE_HISTORY_SECONDS


def test_a_proxys_own_limit_is_named_in_the_terminal_and_the_page(folder, server, open_page):
    large = folder / "large.json"
    large.write_bytes(HISTORY.ljust(5_000_000))
    with running_nginx(folder, re.sub("client_max_body_size.*", "", BLOCK), free_port(), server) as url:
        with closing(Client(Address.read(url))) as client, pytest.raises(Refusal, match=REFUSED_BY_PROXY):
            client.exchange_history(large.read_bytes())
        page = open_page(f"{url}/history", ignore_https_errors=True)
        page.get_by_label("A history to import").set_input_files(large)
        expect(page.get_by_text(REFUSED_BY_PROXY)).to_be_visible()
