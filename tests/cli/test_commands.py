import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from bullcow.cli.root import root
from tests.support.programs import COMMAND
from tests.support.server import Player, running_server
from tests.support.terminal import TIMEOUT_SECONDS, environment, imported_by, piped


def test_version():
    assert piped("--version").stdout == f"bullcow {version('bullcow')}\n"


def test_help_lists_every_command_once_under_a_heading():
    text = CliRunner().invoke(root, ["--help"], terminal_width=78).stdout
    groups = re.findall(r"(?m)^(\w.*):\n((?:  \w.*\n)+)", text)
    listed = {heading: re.findall(r"(?m)^  (\w+)", lines) for heading, lines in groups}
    assert (listed["Play"][0], listed["Hosting"]) == ("play", ["serve", "backup"])
    assert sorted(name for names in listed.values() for name in names) == sorted(root.commands)
    assert not re.search(r"(?m)\w\.\.\.$", text)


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


@pytest.mark.parametrize("named", [["--lang", "ja"], ["--lang=ja"]])
def test_the_language_may_be_named_before_the_command(named):
    before, after = (piped(*args).stdout for args in ([*named, "stats"], ["stats", *named]))
    assert before == after != piped("stats").stdout


@pytest.mark.parametrize("args", ["--lang ja --digits 3 --seed a", "--digits 3 --lang ja --seed a"])
def test_a_language_without_a_command_plays(args):
    assert re.search(r"\dH \dB", piped(*args.split(), lines=["123"]).stdout)


@pytest.mark.parametrize("command", root.commands)
def test_every_command_takes_a_language_on_either_side(command):
    for args in ["--lang", "tlh", command], [command, "--lang", "tlh"]:
        assert "Choose from en, es" in CliRunner().invoke(root, args).stderr
    result = CliRunner().invoke(root, ["--lang", "en", command, "--help"], env={"BULLCOW_LANG": None})
    assert result.stdout.startswith(f"Usage: root {command} ")


def test_serve_follows_its_options(tmp_path):
    browser, opened, database = tmp_path / "browser", tmp_path / "opened", tmp_path / "club.db"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n')
    browser.chmod(0o700)
    options = ["--host", "localhost", "--database", database, "--open"]
    with running_server(tmp_path, COMMAND, options, env={"BROWSER": str(browser)}) as server:
        with closing(Player(server)) as player:
            match = player.start()
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
    assert f"Play at {opened.read_text()}" in server.greeting
    assert f"http://localhost:{server.port}" in server.greeting
    assert not server.database.exists()
    with closing(sqlite3.connect(database)) as saved:
        assert saved.execute("SELECT id FROM matches").fetchall() == [(match["id"],)]


SLOW_TO_IMPORT = {"sqlalchemy", "numpy", "prompt_toolkit", "fastapi"}
WRITTEN_GAME = ["1234 0B 1C", "5678 1B 0C"]


@pytest.mark.parametrize(
    ("command", "lines", "unneeded"),
    [
        ("--help", [], SLOW_TO_IMPORT),
        ("referee 2758", ["1786"], SLOW_TO_IMPORT),
        ("check -", WRITTEN_GAME, {"sqlalchemy"}),
        ("hint -", WRITTEN_GAME, {"sqlalchemy"}),
        ("review -", WRITTEN_GAME, {"sqlalchemy"}),
        ("puzzle --json", [], {"sqlalchemy"}),
        ("puzzle --sheet 1", [], {"sqlalchemy"}),
        ("puzzle", ["solution"], {"sqlalchemy"}),
        ("solve", ["4 0"], {"sqlalchemy"}),
        (
            "play",
            ["1234", "help", "give up"],
            {"numpy", "bullcow.records.reader", "bullcow.core.notation.tokenizer", "fastapi", "httpx"},
        ),
    ],
)
def test_a_command_imports_only_what_it_needs(command, lines, unneeded):
    imported = imported_by(*command.split(), lines=lines)
    assert "click" in imported
    assert imported & unneeded == set()


def referee_into(output):
    command = [*COMMAND, "referee", "2758"]
    return subprocess.run(command, input=b"1786\n", stdout=output, stderr=subprocess.PIPE, env=environment())


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as output:
        done = referee_into(output)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_reported_in_a_sentence():
    with open("/dev/full", "wb") as output:
        done = referee_into(output)
    assert (done.returncode, done.stderr) == (2, b"No space left on device.\n")
