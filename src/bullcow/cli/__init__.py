"""The `bullcow` command. A command's module imports what it needs only when the command runs."""

import gc
import os


def main() -> None:
    # Starting makes many objects and little garbage, so frequent collections only delay the first prompt.
    gc.set_threshold(100_000)
    # The solver does no linear algebra, for which NumPy would start a busy thread on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bullcow.cli.root import root
    from bullcow.terminal.io.encoding import tolerate_any_text

    tolerate_any_text()
    root(prog_name="bullcow")
