"""Answering each request in its caller's language."""

import re
from contextvars import ContextVar
from functools import lru_cache

from starlette.requests import HTTPConnection
from starlette.types import Scope

from bullcow.language import ENGLISH, Language, choose_language

current_language: ContextVar[Language] = ContextVar("language", default=ENGLISH)
COOKIE = "bullcow_language"
_CHOICE = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d{0,3})?))?")


def language_of(scope: Scope) -> Language:
    """The language that the URL's `lang` names, or else the asking page, the cookie, or the browser."""
    request = HTTPConnection(scope)
    named = (
        request.query_params.get("lang")
        or request.headers.get("bullcow-language")
        or request.cookies.get(COOKIE)
    )
    return _accepted((named or request.headers.get("accept-language", ""))[:200])


@lru_cache(maxsize=256)
def _accepted(header: str) -> Language:
    choices = [(tag, float(weight or 1)) for tag, weight in _CHOICE.findall(header)]
    return choose_language(tag for tag, weight in sorted(choices, key=lambda each: -each[1]) if weight)
