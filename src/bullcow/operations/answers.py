"""The answers that are not an operation's own JSON: a refusal, and a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from http import HTTPStatus

from bullcow.core.errors import (
    IllegalMove,
    NotAllowed,
    NotFound,
    Refusal,
    RepeatedGuess,
    TooMany,
    TryAgain,
    UnknownPlayer,
    Unreadable,
    Unwritable,
)
from bullcow.language import Language

_STATUS: dict[type[Refusal], int] = {
    UnknownPlayer: 401,
    NotAllowed: 403,
    NotFound: 404,
    IllegalMove: 409,
    TooMany: 429,
    TryAgain: 503,
    Unwritable: 503,
    Unreadable: 503,
}


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    chunks: Sequence[bytes]
    warnings: list[str] | None = None  # sentences for the player, or None for a kind of file that has none


# The fields are those of RFC 9457, and two more.
@dataclass(frozen=True, kw_only=True)
class Problem:
    type: str = "about:blank"
    title: str
    status: int
    code: str = field(metadata={"description": "Stable, for programs."})
    detail: str = field(metadata={"description": "Fit to show a player."})
    row: int | None = field(
        default=None, metadata={"description": "For `repeated_guess`: where the guess already stands."}
    )


def status_of(refusal: Refusal) -> int:
    if refusal.code == "too_large":
        return 413
    return next((status for kind, status in _STATUS.items() if isinstance(refusal, kind)), 422)


def problem_of(refusal: Refusal, language: Language, status: int | None = None) -> Problem:
    status = status or status_of(refusal)
    return Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=language.text(refusal.translatable),
        row=refusal.row if isinstance(refusal, RepeatedGuess) else None,
    )
