"""How a round stands. All of it is derived from the boards, and none of it stored."""

from typing import Literal

from bullcow.core.match import Round

Stage = Literal["waiting", "playing", "finished"]


def stage(round: Round) -> Stage:
    if not round.boards:
        return "waiting"
    return "playing" if round.boards[1].status == "playing" else "finished"
