"""Finding the system's programs, and the ports that they listen on."""

import shutil
import socket
import sys
import time
from contextlib import suppress

import pytest

COMMAND = [sys.executable, "-m", "bullcow"]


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
