"""Starting the command by a fork from a process that has imported the game, which saves half a second."""

import multiprocessing
import os
import signal
import sys
import termios
from multiprocessing.connection import Connection

from pexpect.fdpexpect import fdspawn

from bullcow.cli import main

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(
    [
        __name__,
        "pytest",  # each child runs the script that started the tests, up to its `__main__` guard
        "bullcow.cli.root",
        "bullcow.coach.paper.verdict",
        "bullcow.terminal.io.prompt",
        "bullcow.terminal.remote.rooms",
        "sqlalchemy.dialects.sqlite",
    ]
)


def start(args, env, files):
    """Start `bullcow ARGS` with `files` as its standard input, output and error."""
    # As a connection, a descriptor can be passed to another process.
    connections = [Connection(os.dup(file.fileno())) for file in files]
    process = _FORK_SERVER.Process(target=_run, args=(args, env, connections), daemon=True)
    process.start()
    for connection in connections:
        connection.close()
    return process


class OnTerminal(fdspawn):
    """The command on a pseudo-terminal. It has the methods of `pexpect.spawn` that `Terminal` uses."""

    def __init__(self, args, env, size):
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, size)
        with open(theirs, "rb", buffering=0) as tty:
            self._process = start(args, env, [tty] * 3)
        super().__init__(ours, encoding="utf-8")

    def eof(self):
        return self.flag_eof

    def wait(self):
        self._process.join()
        return self._process.exitcode

    def close(self, force):
        self._process.kill()
        self._process.join()
        super().close()


def _run(args, env, connections):
    for number, connection in enumerate(connections):
        os.dup2(connection.fileno(), number)
        connection.close()
    if os.isatty(0):
        os.login_tty(os.dup(0))
    # A test run in the background ignores SIGINT, and would pass that on.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.clear()
    os.environ.update(env)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, buffering=1, encoding="utf-8", closefd=False)
        for number, mode in enumerate("rww")
    )
    sys.argv = ["bullcow", *args]
    main()
