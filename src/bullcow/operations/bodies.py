"""What clients send."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bullcow.core.match.modes import Level, Mode
from bullcow.core.rules import LENGTHS, Rules


class Body(BaseModel):
    # Strict, so that the number 123 is not taken for the code "0123", nor true for turn 1.
    model_config = ConfigDict(strict=True)


class RulesBody(Body):
    name: str = Field(default="conventional", json_schema_extra={"enum": list(LENGTHS)})
    digits: int = Field(default=4, json_schema_extra={"minimum": 1, "maximum": 10})
    symbols: int = Field(
        default=10,
        description="For classic and repeats. Below ten, the digits are 1 to this number.",
        json_schema_extra={"minimum": 2, "maximum": 10},
    )

    def read(self) -> Rules:
        return Rules(self.name, self.digits, self.symbols)


class Secret(Body):
    secret: str | None = Field(default=None, description="The number that the caller sets for others.")


class NewSeat(Secret):
    name: str | None = None


class NewMatch(NewSeat):
    mode: Mode = "solo"
    rules: RulesBody = RulesBody()
    computer: Level | None = Field(default=None, description="In a duel, the level of a computer opponent.")
    seed: str | None = Field(default=None, description="In a solo game: the same text gives the same secret.")
    lobby: bool = Field(default=False, description="In a party: nobody guesses until the host starts.")
    turns: bool = Field(default=False, description="In a duel: the players alternate.")


class InRound(Body):
    round: int | None = Field(default=None, description="Keeps a late call from landing in the next round.")


class Offer(Secret, InRound):
    pass


class NewRound(Secret):
    setter: int | None = Field(default=None, description="The setter's seat; left out, the computer sets.")
    rules: RulesBody | None = Field(default=None, description="Left out, those of the round before.")


class Arrangement(Body):
    locked: bool | None = None
    ranking_hidden: bool | None = None


class SeatChange(Body):
    name: str | None = None
    removed: bool | None = Field(default=None, description="False lets a removed player back in.")

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if self.name is None and self.removed is None:
            raise ValueError('give "name" or "removed"')
        return self


class Ticket(Body):
    ticket: str


class Key(Body):
    key: str = Field(description="What follows `#key=` in a private link.")


class Revocation(Body):
    sign_out: bool = False


class NewGuess(InRound):
    turn: int = Field(description="The number that this guess will have on its board, from 1.")
    guess: str = Field(examples=["1786"])
