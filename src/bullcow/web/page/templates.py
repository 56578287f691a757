"""The HTML files as they are sent: in the reader's language, and with what the first screen needs."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bullcow.language import Language, all_languages

STATIC = Path(__file__).parents[1] / "static"
STARTUP_SCRIPT = (STATIC / "startup.js").read_text("utf-8")
# The content security policy names the one script that is written into the page by its hash.
_STARTUP_HASH = b64encode(sha256(STARTUP_SCRIPT.encode()).digest()).decode()
POLICY = (
    f"default-src 'none'; script-src 'self' 'sha256-{_STARTUP_HASH}'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
_FIRST_SCREEN = ("main.js", "solo/page.js")
_FIRST_STYLES = (
    "styles/base.css",
    "styles/controls.css",
    "styles/header.css",
    "board/guess-table.css",
    "board/input/guess-entry.css",
    "board/input/keypad.css",
    "board/input/notepad.css",
    "board/screen.css",
)
# This finds `import ... from "x"`, `export ... from "x"` and `import "x"`. `import("x")` loads later.
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\bfrom\s+)?"(\.[^"]+)";', re.MULTILINE)

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


@cache
def render_html(name: str, language: Language) -> str:
    """A page as the server sends it."""
    modules = first_modules([], lambda module: (STATIC / module).read_text("utf-8"))
    return render_page(name, language, static="/static/", first_modules=modules)


def render_page(name: str, language: Language, **values: object) -> str:
    """The scripts' messages go into the page, to save a request."""
    return _TEMPLATES.get_template(name).render(
        _=language.catalogue.gettext,
        language=language,
        languages=all_languages(),
        messages=json.loads(language.page_messages),
        startup_script=STARTUP_SCRIPT,
        policy=POLICY,
        **values,
    )


def first_styles() -> bytes:
    """first-screen.css. As one file, its sheets take fewer requests, and compress better."""
    return b"\n".join((STATIC / sheet).read_bytes() for sheet in _FIRST_STYLES)


def first_modules(before: Sequence[str], read: Callable[[str], str]) -> list[str]:
    """The first screen's modules, from the one that starts it.

    The page lists them, or a browser would find them a round trip at a time.
    """
    modules = [*before, *_FIRST_SCREEN]
    for module in modules:  # The list grows as imports are found.
        for path in _STATIC_IMPORT.findall(read(module)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if imported not in modules:
                modules.append(imported)
    return modules
