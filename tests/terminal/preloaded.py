"""A terminal whose command is forked from a process that has imported the game, which saves a second each."""

import multiprocessing
import os
import sys
import termios
from multiprocessing.connection import Connection

from pexpect.fdpexpect import fdspawn

from bullcow.cli import main
from tests.support.terminal import TIMEOUT_SECONDS, Terminal

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(
    [__name__, "bullcow.cli.root", "bullcow.terminal.remote.rooms", "bullcow.coach.paper", "alembic.command"]
)


class PreloadedTerminal(Terminal):
    @staticmethod
    def _start(args, env, size):
        return _Child(args, env, size)


class _Child(fdspawn):
    """It has the methods of `pexpect.spawn` that `Terminal` uses."""

    def __init__(self, args, env, size):
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, size)
        with Connection(theirs) as tty:  # as a connection, a descriptor can be passed to another process
            self._process = _FORK_SERVER.Process(target=_run, args=(tty, args, env))
            self._process.start()
        super().__init__(ours, encoding="utf-8")

    def eof(self):
        return self.flag_eof

    def wait(self):
        self._process.join(TIMEOUT_SECONDS)
        return self._process.exitcode

    def close(self, force):
        if self._process.is_alive():
            self._process.kill()
        self._process.join()
        super().close()


def _run(tty, args, env):
    os.login_tty(os.dup(tty.fileno()))
    os.environ.clear()
    os.environ.update(env)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, buffering=1, encoding="utf-8", closefd=False)
        for number, mode in enumerate("rww")
    )
    sys.argv = ["bullcow", *args]
    main()
