"""Everything that can happen in a match. Class and field names are part of the stored format."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Join:
    """`player` takes the next seat, with the number that they set for others, if they set one."""

    player: str
    name: str = ""
    secret: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Guess:
    seat: int
    guess: str


@dataclass(frozen=True, slots=True)
class GiveUp:
    seat: int


Move = Join | Guess | GiveUp
