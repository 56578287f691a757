"""The site ships the licence of everything that it bundles."""

import json
import re

import pytest

from tests.support.site import built_site
from tools.site.libraries import ROOT, packages

RUNTIME = ROOT / "tools/site/runtime-licences"


@pytest.mark.slow
def test_each_bundled_library_has_its_licence_in_the_site():
    [file] = built_site().glob("page-*/licences.txt")
    text = file.read_text("utf-8-sig")
    headings = re.findall(r"^={78}\n(.+?)(?:-\d\S*|, in Pyodide \S+)?\n={78}$", text, re.MULTILINE)
    libraries = {re.split("[/.]", path)[0] for path in packages()}
    assert {"bullcow", "Pyodide", "CPython", "Emscripten", "musl", "numpy", *libraries} <= set(headings)
    assert "Mozilla Public License Version 2.0" in text
    assert "https://github.com/pyodide/pyodide" in text


def test_the_runtime_licences_were_gathered_for_the_pinned_pyodide():
    """Another Pyodide may hold other libraries. The folder's README says how to find out."""
    version = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert f"Pyodide {version} " in (RUNTIME / "README.md").read_text("utf-8")
