"""The packs of compiled Python that the site's workers install. src/bullcow/browser/python.js reads them."""

import gzip
import io
import json
import posixpath
import re
import subprocess
import tempfile
from hashlib import sha256
from pathlib import Path

from bullcow.core.rules import Rules
from bullcow.solver.books import WITH_BOOKS, book_path
from tools.site.libraries import CACHE, PYODIDE, ROOT, Files, packages, standard_library

_LIBRARY = "/lib/python3.14"
_SOURCE = ROOT / "src"
_BOOKS = _SOURCE / "bullcow" / "solver" / "books"
_MAX_PACKED_BOOK = 30_000  # bytes
_NOT_FOR_BROWSERS = re.compile(r"bullcow/(cli|terminal|web)/|.*(__pycache__|\.(po|js)$|tsconfig)")
# Play needs none of these, so the first score does not wait for them.
_EXTRAS = re.compile(
    r".*/site-packages/(numpy|chardet|alembic|mako|markupsafe|sqlalchemy/(ext|dialects/(mssql|mysql|oracle|postgresql))"
    r"|bullcow/solver|bullcow/store/databases/migrations)/"
)


def build_packs() -> dict[str, bytes]:
    """The packs, by name. The libraries have their own, so that an update of the game is a small download."""
    libraries = _under(_LIBRARY, standard_library()) | _under(f"{_LIBRARY}/site-packages", packages())
    groups = {
        "libraries": _compiled(libraries),
        "game": _compiled(_under(f"{_LIBRARY}/site-packages", _game())),
    }
    return {
        f"{name}-{part}": _pack(
            {path: files[path] for path in files if bool(_EXTRAS.match(path)) == is_extra}
        )
        for name, files in groups.items()
        for part, is_extra in (("play", False), ("extras", True))
    }


def large_books() -> list[Path]:
    """The books that a worker fetches only when it needs one. Nearly everyone needs the usual game's."""
    paths = (book_path(rules, _BOOKS) for rules in WITH_BOOKS if rules != Rules.named())
    return [path for path in paths if path.stat().st_size > _MAX_PACKED_BOOK]


def _game() -> Files:
    packed = set(filter(Path.is_file, _SOURCE.rglob("*"))) - set(large_books())
    paths = {path.relative_to(_SOURCE).as_posix(): path for path in packed}
    return {name: path.read_bytes() for name, path in paths.items() if not _NOT_FOR_BROWSERS.match(name)}


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _compiled(files: Files) -> Files:
    """The files, with bytecode in place of each source. Alembic reads the migrations as source."""
    sources = {
        path: f"{path}\n".encode() + content
        for path, content in files.items()
        if path.endswith(".py") and "/migrations/" not in path
    }
    compiler = Path(__file__).with_name("compile.js")
    salt = (PYODIDE / "package.json").read_bytes() + compiler.read_bytes()
    folder = CACHE / f"compiled-{sha256(salt).hexdigest()[:12]}"
    kept = {path: folder / f"{sha256(source).hexdigest()}.pyc" for path, source in sources.items()}
    if missing := [path for path in sources if not kept[path].exists()]:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as work:
            for path in missing:
                Path(work, kept[path].stem + ".py").write_bytes(sources[path])
            subprocess.run(["node", compiler, work], check=True)
            for path in missing:
                Path(work, kept[path].name).replace(kept[path])
    data = {path: content for path, content in files.items() if path not in sources}
    return data | {f"{path}c": file.read_bytes() for path, file in kept.items()}


def _pack(files: Files) -> bytes:
    folders: dict[str, dict[str, int]] = {}
    paths = sorted(files, key=posixpath.split)
    for path in paths:
        folder, name = posixpath.split(path)
        folders.setdefault(folder, {})[name] = len(files[path])
    pack = io.BytesIO()
    # The header that gzip.compress writes differs between versions of Python.
    with gzip.GzipFile(fileobj=pack, mode="wb", compresslevel=7, mtime=0) as file:
        file.write(b"".join([json.dumps(folders).encode(), b"\n", *map(files.__getitem__, paths)]))
    return pack.getvalue()
