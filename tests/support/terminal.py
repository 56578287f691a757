"""Running the command: piped, or in a real pseudo-terminal. Both use the test's own BULLCOW_HOME."""

import os
import re
import signal
import subprocess
import time
from contextlib import ExitStack
from tempfile import TemporaryFile

import pexpect
import pyte

from tests.support import forked
from tests.support.programs import COMMAND

TIMEOUT_SECONDS = 20
CTRL_C, CTRL_D, ENTER, TAB = "\x03", "\x04", "\r", "\t"


def environment(**changes):
    assert os.environ.get("BULLCOW_HOME"), "a test must not touch the real data folder"
    kept = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "BULLCOW_LANG")}
    return {
        **kept,
        "TERM": "xterm",
        "PYTHONUTF8": "1",
        "LC_ALL": "C.UTF-8",
        **{k: str(v) for k, v in changes.items()},
    }


def piped(*args, lines=(), **env):
    """Run `bullcow ARGS` on `lines`, in which a lone surrogate stands for a byte that is not UTF-8."""
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile()) for _ in range(3)]
        files[0].write("".join(f"{line}\n" for line in lines).encode("utf-8", "surrogateescape"))
        files[0].seek(0)
        status = forked.Command(args, environment(**env), files).wait(TIMEOUT_SECONDS)
        for file in files:
            file.seek(0)
        stdout, stderr = (file.read().decode("utf-8", "surrogateescape") for file in files[1:])
    assert status in range(256), f"it did not end by itself: {stderr}"
    assert "Traceback" not in stderr, stderr
    return subprocess.CompletedProcess(args, status, stdout, stderr)


def imported_by(*args, lines=()):
    """The modules that `bullcow ARGS` imports, in a new interpreter."""
    done = subprocess.run(
        [*COMMAND, *args],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        env=environment(PYTHONPROFILEIMPORTTIME=1),
        timeout=TIMEOUT_SECONDS,
        check=True,
    )
    return set(re.findall(r"^import time:.*\| +(\S+)$", done.stderr, re.MULTILINE))


class Terminal:
    """`bullcow ARGS` on a screen. Use it in a `with` block."""

    def __init__(self, *args, rows=60, columns=80, **env):
        self.raw = ""
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self.screen)
        self._child = forked.OnTerminal(args, environment(**env), (rows, columns))
        self._child.delaybeforesend = None
        self._interrupted = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.close()

    @property
    def text(self):
        # pyte's `display` measures every cell of a screen that is mostly empty, which is slow.
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        lines = ("".join(row[x].data for x in range(max(row, default=0) + 1)) for row in rows)
        return "\n".join(line.rstrip() for line in lines).rstrip()

    @property
    def colours(self):
        return {cell.fg for line in self.screen.buffer.values() for cell in line.values()}

    def send(self, keys):
        self._interrupted = CTRL_C in keys
        self._child.send(keys)

    def answer(self, prompt, text, key=ENTER):
        """Wait until the screen ends in `prompt`, then type."""
        self.wait_until(lambda: self.text.endswith(prompt), f"the prompt {prompt!r}")
        self.send(text + key)

    def see(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def finish(self):
        """Wait for the program to end, and return its exit status."""
        self.wait_until(self._child.eof, "the end")
        assert "Traceback" not in self.raw, self.text
        return self._child.wait()

    def wait_until(self, done, what):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not done():
            assert not self._child.eof(), f"ended before {what}:\n{self.text}"
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            try:
                chunk = self._child.read_nonblocking(65536, timeout=0.1)
            except pexpect.EOF:
                continue
            except pexpect.TIMEOUT:
                if self._interrupted:
                    # Python's `input` overlooks a signal that comes between its prompt and its wait, until
                    # another one ends that wait. A second Ctrl-C would hide a game that ignores the first.
                    self._child.send_signal(signal.SIGWINCH)
                continue
            self.raw += chunk
            self._stream.feed(chunk)
