"""Telling a player how to settle what the text leaves open, in terms of the controls that they have."""

from bullcow.core.message import Message, PluralMessage
from bullcow.core.notation.names import NOTATIONS


class CommandOptions:
    def choose_other_rules(self) -> Message:
        return Message("Name others with --rules.")

    def choose_digits(self) -> Message:
        return Message("Name --digits.")

    def choose_notation(self, one: str, other: str) -> Message:
        return Message("Name --notation {one} or --notation {other}.", one=one, other=other)

    def correct_notation(self) -> Message:
        return Message("If that is wrong, name --notation.")

    def notation_name(self, notation: str) -> str:
        return notation

    def length_differs(self, line: int, guess: str, length: int, chosen: int) -> Message:
        return PluralMessage(
            "Line {line}: {guess} has {count} digit, but --digits says {chosen}.",
            "Line {line}: {guess} has {count} digits, but --digits says {chosen}.",
            length,
            line=line,
            guess=guess,
            chosen=chosen,
        )


class PageMenus:
    def choose_other_rules(self) -> Message:
        return Message("Name others under “Game”.")

    def choose_digits(self) -> Message:
        return Message("Name the length under “Length”.")

    def choose_notation(self, one: str, other: str) -> Message:
        return Message(
            "Name the notation “{one}” or the notation “{other}”.", one=NOTATIONS[one], other=NOTATIONS[other]
        )

    def correct_notation(self) -> Message:
        return Message("If that is wrong, name another under “Notation”.")

    def notation_name(self, notation: str) -> str:
        return Message("“{notation}”", notation=NOTATIONS[notation])

    def length_differs(self, line: int, guess: str, length: int, chosen: int) -> Message:
        return PluralMessage(
            "Line {line}: {guess} has {count} digit, but “Length” says {chosen}.",
            "Line {line}: {guess} has {count} digits, but “Length” says {chosen}.",
            length,
            line=line,
            guess=guess,
            chosen=chosen,
        )


Choices = CommandOptions | PageMenus
COMMAND_OPTIONS, PAGE_MENUS = CommandOptions(), PageMenus()
