"""Text that a player reads: a whole sentence with named slots.

A message is a `str` that holds its English, so a program or a pipe can use it as it is. The terminal and
the server turn it into the player's language at the last moment. Any string operation on a message gives
plain English that can no longer be translated, so combine messages only through slots and the joins below.

Write each template as a literal in the call, since that is where the catalogue's extractor finds it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol, Self


class Catalogue(Protocol):
    """One language's templates, as gettext's catalogues give them."""

    def gettext(self, template: str, /) -> str: ...

    def pgettext(self, context: str, template: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def join(self, pieces: list[str], /) -> str:
        """A template's parts and its slots' values, with any word changed that depends on its neighbour."""


class _English:
    def gettext(self, template: str) -> str:
        return template

    def pgettext(self, context: str, template: str) -> str:
        return template

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def join(self, pieces: list[str]) -> str:
        return "".join(pieces)


ENGLISH: Catalogue = _English()


class Message(str):
    """`Message("{name} has joined.", name=name)`. A slot holds people's text, a number or another message."""

    _arguments: tuple[Any, ...]
    _slots: dict[str, object]

    def __new__(cls, template: str, /, **slots: object) -> Self:
        return cls._create((template,), slots)

    def render(self, catalogue: Catalogue) -> str:
        return self._render(catalogue, self._arguments, self._slots)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._create, (self._arguments, self._slots)

    @classmethod
    def _create(cls, arguments: tuple[Any, ...], slots: dict[str, object]) -> Self:
        message = str.__new__(cls, cls._render(ENGLISH, arguments, slots))
        message._arguments, message._slots = arguments, slots
        return message

    @staticmethod
    def _render(catalogue: Catalogue, arguments: tuple[Any, ...], slots: dict[str, object]) -> str:
        return _filled(catalogue, catalogue.gettext(*arguments), slots)


class PluralMessage(Message):
    """`PluralMessage("{count} guess", "{count} guesses", count)`. The count also fills the slot `count`."""

    def __new__(cls, one: str, many: str, count: int, /, **slots: object) -> Self:
        return cls._create((one, many, count), {"count": Number(count), **slots})

    @staticmethod
    def _render(catalogue: Catalogue, arguments: tuple[Any, ...], slots: dict[str, object]) -> str:
        return _filled(catalogue, catalogue.ngettext(*arguments), slots)


class ContextMessage(Message):
    """`ContextMessage("score column", "Order")`, for words that a translator could take two ways."""

    def __new__(cls, context: str, template: str, /, **slots: object) -> Self:
        return cls._create((context, template), slots)

    @staticmethod
    def _render(catalogue: Catalogue, arguments: tuple[Any, ...], slots: dict[str, object]) -> str:
        return _filled(catalogue, catalogue.pgettext(*arguments), slots)


class Number(Message):
    """An amount, written as the language writes numbers: 4,536 or 5.13. A row's number is a plain `int`."""

    def __new__(cls, value: float, decimals: int = 0) -> Self:
        return cls._create((value, decimals), {})

    @staticmethod
    def _render(catalogue: Catalogue, arguments: tuple[Any, ...], slots: dict[str, object]) -> str:
        value, decimals = arguments
        marks = {
            ",": catalogue.pgettext("thousands separator", ","),
            ".": catalogue.pgettext("decimal point", "."),
        }
        # A whole number must not pass through a float, which would round a large one, or overflow.
        english = f"{value:,}" if isinstance(value, int) and not decimals else f"{value:,.{decimals}f}"
        return "".join(marks.get(char, char) for char in english)


class _Joined(Message):
    @staticmethod
    def _render(catalogue: Catalogue, arguments: tuple[Any, ...], slots: dict[str, object]) -> str:
        separator, last_separator, *items = (str(_in_language(catalogue, each)) for each in arguments)
        if len(items) < 2:
            return "".join(items)
        return catalogue.join([separator.join(items[:-1]), last_separator, items[-1]])


def all_of(items: Iterable[object]) -> Message:
    """A list such as "1, 2 and 3"."""
    return _joined(items, _COMMA, _AND)


def any_of(items: Iterable[object]) -> Message:
    """A list such as "1, 2 or 3"."""
    return _joined(items, _COMMA, _OR)


def with_commas(items: Iterable[object]) -> Message:
    """A list such as "1, 2, 3"."""
    return _joined(items, _COMMA, _COMMA)


def sentences(*messages: str | None) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined(filter(None, messages), _SPACE, _SPACE)


def lines(*texts: str) -> Message:
    return _joined(texts, "\n", "\n")


def _joined(items: Iterable[object], separator: str, last_separator: str) -> Message:
    return _Joined._create((separator, last_separator, *items), {})


def _filled(catalogue: Catalogue, template: str, slots: dict[str, object]) -> str:
    if catalogue is ENGLISH:
        return template.format_map(slots)
    parts = template.replace("}", "{").split("{")  # Every second part names a slot.
    return catalogue.join(
        [str(_in_language(catalogue, slots[part])) if index % 2 else part for index, part in enumerate(parts)]
    )


def _in_language(catalogue: Catalogue, value: object) -> object:
    return value.render(catalogue) if isinstance(value, Message) and catalogue is not ENGLISH else value


_COMMA = ContextMessage("between items of a list", ", ")
_AND = ContextMessage("before the last item of a list", " and ")
_OR = ContextMessage("before the last item of a list", " or ")
_SPACE = ContextMessage("between sentences", " ")
