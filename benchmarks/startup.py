"""How long each command takes to start, as a multiple of a bare `python -c pass`.

Run: python benchmarks/startup.py [ROUNDS]. The exit status is 1 if a limit is passed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

BULLCOW = str(Path(sys.executable).with_name("bullcow"))


def to_exit(command, env, text=""):
    start = time.perf_counter()
    subprocess.run(command, input=text, text=True, capture_output=True, check=True, env=env)
    return time.perf_counter() - start


def to_prompt(args, env):
    start = time.perf_counter()
    with pexpect.spawn(BULLCOW, args, env=env) as child:
        child.expect_exact("1 >")
        took = time.perf_counter() - start
        child.sendeof()
        child.expect(pexpect.EOF)
    return took


def measure(folder, rounds):
    env = {**os.environ, "TERM": "xterm", "BULLCOW_HOME": f"{folder}/used"}
    # An installed package has its bytecode; the first round, which is left out, writes it.
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    cases = {
        ("python -c pass", None): lambda: to_exit([sys.executable, "-c", "pass"], env),
        ("bullcow --help", 10): lambda: to_exit([BULLCOW, "--help"], env),
        ("referee, piped, one guess", 10): lambda: to_exit([BULLCOW, "referee", "2758"], env, "1786\n"),
        ("referee, first prompt", 10): lambda: to_prompt(["referee", "2758"], env),
        ("play, first prompt, new folder", 40): lambda: to_prompt(
            ["play"], {**env, "BULLCOW_HOME": tempfile.mkdtemp(dir=folder)}
        ),
        ("play, first prompt, used folder", 40): lambda: to_prompt(["play"], env),
    }
    # The cases take turns, so that a busy moment affects all of them.
    times = [[run() for run in cases.values()] for _ in range(rounds + 1)][1:]
    return dict(zip(cases, map(statistics.median, zip(*times, strict=True)), strict=True))


def main():
    with tempfile.TemporaryDirectory() as folder:
        medians = measure(folder, int(sys.argv[1]) if len(sys.argv) > 1 else 11)
    bare = medians["python -c pass", None]
    missed = False
    for (name, limit), took in medians.items():
        over = limit is not None and took / bare > limit
        missed |= over
        verdict = f"  {'OVER' if over else 'within'} {limit}x" if limit else ""
        print(f"{name:<32}{took * 1000:6.0f} ms {took / bare:5.1f}x{verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
