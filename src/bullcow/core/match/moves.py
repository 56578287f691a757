"""Everything that can happen in a match. A new kind needs a case in `apply` and a line in `codec`."""

from dataclasses import dataclass, field

from bullcow.core.match.modes import Level
from bullcow.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Join:
    """`player` takes the next seat, with the number that they set for others, if they set one."""

    player: str
    name: str = ""
    secret: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class SeatComputer:
    """The computer takes a duel's second seat. `rng_seed` seeds all its random choices."""

    level: Level
    secret: str = field(repr=False)
    rng_seed: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Guess:
    seat: int
    guess: str


@dataclass(frozen=True, slots=True)
class GiveUp:
    seat: int


@dataclass(frozen=True, slots=True)
class TakeHint:
    """The first hint of a round, which marks the game."""

    seat: int


@dataclass(frozen=True, slots=True)
class Rematch:
    """A player offers a rematch, with their number for it. The second offer starts it."""

    seat: int
    secret: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class CallOff:
    seat: int


@dataclass(frozen=True, slots=True)
class StartRound:
    """The host opens the round that waits in the lobby."""


@dataclass(frozen=True, slots=True)
class EndRound:
    pass


@dataclass(frozen=True, slots=True)
class NextRound:
    """Without a setter, the computer sets. Without a secret, the round waits for `SetSecret`."""

    setter: int | None
    secret: str | None = field(default=None, repr=False)
    rules: Rules | None = None  # None keeps the rules of the round before.


@dataclass(frozen=True, slots=True)
class SetSecret:
    seat: int
    secret: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Remove:
    seat: int


@dataclass(frozen=True, slots=True)
class LetBackIn:
    seat: int


@dataclass(frozen=True, slots=True)
class SetRoomOptions:
    locked: bool
    ranking_hidden: bool


@dataclass(frozen=True, slots=True)
class OfferSeat:
    """`ticket` is the hash of what another device must show to take the seat."""

    seat: int
    ticket: str


@dataclass(frozen=True, slots=True)
class TakeSeat:
    player: str
    ticket: str


@dataclass(frozen=True, slots=True)
class ChangePlayer:
    """The seat passes to another player. Only old matches hold this: a private link now moves no seat."""

    seat: int
    player: str


@dataclass(frozen=True, slots=True)
class Project:
    """The host shows a board of an ended round to the room, at one slide of its walk-through."""

    round: int
    seat: int
    is_named: bool
    slide: int


@dataclass(frozen=True, slots=True)
class StopProjecting:
    pass


@dataclass(frozen=True, slots=True)
class Forget:
    """The first `rounds` rounds leave the history of the seat's player."""

    seat: int
    rounds: int


OtherMove = (
    Join
    | SeatComputer
    | GiveUp
    | TakeHint
    | Rematch
    | CallOff
    | StartRound
    | EndRound
    | NextRound
    | SetSecret
    | Rename
    | Remove
    | LetBackIn
    | SetRoomOptions
    | OfferSeat
    | TakeSeat
    | ChangePlayer
    | Project
    | StopProjecting
    | Forget
)
Move = Guess | OtherMove
# These say who holds a seat or keeps its games. They are no part of play.
Housekeeping = OfferSeat | TakeSeat | ChangePlayer | Forget
