"""The HTML files, with their text in the reader's language."""

import re
from functools import cache
from html import escape
from pathlib import Path

from bullcow.language import Language

STATIC = Path(__file__).parents[1] / "static"
MARKED_TEXT = re.compile(r"\[\[(.+?)]]")
_LANGUAGE = '<html lang="en">'
_MESSAGES = '<script type="application/json" id="messages">{}</script>'


@cache
def render_html(name: str, language: Language) -> str:
    """Text between [[ and ]] is a message. The scripts' messages go into the page, to save a request."""
    html = (STATIC / name).read_text("utf-8")
    html = MARKED_TEXT.sub(lambda found: escape(language.catalogue.gettext(found[1])), html)
    # Escaped as JSON, so that no translation can end the script element.
    messages = _MESSAGES.format(language.page_messages.replace("<", "\\u003c"))
    return html.replace(_LANGUAGE, f'<html lang="{escape(language.tag)}">').replace(_MESSAGES, messages)
