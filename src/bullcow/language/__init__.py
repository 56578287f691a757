"""Choosing a player's language, and turning messages into it. English needs no catalogue."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from bullcow.core import message
from bullcow.core.message import Catalogue, Message

Value = TypeVar("Value")

# A language's folder holds these files, and is named by its BCP 47 tag.
CATALOGUE_FILE = "messages.mo"
PAGE_FILE = "page.json"
REGIONS_FILE = "regions.json"  # what some regions write in place of the catalogue's marks in numbers
OTHER_TAGS = {"zh": "zh-cn", "zh-hans": "zh-cn", "zh-hant": "zh-tw", "zh-hk": "zh-tw", "zh-mo": "zh-tw"}


@dataclass(frozen=True)
class Language:
    tag: str
    catalogue: Catalogue
    page_messages: str = "{}"  # the page's part of the catalogue, as JSON
    region: str | None = None  # A region is set only if it writes numbers its own way.

    @property
    def locale(self) -> str:
        """The tag that leads back to this language, with its way of writing numbers."""
        return f"{self.tag}-{self.region}" if self.region else self.tag

    @property
    def name(self) -> str:
        # Translators: the name of your language, in itself.
        return self.catalogue.pgettext("this language", "English")

    @property
    def direction(self) -> str:
        # Translators: "rtl" for a language that is written from right to left.
        return "rtl" if self.catalogue.pgettext("direction of writing", "ltr") == "rtl" else "ltr"

    def text(self, text: str) -> str:
        """A message in this language. Any other text comes back as it is."""
        return text.render(self.catalogue) if isinstance(text, Message) else text

    def translated(self, value: Value) -> Value:
        """`value`, with every message in its dataclasses, lists, tuples and dicts in this language."""
        return value if self is ENGLISH else cast(Value, self._translated(value))

    def _translated(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if type(value) in (list, tuple):
            return type(value)(map(self._translated, value))
        if isinstance(value, dict):
            return {key: self._translated(item) for key, item in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{f.name: self._translated(getattr(value, f.name)) for f in fields(value)})
        return value


ENGLISH = Language("en", message.ENGLISH)


def choose_language(tags: Iterable[str]) -> Language:
    """The first of `tags` that there is a catalogue for, such as `es` for `es-MX`; or else English."""
    folders = _folders(os.environ.get("BULLCOW_CATALOGUES"))
    for tag in tags:
        # A locale's name, such as ja_JP.UTF-8, will do too.
        parts = tag.partition(".")[0].partition("@")[0].strip().lower().replace("_", "-").split("-")[:4]
        for start in ("-".join(parts[:length]) for length in range(len(parts), 0, -1)):
            if folder := folders.get(OTHER_TAGS.get(start, start)):
                return _load(folder, next((part for part in parts[1:] if part in _regions(folder)), None))
        if parts[0] == ENGLISH.tag:
            break
    return ENGLISH


def all_languages() -> list[Language]:
    folders = sorted(_folders(os.environ.get("BULLCOW_CATALOGUES")).values())
    return [ENGLISH, *(_load(folder, None) for folder in folders)]


@cache
def _folders(catalogues: str | None) -> dict[str, Path]:
    """The languages' folders, by lower-case tag. `catalogues` replaces the package's own folder."""
    root = Path(catalogues) if catalogues else Path(__file__).with_name("catalogues")
    return {file.parent.name.lower(): file.parent for file in root.glob(f"*/{CATALOGUE_FILE}")}


@cache
def _regions(folder: Path) -> dict[str, dict[str, str]]:
    """The marks that each region writes in numbers, by its lower-case code."""
    return dict(json.loads((folder / REGIONS_FILE).read_bytes()))


@cache
def _load(folder: Path, region: str | None) -> Language:
    # English needs no gettext, so this is imported late.
    from bullcow.language.catalogue import CompiledCatalogue

    marks = _regions(folder)[region] if region else {}
    catalogue = CompiledCatalogue(folder / CATALOGUE_FILE, folder.name, marks)
    return Language(folder.name, catalogue, (folder / PAGE_FILE).read_text("utf-8"), region)
