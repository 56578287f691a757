"""The site's folder: the page, Pyodide, the packs, and the service worker that lists them all."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from bullcow.core.rules import to_json
from bullcow.language import ENGLISH, OTHER_TAGS, Language, all_languages
from bullcow.operations.host import Host, run_now
from bullcow.operations.limits import USUAL_SECONDS
from bullcow.operations.table import OPERATIONS
from bullcow.service.services import Services
from bullcow.web.page.templates import STATIC, first_modules, first_styles, render_page
from tools.site.libraries import PYODIDE, ROOT, Files
from tools.site.licences import licence_text
from tools.site.packs import build_packs, large_books

_WORKERS = ROOT / "src" / "bullcow" / "browser"
_SERVICE_WORKER = "service-worker.js"
_START = "game/browser/start.js"


def build_site(folder: Path) -> None:
    files = site_files()
    if folder.exists() and any(folder.iterdir()):
        if not (folder / _SERVICE_WORKER).exists():
            raise SystemExit(f"{folder} holds something other than the site, so it was left as it is.")
        shutil.rmtree(folder)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def site_files() -> Files:
    """Each path, but for three at the top, holds a hash of its content, so versions can never mix."""
    runtime = {
        name: (PYODIDE / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    packs = {f"packs/{name}-{_hash({name: pack})}.bin": pack for name, pack in build_packs().items()}
    page = _page_files()
    modules = first_modules([_START], lambda name: page[name].decode())
    page |= {f"languages/{each.tag}.html": _html(each, "", {}, []) for each in all_languages()[1:]}
    page_folder, runtime_folder = f"page-{_hash(page)}/", f"pyodide-{_hash(runtime)}/"
    files = packs | _inside(page_folder, page) | _inside(runtime_folder, runtime)
    books = {path.name: path.read_bytes() for path in large_books()}
    books = _inside(books_folder := f"books-{_hash(books)}/", books)
    version = _hash(files | books | {"index.html": _html(ENGLISH, "", {}, [])})
    play, extras = ([name for name in packs if f"-{part}-" in name] for part in ("play", "extras"))
    lock_file = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    tags = {each.tag.lower(): each.tag for each in all_languages()}
    site = {
        "version": version,
        "page": page_folder,
        "languages": tags | {other: tags[tag] for other, tag in OTHER_TAGS.items()},
        "python": {
            "pyodide": runtime_folder,
            "play": play,
            "extras": extras,
            "books": books_folder,
            "lockFile": lock_file,
        },
        "startBytes": len(runtime["pyodide.asm.wasm"]) + sum(len(packs[name]) for name in play),
        # Work on a whole history goes to the coach's worker too, so that a guess never waits for it.
        "coachRoutes": [route for route, each in OPERATIONS.items() if each.seconds > USUAL_SECONDS],
    }
    listed = {"version": version, "files": _integrities(files), "books": _integrities(books)}
    return {
        **files,
        **books,
        "index.html": _html(ENGLISH, page_folder, site, modules),
        "manifest.webmanifest": _manifest(page_folder),
        _SERVICE_WORKER: f"self.SITE = {json.dumps(listed)};\n".encode()
        + (_WORKERS / _SERVICE_WORKER).read_bytes(),
    }


def _page_files() -> Files:
    paths = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.is_file()}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        if not name.startswith("game/server/") and not name.endswith((".d.ts", ".webmanifest"))
    }
    files["game/host.js"] = b'export * from "./browser/host.js";\n'
    files["first-screen.css"] = first_styles()
    files["licences.txt"] = licence_text().encode("utf-8-sig")  # A host may not name the encoding.
    workers = (path for path in _WORKERS.glob("*.js") if path.name != _SERVICE_WORKER)
    return files | {f"workers/{path.name}": path.read_bytes() for path in workers}


def _html(language: Language, page_folder: str, site: dict[str, object], modules: list[str]) -> bytes:
    welcome = run_now(OPERATIONS["GET /page/welcome"](Host(Services.in_memory(), language=language)))
    options = {"static": page_folder, "site": site, "welcome": to_json(welcome), "first_modules": modules}
    return render_page("site.html", language, **options).encode()


def _manifest(page_folder: str) -> bytes:
    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    icons = [{**icon, "src": page_folder + icon["src"]} for icon in manifest["icons"]]
    return json.dumps({**manifest, "start_url": "./", "scope": "./", "icons": icons}).encode()


def _inside(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}


def _hash(files: Files) -> str:
    return sha256(repr(_integrities(files)).encode()).hexdigest()[:10]


def _integrities(files: Files) -> dict[str, str]:
    return {name: f"sha256-{b64encode(sha256(files[name]).digest()).decode()}" for name in sorted(files)}
