"""Reading a line while news comes in from another thread."""

import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from bullcow.terminal.io.lines import read_line
from bullcow.terminal.io.output import dumb_terminal, interactive

if TYPE_CHECKING:
    from prompt_toolkit import Application

Job = Callable[[], None]


class Overtaken(Exception):
    """News has made the question at the prompt pointless."""


class Console(Protocol):
    """Jobs run one at a time, and only during `read` or `wait`, so the game needs no locks of its own."""

    def post(self, job: Job) -> None:
        """Called from the other thread."""

    def read(
        self, prompt: Callable[[], str], stands: Callable[[], bool], *, hidden: bool = False, text: str = ""
    ) -> str | None:
        """A line that starts as `text`, or None on leaving. Raises `Overtaken` unless `stands`."""

    def wait(self) -> None:
        """Until there has been news."""


def open_console() -> Console:
    return _Editor() if interactive() and not dumb_terminal() else _Lines()


class _Lines:
    """For a pipe or a dumb terminal, whose reading cannot be broken off: the other thread does the job."""

    def __init__(self) -> None:
        self._turn = threading.Condition(threading.Lock())
        self._turn.acquire()
        self._failure: OSError | None = None

    def post(self, job: Job) -> None:
        with self._turn:
            try:
                job()
            except OSError as error:  # a closed pipe, which is the main thread's to report
                self._failure = error
            self._turn.notify()

    def read(
        self, prompt: Callable[[], str], stands: Callable[[], bool], *, hidden: bool = False, text: str = ""
    ) -> str | None:
        asked = prompt()
        self._turn.release()
        try:
            line = read_line(asked, hidden=hidden)
        finally:
            self._turn.acquire()
        if line is not None and not stands():
            raise Overtaken
        return line

    def wait(self) -> None:
        self._turn.wait()
        if self._failure:
            raise self._failure


class _Editor:
    """News is printed above the line being typed, which keeps its text and its cursor."""

    def __init__(self) -> None:
        self._jobs: deque[Job] = deque()
        self._posted = threading.Event()
        self._wake: Job = lambda: None

    def post(self, job: Job) -> None:
        self._jobs.append(job)
        self._posted.set()
        with suppress(RuntimeError):  # that prompt has closed; the next one does the job
            self._wake()

    def read(
        self, prompt: Callable[[], str], stands: Callable[[], bool], *, hidden: bool = False, text: str = ""
    ) -> str | None:
        from bullcow.terminal.io.prompt import line_editor

        editor = line_editor(hidden=hidden)

        def listen() -> None:
            loop = editor.app.loop
            assert loop is not None

            def wake() -> None:
                loop.call_soon_threadsafe(self._interject, editor.app, stands)

            self._wake = wake
            wake()

        try:
            return editor.prompt(prompt, default=text, pre_run=listen)
        except (EOFError, KeyboardInterrupt):
            return None

    def wait(self) -> None:
        self._posted.wait()
        self._posted.clear()
        self._work()

    def _interject(self, app: "Application[str]", stands: Callable[[], bool]) -> None:
        if not self._jobs or not app.is_running or app.is_done:
            return
        # Not `run_in_terminal`, which turns echo on meanwhile: keys of a hidden number could show.
        app.renderer.erase()
        try:
            self._work()
        except OSError as error:
            app.exit(exception=error)
            return
        if stands():
            app.invalidate()
        else:
            app.exit(exception=Overtaken())

    def _work(self) -> None:
        while self._jobs:
            self._jobs.popleft()()
