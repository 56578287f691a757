import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from bullcow.cli.root import root
from tests.support.terminal import COMMAND, environment, piped


def test_version():
    assert piped("--version").stdout == f"bullcow {version('bullcow')}\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "--digits", "0"], "1 to 10 digits"),
        (["--rules=deranged", "--digits", "1"], "2 to 10 digits"),
        (["play", "--rules", "chess"], "conventional"),
        (["play", "--seed", ""], "A seed is"),
        (["serve", "--port", "70000"], "65535"),
        (["dance"], "No such command"),
    ],
)
def test_bad_usage_names_its_cause(args, cause):
    result = CliRunner().invoke(root, args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ([], ("127.0.0.1", None, None, False)),
        (["--host", "::1", "--port", "0", "--database", "a.db", "--open"], ("::1", 0, "a.db", True)),
    ],
)
def test_serve_hands_over_its_options(monkeypatch, args, expected):
    calls = []
    monkeypatch.setattr("bullcow.web.server.serve", lambda *given: calls.append(given))
    assert CliRunner().invoke(root, ["serve", *args]).exit_code == 0
    assert calls == [(*expected, None, (), None)]


@pytest.mark.parametrize("args", [["--help"], ["referee", "2758"]])
def test_quick_commands_import_nothing_slow(args):
    imports = piped(*args, PYTHONPROFILEIMPORTTIME=1).stderr
    assert "click" in imports
    assert not [name for name in ("sqlalchemy", "prompt_toolkit", "fastapi", "numpy") if name in imports]


def referee_into(output):
    command = [*COMMAND, "referee", "2758"]
    return subprocess.run(command, input=b"1786\n", stdout=output, stderr=subprocess.PIPE, env=environment())


def test_a_reader_that_has_gone_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as output:
        done = referee_into(output)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_a_sentence():
    with open("/dev/full", "wb") as output:
        done = referee_into(output)
    assert (done.returncode, done.stderr) == (2, b"No space left on device.\n")
