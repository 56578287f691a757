"""The manual's way for two friends in different homes, with a real SSH server on loopback."""

import getpass
import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx

from tests.support.programs import free_port, program, wait_for
from tests.support.server import Player, running_server

ROOT = Path(__file__).parents[2]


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


def test_the_manuals_backup_restores_on_a_new_computer_under_the_service_file(tmp_path):
    """systemd's part is played here: it makes the data folder, which belongs to the service's user."""
    unit = (ROOT / "deploy/bullcow.service").read_text("utf-8")
    home, installed = re.search(r"BULLCOW_HOME=(.*)", unit)[1], re.search(r"ExecStart=(\S*)", unit)[1]
    section = (ROOT / "docs/hosting.md").read_text("utf-8").partition("### Under the service file")[2]
    back_up, restore = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]

    def run(block, server):
        if os.geteuid() == 0:
            subprocess.run(["chown", "-R", "nobody:", server.database.parent], check=True)
        for line in block.replace(home, str(server.database.parent)).splitlines():
            match shlex.split(line.replace(installed, f"{sys.executable} -m bullcow")):
                case ["sudo", "systemctl", "stop", "bullcow"]:
                    server.stop(kill=True)  # which leaves its log behind
                case ["sudo", "systemctl", "start", "bullcow"]:
                    server.start()
                case ["sudo", *command]:
                    subprocess.run(command, cwd=tmp_path, check=True)
                case _:
                    raise AssertionError(line)

    with running_server(tmp_path / "old") as old:
        player = Player(old)
        view = player.guess(player.start(digits=10), "1234567890")
        run(back_up, old)
    with running_server(tmp_path / "new") as new:
        Player(new).start()
        run(restore, new)
        assert Player(new, player.token).view(view) == view
    restored = new.database.stat()
    assert (restored.st_uid, restored.st_mode & 0o777) == (new.database.parent.stat().st_uid, 0o600)
