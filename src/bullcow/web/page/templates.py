"""The HTML files as they are sent: in the reader's language, and with what the first screen needs."""

import posixpath
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

from bullcow.language import Language, all_languages
from bullcow.web.page.static_files import without_comments

STATIC = Path(__file__).parents[1] / "static"
MARKED_TEXT = re.compile(r"\[\[(.+?)]]")
_LANGUAGE = '<html lang="en">'
_MESSAGES = '<script type="application/json" id="messages">{}</script>'
_STARTUP = re.compile(r"<!-- startup\.js\b.*?-->")
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_PRELOADS = re.compile(r"<!-- modulepreload\b.*?-->")
_LANGUAGES = re.compile(r"<!-- languages\b.*?-->")
_FIRST_SCREEN = ("main.js", "pages/solo.js")
# `import ... from "x"`, `export ... from "x"` and `import "x"`, but not `import("x")`, which loads later.
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\bfrom\s+)?"(\.[^"]+)";', re.MULTILINE)


@cache
def render_html(name: str, language: Language) -> str:
    """Text between [[ and ]] is a message. The scripts' messages go into the page, to save a request."""
    html = _INDENT.sub("", (STATIC / name).read_text("utf-8"))
    html = MARKED_TEXT.sub(lambda found: escape(language.catalogue.gettext(found[1])), html)
    html = _STARTUP.sub(lambda _: f"<script>{_startup_script()}</script>", html)
    html = _PRELOADS.sub(lambda _: _preload_links(), html)
    html = _LANGUAGES.sub(lambda _: _language_buttons(language), html)
    # Escaped as JSON, so that no translation can end the script element.
    messages = _MESSAGES.format(language.page_messages.replace("<", "\\u003c"))
    opening = f'<html lang="{escape(language.tag)}" dir="{language.direction}">'
    return html.replace(_LANGUAGE, opening).replace(_MESSAGES, messages)


def _language_buttons(current: Language) -> str:
    return "".join(
        f'<li><button type="button" lang="{escape(each.tag)}"{" aria-current=true" * (each is current)}>'
        f"{escape(each.name)}</button></li>"
        for each in all_languages()
    )


def startup_script_hash() -> str:
    """How a content security policy names the one script that is written into the page."""
    return f"sha256-{b64encode(sha256(_startup_script().encode()).digest()).decode()}"


@cache
def _startup_script() -> str:
    """Without its comments and layout, since every visit downloads it."""
    return without_comments((STATIC / "startup.js").read_text("utf-8"))


@cache
def _preload_links() -> str:
    """Without these a browser finds the first screen's modules one round trip at a time."""
    modules = list(_FIRST_SCREEN)
    for module in modules:  # the list grows as imports are found
        for path in _STATIC_IMPORT.findall((STATIC / module).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if imported not in modules:
                modules.append(imported)
    # The first has its own script element.
    return "\n".join(f'<link rel="modulepreload" href="/static/{module}">' for module in modules[1:])
