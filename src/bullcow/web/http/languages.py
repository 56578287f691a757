"""Answering each request in its caller's language."""

import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any

from fastapi.routing import APIRoute
from starlette.types import Scope

from bullcow.language import ENGLISH, Language, choose_language

current_language: ContextVar[Language] = ContextVar("language", default=ENGLISH)
COOKIE = "bullcow_language"
_IN_COOKIE = re.compile(rb"\b%b=([\w-]+)" % COOKIE.encode())
_IN_ADDRESS = re.compile(rb"\blang=([\w-]+)")
_CHOICE = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d{0,3})?))?")


def language_of(scope: Scope) -> Language:
    """By the address's `lang`; or else the asking page's, the player's choice, or the browser's."""
    headers = dict(scope["headers"])
    chosen = _IN_ADDRESS.search(scope["query_string"]) if scope["query_string"] else None
    remembered = _IN_COOKIE.search(headers.get(b"cookie", b""))
    named = (chosen and chosen[1]) or headers.get(b"bullcow-language") or (remembered and remembered[1])
    return _accepted((named or headers.get(b"accept-language", b""))[:200].decode("latin-1"))


@lru_cache(maxsize=256)
def _accepted(header: str) -> Language:
    choices = [(tag, float(weight or 1)) for tag, weight in _CHOICE.findall(header)]
    return choose_language(tag for tag, weight in sorted(choices, key=lambda each: -each[1]) if weight)


class TranslatedRoute(APIRoute):
    """A route whose answer has its messages translated, so that no endpoint need think of it."""

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any) -> None:
        @wraps(endpoint)
        async def translating(**arguments: object) -> object:
            return current_language.get().translated(await endpoint(**arguments))

        super().__init__(path, translating, **options)
