"""The manual is true: `pycon` and `console` blocks run, and links lead somewhere. `sh` blocks are not run."""

import doctest
import os
import re
import subprocess
import sysconfig
from pathlib import Path
from textwrap import dedent
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
# A command goes on over lines that end in a backslash; its output, up to the next command.
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LINK = re.compile(r'\]\(([^)\s]+)|\b(?:src|srcset|href)="([^"]+)"|^\[[^]]+\]: +(\S+)', re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def check_examples(text, name):
    """Run a page's examples in order, in the current folder. Later ones see what earlier ones made."""
    names = {}
    for block in FENCE.finditer(text):
        language, body = block[1], dedent(block[2])
        if language == "pycon":
            test = doctest.DocTestParser().get_doctest(
                body, names, name, name, text.count("\n", 0, block.start(2))
            )
            result = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(
                test, clear_globs=False
            )
            assert result.attempted, f"{name}: a pycon block needs a >>> line"
            assert not result.failed, f"{name}: a pycon block gave other output"
            names = test.globs
        elif language == "console":
            assert body.startswith("$ "), f"{name}: a console block starts with a $ line"
            for command, expected in COMMAND.findall(body):
                check_command(command, expected)


def check_command(command, expected):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    done = subprocess.run(
        ["bash", "-c", command],
        env={**os.environ, "PATH": path, "PYTHONUNBUFFERED": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    )
    want, got = (re.sub(r" +\n", "\n", text).rstrip() for text in (expected, done.stdout))
    pattern = ".*".join(map(re.escape, want.split("...")))
    assert re.fullmatch(pattern, got, re.DOTALL), f"$ {command}\ngave other output:\n{got}"


def anchors(page):
    headings = re.findall(r"^#+ +(.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text("utf-8")))
    for link in map("".join, LINK.findall(prose)):
        url = urlsplit(link)
        if not url.scheme:
            target = page.parent / unquote(url.path) if url.path else page
            if not target.exists() or (
                url.fragment and target.suffix == ".md" and url.fragment not in anchors(target)
            ):
                yield link


@each_page
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    check_examples(page.read_text("utf-8"), page.name)


@each_page
def test_relative_links_resolve(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize("block", ["pycon\n>>> 1 + 1\n{}", "console\n$ true\n$ echo 1; echo 2\n...\n{}"])
def test_a_wrong_example_is_caught(block):
    check_examples(f"```{block.format(2)}\n```", "right")
    with pytest.raises(AssertionError, match="other output"):
        check_examples(f"```{block.format(3)}\n```", "wrong")


def test_a_broken_link_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# The top\n[a](page.md#the-top) [b](#bottom) ![c](gone.png)")
    assert list(broken_links(page)) == ["#bottom", "gone.png"]
