"""What runs inside a solver process. It imports little, so that the process starts quickly."""

import faulthandler
import multiprocessing
import os
import signal
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

from bullcow.core.errors import Refusal


def serve(pipe: Connection, niceness: int, max_job_seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops this process.
    threading.Thread(target=_exit_with_server, daemon=True).start()
    with suppress(EOFError, OSError), open(os.devnull, "w") as nowhere:
        while True:
            work = pipe.recv()
            # This timer needs no interpreter lock, so it also ends a job that is stuck in C code.
            faulthandler.dump_traceback_later(max_job_seconds, exit=True, file=nowhere)
            try:
                outcome = work()
            except Refusal as refusal:
                outcome = refusal
            except Exception:
                outcome = RuntimeError(traceback.format_exc())
            faulthandler.cancel_dump_traceback_later()
            pipe.send(outcome)
            # The priority drops only after the first job, whose imports would otherwise take seconds under
            # load.
            if hasattr(os, "nice"):
                os.nice(niceness)
                niceness = 0


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
