"""Running Python so that files' permissions hold, even for root."""

import os
import shutil
import subprocess
import sys

import pytest


def run_unprivileged(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root may write anywhere, and setpriv is missing")
        dropped = "-dac_override,-dac_read_search,-fowner"
        command = ["setpriv", f"--bounding-set={dropped}", f"--inh-caps={dropped}", *command]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)
