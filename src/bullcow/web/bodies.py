"""What clients send."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bullcow.core.rules import LENGTHS, Rules


class Body(BaseModel):
    # Strict, so that the number 123 is not taken for the code "0123", nor true for turn 1.
    model_config = ConfigDict(strict=True)


class RulesBody(Body):
    name: str = Field(default="conventional", json_schema_extra={"enum": list(LENGTHS)})
    digits: int = Field(default=4, json_schema_extra={"minimum": 1, "maximum": 10})

    def read(self) -> Rules:
        return Rules(self.name, self.digits)


class NewMatch(Body):
    mode: Literal["solo"] = "solo"
    rules: RulesBody = RulesBody()
    name: str | None = None


class NewGuess(Body):
    turn: int = Field(description="The number that this guess will have on its board, from 1.")
    guess: str = Field(examples=["1786"])
