"""A compiled catalogue, with its language's grammar."""

from gettext import GNUTranslations
from pathlib import Path

from bullcow.language.grammar import JOINERS


class CompiledCatalogue(GNUTranslations):
    def __init__(self, path: Path, tag: str, regional_marks: dict[str, str]) -> None:
        """`regional_marks` replace the catalogue's own translations, by context."""
        with path.open("rb") as file:
            super().__init__(file)
        self._join = JOINERS.get(tag, "".join)
        self._regional_marks = regional_marks

    def pgettext(self, context: str, message: str) -> str:
        """gettext takes an empty translation for a missing one, so a zero-width space stands for it."""
        return self._regional_marks.get(context) or super().pgettext(context, message).strip("\u200b")

    def join(self, pieces: list[str], /) -> str:
        return self._join(pieces)
