"""Compiling with Numba, and caching the result where it cannot go stale.

Numba's cache watches only a function's own file, but compiled code holds functions and constants from
the others too. So the cache's folder is named after the contents of all of them.
"""

# Numba makes its settings as it starts, where mypy cannot see them.
# mypy: disable-error-code="attr-defined"

import hashlib
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import config
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])
_PACKAGE = Path(__file__).parent
# No function allocates an array or divides by zero, so none need count references or check divisors.
_LEAN: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls. With no way in from Python, it compiles sooner."""
    options: dict[str, Any] = {**_LEAN, "no_cpython_wrapper": True}
    return cast(Function, njit(**options)(function))


def compiled(**options: Any) -> Callable[[Function], Function]:
    """`njit` with a cache. Where the cache's folder cannot be written, every run compiles again."""

    def decorate(function: Function) -> Function:
        folder = _cache_folder()
        options.update(cache=folder is not None, **_LEAN)
        # Numba reads this setting as it decorates. Other users of Numba in the process keep theirs.
        theirs, config.CACHE_DIR = config.CACHE_DIR, folder or ""
        try:
            return cast(Function, njit(**options)(function))
        finally:
            config.CACHE_DIR = theirs

    return decorate


@cache
def _cache_folder() -> str | None:
    sources = b"".join(path.read_bytes() for path in sorted(_PACKAGE.glob("*.py")))
    name = f"exact-{hashlib.sha256(sources).hexdigest()[:16]}"
    try:
        folder = os.path.join(config.CACHE_DIR or user_cache_path("bullcow", appauthor=False), name)
        os.makedirs(folder, exist_ok=True)
        # Given a folder that it cannot write to, Numba would choose another, where the code could go stale.
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):  # The second means that the user has no home folder.
        return None
    return folder
