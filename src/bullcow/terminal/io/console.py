"""Reading a line while another thread may have something to show, such as a rival's move."""

import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import read_line
from bullcow.terminal.io.output import is_dumb_terminal, is_interactive

if TYPE_CHECKING:
    from prompt_toolkit import Application

Job = Callable[[], None]


class PromptCancelled(Exception):
    """Something has changed, and the line that was asked for is no longer wanted."""


class Console(Protocol):
    """Jobs run one at a time, and only during `read` or `wait`, so the game needs no locks of its own."""

    def post(self, job: Job) -> None:
        """Queue `job` to be run. The other thread calls this."""

    def read(
        self, prompt: Callable[[], str], wanted: Callable[[], bool], *, hidden: bool = False, text: str = ""
    ) -> str | None:
        """Read a line, prefilled with `text`.

        Return None if the player leaves. Raise `PromptCancelled` once the line is no longer `wanted`.
        """

    def wait(self) -> None:
        """Block until a job has run."""


def open_console() -> Console:
    return _EditorConsole() if is_interactive() and not is_dumb_terminal() else _PlainConsole()


class _PlainConsole:
    """The console of a pipe or a dumb terminal.

    Reading cannot be interrupted there, so the other thread runs its job itself. The main thread holds the
    lock except while it reads or waits.
    """

    def __init__(self) -> None:
        self._lock = threading.Condition(threading.Lock())
        self._lock.acquire()
        self._failure: OSError | None = None

    def post(self, job: Job) -> None:
        with self._lock:
            try:
                job()
            except OSError as error:  # The pipe has closed, which the main thread must report.
                self._failure = error
            self._lock.notify()

    def read(
        self, prompt: Callable[[], str], wanted: Callable[[], bool], *, hidden: bool = False, text: str = ""
    ) -> str | None:
        asked = prompt()
        self._lock.release()
        try:
            line = read_line(asked, hidden=hidden)
        finally:
            self._lock.acquire()
        if line is not None and not wanted():
            raise PromptCancelled
        return line

    def wait(self) -> None:
        self._lock.wait()
        if self._failure:
            raise self._failure


class _EditorConsole:
    """What a job prints goes above the line being typed, which keeps its text and its cursor."""

    def __init__(self) -> None:
        self._jobs: deque[Job] = deque()
        self._posted = threading.Event()
        self._wake: Job = lambda: None

    def post(self, job: Job) -> None:
        self._jobs.append(job)
        self._posted.set()
        with suppress(RuntimeError):  # That prompt has closed, so the next one runs the job.
            self._wake()

    def read(
        self, prompt: Callable[[], str], wanted: Callable[[], bool], *, hidden: bool = False, text: str = ""
    ) -> str | None:
        from bullcow.terminal.io.prompt import line_editor

        editor = line_editor(hidden=hidden)

        def listen() -> None:
            loop = editor.app.loop
            assert loop is not None

            def wake() -> None:
                loop.call_soon_threadsafe(self._run_jobs_above_prompt, editor.app, wanted)

            self._wake = wake
            wake()

        try:
            return editor.prompt(lambda: translated(prompt()), default=text, pre_run=listen)
        except (EOFError, KeyboardInterrupt):
            return None

    def wait(self) -> None:
        self._posted.wait()
        self._posted.clear()
        self._run_jobs()

    def _run_jobs_above_prompt(self, app: "Application[str]", wanted: Callable[[], bool]) -> None:
        if not self._jobs or not app.is_running or app.is_done:
            return
        # `run_in_terminal` would turn echo on meanwhile, and could show the keys of a hidden number.
        app.renderer.erase()
        try:
            self._run_jobs()
        except OSError as error:
            app.exit(exception=error)
            return
        if wanted():
            app.invalidate()
        else:
            app.exit(exception=PromptCancelled())

    def _run_jobs(self) -> None:
        while self._jobs:
            self._jobs.popleft()()
