"""The product as people get it: installed, with the checkout out of reach."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from bullcow import Rules
from bullcow.core.drawing import derive
from tests.support.server import running_server

ROOT = Path(__file__).parents[1]


def run(*command, cwd, stdin=None):
    done = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    # With no options the wheel is built from the sdist, which tests both.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the work tree as it stands, so that changes are tested before they are committed."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    run("git", "init", "--bare", "repository", cwd=folder)
    git = ["git", "--git-dir", folder / "repository", "--work-tree", ROOT]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(*git, "add", ".", cwd=ROOT)
    run(*git, *author, "commit", "--message", "Test", cwd=ROOT)
    return f"git+{(folder / 'repository').as_uri()}"


def install(source, folder):
    """Install into a new venv that borrows this one's libraries, and so needs no network."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    # Python reads no .pth files in a folder added this way, so the editable checkout stays unseen.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    run(folder / "bin/python", "-m", "pip", "install", "--no-compile", *options, source, cwd=folder)
    found = run(folder / "bin/python", "-c", "import bullcow; print(bullcow.__file__)", cwd=folder)
    assert Path(found.strip()).parent == packages / "bullcow"
    return packages / "bullcow"


def files(package):
    found = (path.relative_to(package) for path in package.rglob("*") if path.is_file())
    return {path for path in found if not any(part.startswith((".", "__pycache__")) for part in path.parts)}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays_and_serves(source, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("GIT_", "PYTHONPATH"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    package = install(source(tmp_path), tmp_path / "venv")
    assert files(package) == files(ROOT / "src/bullcow")

    bullcow = str(tmp_path / "venv/bin/bullcow")
    assert "4B 0C" in run(bullcow, "play", "--seed", "moo", cwd=tmp_path, stdin=derive(Rules.named(), "moo"))
    with (
        running_server(tmp_path, command=[bullcow]) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        page = client.get("/").raise_for_status().text
        links = re.findall(r'"([^"]+\.(?:js|css|svg|png|webmanifest))"', page)
        assert any(link.endswith(".js") for link in links)
        assert {link: client.get(link).status_code for link in links} == dict.fromkeys(links, 200)
