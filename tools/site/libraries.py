"""The libraries that the site bundles, fetched at their pinned versions, and what is left out of them."""

import re
import shutil
import subprocess
import sys
import zipfile
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
CACHE = ROOT / "node_modules" / ".cache" / "bullcow-site"
Files = dict[str, bytes]  # The keys are paths, with forward slashes.

_PYTHON, _BROWSER = "3.14", "pyemscripten_2026_0_wasm32"
# PyPI has no final release of NumPy for the browser yet. Take one when there is.
_NUMPY = "numpy==2.6.0rc1"
# constraints.txt pins these.
_PURE = ("alembic", "cachetools", "chardet", "dacite", "mako", "segno", "sqlalchemy", "typing-extensions")

# tests/web/test_site_sweep.py checks that the game imports none of these.
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|http/(cookie|server)\w*|xml/(dom|etree)|xmlrpc|wsgiref|unittest|multiprocessing|__phello__"
    r"|pdb|bdb|doctest|pydoc|tarfile|pickletools|imaplib|smtplib|poplib|ftplib|mailbox|optparse|plistlib|_pyio"
    r"|trace|profile|cProfile|pstats|socketserver|modulefinder|wave|compileall|zipapp|tabnanny|pyclbr"
    r"|urllib/robotparser)(/|\.py$)"
)
_UNUSED = re.compile(
    r"sqlalchemy/(orm|testing|ext/(?!__init__|compiler))"
    r"|alembic/(testing|templates)/|mako/(testing|ext)/"
    r"|numpy/(f2py|fft|random|testing|polynomial|ctypeslib|_pyinstaller|conftest|core/|_core/(include|lib)/)"
    r"|.*(/tests/|_tests\.|_simd\.|lapack_lite|\.(dist-info|data)/|\.(pyi|pxd|typed|c|h|a|md)$|linux-gnu\.so$)"
)


def standard_library() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        names = [name for name in archive.namelist() if name.endswith(".py")]
        return {name: archive.read(name) for name in names if not _UNUSED_STANDARD.match(name)}


def packages() -> Files:
    return {name: content for name, content in _wheel_files().items() if not _UNUSED.match(name)}


def licences() -> dict[str, str]:
    """The licence texts of the packages, by the name and version of each."""
    found: dict[str, str] = {}
    for name, content in sorted(_wheel_files().items()):
        package, _, inside = name.partition(".dist-info/")
        if re.search("licen[cs]e|copying", inside, re.IGNORECASE):
            found[package] = f"{found.get(package, '')}\n[{inside}]\n\n{content.decode(errors='replace')}"
    return found


def _wheel_files() -> Files:
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pure = [pin for pin in pins if pin.partition("==")[0] in _PURE]
    # Alembic's templates import MarkupSafe, which has no pure wheel. Its compiled part is optional.
    markupsafe = [pin for pin in pins if pin.startswith("markupsafe==")]
    files = {}
    for wheel in [*_wheels([*pure, _NUMPY], _BROWSER), *_wheels(markupsafe, "manylinux_2_28_x86_64")]:
        with zipfile.ZipFile(wheel) as archive:
            files |= {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    return files


def _wheels(pins: list[str], platform: str) -> list[Path]:
    folder = CACHE / f"wheels-{sha256(repr((pins, platform)).encode()).hexdigest()[:12]}"
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        target = ["--no-deps", "--only-binary", ":all:", "--platform", platform, "--python-version", _PYTHON]
        subprocess.run([*download, *target, "--dest", partial, *pins], check=True)
        partial.rename(folder)
    return sorted(folder.glob("*.whl"))
