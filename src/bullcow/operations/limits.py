"""How much one address and one player may ask for, and how long an answer may take.

Only a server enforces these. docs/hosting.md lists them.
"""

from typing import NamedTuple

from bullcow.core.message import Message

USUAL_SECONDS = 5
SOLVER_SECONDS = 14  # The page stops waiting after 15.
WHOLE_HISTORY_SECONDS = 180
USUAL_BYTES = 64_000


class Allowance(NamedTuple):
    burst: float
    per_minute: float


class RateLimit(NamedTuple):
    refusal: str
    per_person: Allowance  # An address gets this allowance times the size of the crowd.
    per_player: Allowance | None = None


NEW_PLAYERS = RateLimit(
    Message("Too many new players from here. Wait a minute, then try again."), Allowance(5, 0.5)
)
NEW_MATCHES = RateLimit(
    Message("Too many new games from here. Wait a minute, then try again."),
    Allowance(20, 5),
    Allowance(200, 30),
)
# The slow refill is what keeps guessing a code hopeless.
WRONG_CODES = RateLimit(
    Message("Too many wrong room codes from here. Open the invitation's link, or try again later."),
    Allowance(6, 1 / 120),
    Allowance(20, 2),
)
SOLVER = RateLimit(
    Message("Too many requests for the solver from here. Wait a minute, then try again."),
    Allowance(20, 12),
    Allowance(150, 120),
)
# Anyone can become a new player, so the limit on what one player stores is not enough.
IMPORTED_KILOBYTES = RateLimit(
    Message("Too much history has been imported from here. Try again later."), Allowance(200, 0.5)
)
REPLY_KILOBYTES = RateLimit(
    Message("Too many replies have been read from here. Try again later."), Allowance(400, 2)
)
OTHER = RateLimit(
    Message("Too many requests from here. Wait a minute, then try again."),
    Allowance(50, 30),
    Allowance(500, 120),
)
