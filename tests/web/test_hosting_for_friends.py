"""The manual's way for two friends in different homes, with a real SSH server on loopback."""

import getpass
import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.support.server import Player, running_server

ROOT = Path(__file__).parents[2]


def program(name):
    if not (found := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
        pytest.skip(f"{name} is missing")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def wait_for(port):
    for _ in range(300):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise TimeoutError(port)


def test_a_duel_is_played_through_a_reverse_ssh_tunnel(tmp_path):
    sshd, ssh_port, far_port = program("sshd"), free_port(), free_port()
    for key in "host", "user":
        subprocess.run(
            [program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True
        )
    (tmp_path / "known").write_text(f"[127.0.0.1]:{ssh_port} {(tmp_path / 'host.pub').read_text()}")
    (tmp_path / "sshd.conf").write_text(
        f"ListenAddress 127.0.0.1:{ssh_port}\nHostKey {tmp_path}/host\n"
        f"AuthorizedKeysFile {tmp_path}/user.pub\nStrictModes no\nPidFile none\n"
        "PasswordAuthentication no\nUsePAM no\n"
    )
    with suppress(OSError):  # as root, sshd needs this folder, which its own service would make
        Path("/run/sshd").mkdir(exist_ok=True)
    far = SimpleNamespace(url=f"http://127.0.0.1:{far_port}")
    with ExitStack() as stack:

        def run(*command):
            stack.callback(stack.enter_context(subprocess.Popen(command)).terminate)

        server = stack.enter_context(
            running_server(tmp_path, arguments=["--public-url", far.url], port=free_port())
        )
        run(sshd, "-D", "-e", "-f", tmp_path / "sshd.conf")
        wait_for(ssh_port)
        manual = re.search(r"(?m)^ssh .*", (ROOT / "docs/hosting.md").read_text("utf-8"))[0]
        tunnel = manual.replace(
            "0.0.0.0:8000:localhost:8000", f"127.0.0.1:{far_port}:127.0.0.1:{server.port}"
        )
        *command, _ = shlex.split(tunnel)
        options = f"-F none -p {ssh_port} -i {tmp_path}/user -o UserKnownHostsFile={tmp_path}/known"
        run(*command, *options.split(), "-oBatchMode=yes", f"{getpass.getuser()}@127.0.0.1")
        wait_for(far_port)

        ann, bob = Player(far), Player(far)
        match = ann.start("duel", secret="2758", turns=True)
        assert ann.get(f"/matches/{match['id']}/invitation").json()["url"] == f"{far.url}/m/{match['id']}"
        bob.headers["Origin"] = far.url
        bob.act(match, "seats", secret="9401").raise_for_status()
        with bob.watch(match) as live:
            live.recv(10)
            ann.guess(match, "1234")
            assert json.loads(live.recv(10))["you"]["can_guess"]
        assert httpx.get(far.url).status_code == 200


def test_the_service_file_is_sound(tmp_path):
    unit = (ROOT / "deploy/bullcow.service").read_text("utf-8")
    # The check wants a program that exists.
    (tmp_path / "bullcow.service").write_text(
        unit.replace("/opt/bullcow/.venv/bin", str(Path(sys.executable).parent))
    )
    command = [program("systemd-analyze"), "verify", tmp_path / "bullcow.service"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
