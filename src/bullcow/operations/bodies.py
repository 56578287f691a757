"""The base of what callers send, and the parts that several operations share."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from bullcow.core.rules import LENGTHS, Rules


class Body:
    """A server checks a body with pydantic. Bodies are plain dataclasses, so a browser need not load it."""

    # Checking is strict, so that the number 123 is not taken for the code "0123", nor true for turn 1.
    __pydantic_config__: ClassVar = {"strict": True}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> Any:
        """The fields are strict, but the body itself arrives as a dict."""
        schema = handler(source)
        handler.resolve_ref_schema(schema)["strict"] = False
        return schema


def described(*default: object, **schema: object) -> Any:
    """A field with a default, if one is given, and with options of pydantic's `Field`."""
    return field(default=default[0], metadata=schema) if default else field(metadata=schema)


@dataclass(frozen=True, kw_only=True)
class RulesBody(Body):
    name: str = described("conventional", json_schema_extra={"enum": list(LENGTHS)})
    digits: int = described(4, json_schema_extra={"minimum": 1, "maximum": 10})
    symbols: int = described(
        10,
        description="For classic and repeats. Below ten, the digits are 1 to this number.",
        json_schema_extra={"minimum": 2, "maximum": 10},
    )

    def read(self) -> Rules:
        return Rules(self.name, self.digits, self.symbols)


USUAL_RULES = RulesBody()


@dataclass(frozen=True, kw_only=True)
class Secret(Body):
    secret: str | None = described(None, description="The number that the caller sets for others.")


@dataclass(frozen=True, kw_only=True)
class NewSeat(Secret):
    name: str | None = None


@dataclass(frozen=True, kw_only=True)
class InRound(Body):
    round: int | None = described(None, description="Keeps a late call from landing in the next round.")
