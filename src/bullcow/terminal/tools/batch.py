"""Reviewing many games on every core. Results come in order, each as soon as those before it have."""

import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from queue import Queue
from typing import Any, BinaryIO

from bullcow.coach.reviews.batch import MAX_LINE_BYTES, graded_line
from bullcow.core.rules import Rules
from bullcow.records.decoding import open_text
from bullcow.terminal.io.output import print_json
from bullcow.terminal.io.progress import progress_line

_LINES_AHEAD = 16  # This many lines are read ahead for each core, which bounds the memory.


def review_batch(file: BinaryIO, default_rules: Rules) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pool = ProcessPoolExecutor(cores, get_context("spawn"), _start_worker)
    coming = Queue[Future[dict[str, Any]] | Exception | None](_LINES_AHEAD * cores)

    def submit_all() -> None:
        try:
            for line in _lines(file):
                coming.put(pool.submit(graded_line, line, default_rules))
        except Exception as error:
            coming.put(error)
        coming.put(None)

    # A thread reads the input, since a program may wait for each answer before it sends its next line.
    threading.Thread(target=submit_all, daemon=True).start()
    try:
        with progress_line(is_wanted=not sys.stdout.isatty()) as show:
            for count, result in enumerate(iter(coming.get, None), 1):
                if isinstance(result, Exception):
                    raise result
                print_json(result.result())
                show(f"Reviewed {count:,}")
    finally:
        pool.shutdown(cancel_futures=True)


def _lines(file: BinaryIO) -> Iterator[str]:
    """The file's lines. One that is too long is cut off just past the limit."""
    # The file gets its own reader, since Python cannot exit while a thread waits in standard input's.
    source = open_text(io.FileIO(os.dup(file.fileno())))
    while line := source.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = source.readline(MAX_LINE_BYTES)
        yield line


def _start_worker() -> None:
    """Ctrl-C is for the parent to handle, and a worker ends if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
