"""The HTML files as they are sent: in the reader's language, and with what the first screen needs."""

import json
import posixpath
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bullcow.language import Language, all_languages

STATIC = Path(__file__).parents[1] / "static"
STARTUP_SCRIPT = (STATIC / "startup.js").read_text("utf-8")
_FIRST_SCREEN = ("main.js", "pages/solo.js")
# This finds `import ... from "x"`, `export ... from "x"` and `import "x"`. `import("x")` loads later.
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\bfrom\s+)?"(\.[^"]+)";', re.MULTILINE)

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


@cache
def render_html(name: str, language: Language) -> str:
    """The scripts' messages go into the page, to save a request."""
    return _TEMPLATES.get_template(name).render(
        _=language.catalogue.gettext,
        language=language,
        languages=all_languages(),
        messages=json.loads(language.page_messages),
        startup_script=STARTUP_SCRIPT,
        first_modules=_first_modules(),
    )


def startup_script_hash() -> str:
    """How a content security policy names the one script that is written into the page."""
    return f"sha256-{b64encode(sha256(STARTUP_SCRIPT.encode()).digest()).decode()}"


@cache
def _first_modules() -> list[str]:
    """The first screen's modules.

    The page lists them, or a browser would find them a round trip at a time.
    """
    modules = list(_FIRST_SCREEN)
    for module in modules:  # The list grows as imports are found.
        for path in _STATIC_IMPORT.findall((STATIC / module).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if imported not in modules:
                modules.append(imported)
    return modules
