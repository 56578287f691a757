"""Starting the command by a fork from a process that has imported the game, which saves up to two seconds."""

import gc
import multiprocessing
import os
import signal
import sys
import termios
import time
from contextlib import suppress
from functools import partialmethod
from multiprocessing.connection import Connection
from pkgutil import walk_packages
from subprocess import TimeoutExpired

from pexpect.fdpexpect import fdspawn

from bullcow import terminal
from bullcow.cli import main
from bullcow.service.services import Services

_TERMINAL = [module.name for module in walk_packages(terminal.__path__, f"{terminal.__name__}.")]
_IMPORTED_LATE = [
    "chardet",
    "httpcore",
    "numpy.ma",
    "prompt_toolkit.patch_stdout",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "uvloop",
]
_FORK_SERVER = multiprocessing.get_context("forkserver")
# Each child runs the script that started the tests up to its `__main__` guard, and so needs pytest.
_FORK_SERVER.set_forkserver_preload(
    [__name__, "pytest", "bullcow.cli.root", "bullcow.web.server", *_TERMINAL, *_IMPORTED_LATE]
)


class Command:
    """`bullcow ARGS`, with `files` as its standard input, output and error. It acts like a `Popen`."""

    def __init__(self, args, env, files, cwd=".", now=None):
        # As a connection, a descriptor can be passed to another process.
        connections = [Connection(os.dup(file.fileno())) for file in files]
        self._process = _FORK_SERVER.Process(
            target=_run, args=(args, env, connections, cwd, now), daemon=True
        )
        self._process.start()
        for connection in connections:
            connection.close()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            self.kill()
            raise TimeoutExpired("bullcow", timeout)
        return self._process.exitcode


class OnTerminal(fdspawn):
    """The command on a pseudo-terminal. It has what `Terminal` needs of a child process."""

    def __init__(self, args, env, size):
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, size)
        with open(theirs, "rb", buffering=0) as tty:
            self._process = Command(args, env, [tty] * 3)
        super().__init__(ours, encoding="utf-8")

    def eof(self):
        return self.flag_eof

    def send_signal(self, number):
        with suppress(ProcessLookupError):  # It has just ended.
            os.kill(self._process.pid, number)

    def wait(self):
        return self._process.wait()

    def close(self):
        self._process.kill()
        self._process.wait()
        super().close()


def _set_clock(now):
    real, shift = time.time, now - time.time()
    time.time = lambda: real() + shift
    Services.__init__ = partialmethod(Services.__init__, clock=time.time)  # Its default is the real clock.


def _run(args, env, connections, cwd, now):
    gc.freeze()  # A collection would copy all the memory that this process shares with its parent.
    for number, connection in enumerate(connections):
        os.dup2(connection.fileno(), number)
        connection.close()
    if os.isatty(0):
        os.login_tty(os.dup(0))
    # A test run in the background ignores SIGINT, and would pass that on.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.current_process().daemon = False  # A daemon could not start solver processes.
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, buffering=1, encoding="utf-8", closefd=False)
        for number, mode in enumerate("rww")
    )
    if now:
        _set_clock(now)
    sys.argv = ["bullcow", *args]
    main()
