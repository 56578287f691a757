"""The static site, built once for a run, and a plain host for it."""

import fcntl
import os
import subprocess
import sys
import tempfile
import uuid
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from tests.support.programs import free_port, program, wait_for
from tools.site.build import build_site
from tools.site.libraries import CACHE, PYODIDE

SUB_PATH = "some/game"


@cache
def built_site():
    """The site's folder. The processes of one run share it, so a test that changes it must copy it."""
    program("node")
    if not PYODIDE.exists():
        pytest.skip("Pyodide is missing: it needs `npm install`")
    run = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex
    folder = CACHE / "tested"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "tested-run").open("a+") as built_for:
        fcntl.flock(built_for, fcntl.LOCK_EX)
        built_for.seek(0)
        if built_for.read() != run:
            build_site(folder)
            built_for.truncate(0)
            built_for.write(run)
    return folder


class StaticHost:
    def __init__(self, root, port):
        self._root, self.port = root, port
        self.url = self.address_of(SUB_PATH)

    def address_of(self, path):
        return f"http://127.0.0.1:{self.port}/{path}/"

    def publish(self, folder, path=SUB_PATH):
        """Serve `folder` at `path`, in place of whatever was there, and return its address."""
        link = self._root / path
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(folder)
        return self.address_of(path)

    def start(self):
        """Start, or start again on the same port."""
        command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(self.port)]
        self._process = subprocess.Popen(
            command, cwd=self._root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        wait_for(self.port)

    def stop(self):
        self._process.terminate()
        self._process.wait(10)


@contextmanager
def serving(folder):
    """`python -m http.server`, with `folder` under a sub-path. The host's `url` leads to it."""
    with tempfile.TemporaryDirectory() as root:
        host = StaticHost(Path(root), free_port())
        host.publish(folder)
        host.start()
        try:
            yield host
        finally:
            host.stop()
