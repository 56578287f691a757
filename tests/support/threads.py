"""Making room for a test's event loop, since Playwright holds that of the main thread."""

from concurrent.futures import ThreadPoolExecutor
from functools import wraps


def in_own_thread(test):
    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(test, **fixtures).result()

    return run
