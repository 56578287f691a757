"""Every operation, with its route, and the limits, deadline and size that a server holds it to."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, Literal

from bullcow.operations.host import Host
from bullcow.operations.limits import (
    NEW_MATCHES,
    OTHER,
    SOLVER,
    SOLVER_SECONDS,
    USUAL_BYTES,
    USUAL_SECONDS,
    WHOLE_HISTORY_SECONDS,
    RateLimit,
)
from bullcow.records.history_file import MAX_BYTES as HISTORY_BYTES
from bullcow.records.links.pasted import MAX_LENGTH as PASTED_LENGTH
from bullcow.records.reader.lines.text import MAX_BYTES as PAPER_BYTES

# A server has a solver process for each kind, so that a hint never waits behind a review or a puzzle.
SolverWork = Literal["hints", "reviews", "puzzles"]


@dataclass(frozen=True)
class Operation:
    route: str  # A path under /api/ is public, and must keep working.
    # This is a name and not the function, so that a host imports only what it is asked for.
    name: str
    limits: tuple[RateLimit, ...] = (OTHER,)
    seconds: float = USUAL_SECONDS
    max_bytes: int = USUAL_BYTES
    solver: SolverWork | None = None  # This is None where only the computer's reply can need a solver.
    status: int = 200

    @cached_property
    def function(self) -> Callable[..., Awaitable[Any]]:
        """Its parameters are the host, then any of: parts of the path, the query, and `body` or `file`."""
        function: Callable[..., Awaitable[Any]] = resolve_name(f"bullcow.operations.{self.name}")
        return function

    async def __call__(self, host: Host, **arguments: object) -> Any:
        """The answer, in the host's language."""
        return host.language.translated(await self.function(host, **arguments))


def _with_solver(
    route: str,
    name: str,
    solver: SolverWork = "hints",
    limits: tuple[RateLimit, ...] = (SOLVER,),
    max_bytes: int = USUAL_BYTES,
) -> Operation:
    return Operation(route, name, limits, SOLVER_SECONDS, max_bytes, solver)


_PLAYING = [
    # The guess comes first, since a server tries its routes in this order.
    Operation("POST /api/v1/matches/{id}/guesses", "play.matches:guess", limits=()),
    Operation("POST /api/v1/matches", "play.matches:new_match", (NEW_MATCHES,), status=201),
    Operation("GET /api/v1/matches", "play.matches:unfinished_matches"),
    Operation("GET /api/v1/matches/{id}", "play.matches:view_match", limits=()),
    Operation("POST /api/v1/matches/{id}/resignation", "play.matches:give_up", limits=()),
]
_WITH_OTHER_PEOPLE = [
    Operation("GET /api/v1/rooms/{code}", "together.rooms:find_room"),
    Operation("GET /api/v1/matches/{id}/invitation", "together.invitations:invitation"),
    Operation("POST /api/v1/matches/{id}/seats", "together.seats:join"),
    Operation("POST /api/v1/matches/{id}/tickets", "together.seats:offer_seat", status=201),
    Operation("POST /api/v1/matches/{id}/transfer", "together.seats:take_seat"),
    Operation("POST /api/v1/matches/{id}/rematch", "together.duels:rematch"),
    Operation("POST /api/v1/matches/{id}/call-off", "together.duels:call_off"),
    Operation("POST /api/v1/matches/{id}/secret", "together.rooms:set_secret"),
    Operation("PATCH /api/v1/matches/{id}", "together.rooms:arrange"),
    Operation("PATCH /api/v1/matches/{id}/seats/{seat}", "together.rooms:rename"),
    Operation("DELETE /api/v1/matches/{id}/seats/{seat}", "together.rooms:remove"),
    Operation("POST /api/v1/matches/{id}/start", "together.rooms:start_round"),
    Operation("POST /api/v1/matches/{id}/reveal", "together.rooms:end_round"),
    Operation("POST /api/v1/matches/{id}/rounds", "together.rooms:next_round"),
    # When a round ends, the solver of reviews has the whole class waiting, so results go with the hints.
    # They keep the allowance that programs were written against, since each board is judged only once.
    _with_solver("GET /api/v1/matches/{id}/results", "coach.results:results", limits=(OTHER,)),
    _with_solver("GET /api/v1/matches/{id}/results.csv", "coach.results:results_as_csv", limits=(OTHER,)),
]
_SEVERAL_DEVICES = [
    Operation("GET /api/v1/device-link", "together.devices:link_status"),
    Operation("POST /api/v1/device-link", "together.devices:new_link", status=201),
    Operation("DELETE /api/v1/device-link", "together.devices:revoke"),
    Operation("POST /api/v1/devices", "together.devices:use_link"),
]
_THE_PAGES_OWN = [
    Operation("GET /page/welcome", "welcome:welcome", limits=()),
    Operation("GET /page/levels", "welcome:levels"),
    Operation("GET /page/unfinished", "play.matches:unfinished_solo"),
    Operation("GET /page/origin", "together.invitations:origin"),
    Operation("POST /page/qr", "together.invitations:qr_code"),
    Operation("POST /page/links/identify", "links.opening:identify"),
    Operation("GET /page/links/duels", "links.games:duels"),
    Operation("POST /page/links/duels", "links.games:start_duel", (OTHER, NEW_MATCHES), status=201),
    Operation("POST /page/links/duels/delete", "links.games:delete_duel"),
    Operation("POST /page/links/duels/open", "links.games:open_duel", (OTHER, NEW_MATCHES)),
    Operation("POST /page/links/duels/number", "links.games:set_number", (OTHER, NEW_MATCHES)),
    Operation("POST /page/links/numbers", "links.games:send_number"),
    Operation("POST /page/links/numbers/open", "links.games:open_number", (OTHER, NEW_MATCHES)),
    Operation("POST /page/links/numbers/answer", "links.games:answer_number", (OTHER, NEW_MATCHES)),
    Operation("GET /page/rooms", "together.rooms:rooms"),
    # Released terminals call this, and the history's export and import, so those three must keep working.
    Operation("GET /page/duels", "together.duels:duels"),
    Operation("POST /page/duels", "together.duels:duel_on_one_device", (OTHER, NEW_MATCHES), status=201),
    Operation("PUT /page/matches/{id}/projection", "together.projector:project"),
    Operation("DELETE /page/matches/{id}/projection", "together.projector:stop_projecting"),
    _with_solver(
        "GET /page/matches/{id}/projection", "together.projector:slides", "reviews", (OTHER, SOLVER)
    ),
    Operation("POST /page/daily/standing", "play.daily:daily_standing"),
    Operation("POST /page/daily/game", "play.daily:daily_game", (OTHER, NEW_MATCHES)),
    Operation("GET /page/history", "history:history"),
    Operation("GET /page/history/export", "history:export", seconds=WHOLE_HISTORY_SECONDS),
    Operation("POST /page/history/import", "history:import_", (OTHER,), WHOLE_HISTORY_SECONDS, HISTORY_BYTES),
    Operation("DELETE /page/history", "history:forget", seconds=WHOLE_HISTORY_SECONDS),
    Operation("GET /page/history/insight", "coach.insight:insight"),
    _with_solver("POST /page/history/insight", "coach.insight:judge_more", "reviews", (OTHER, SOLVER)),
    _with_solver("POST /page/history/trend", "coach.reviews:history_trend", "reviews", (OTHER, SOLVER)),
    _with_solver("GET /page/history/{game}/review", "coach.reviews:review_past", "reviews"),
    _with_solver("GET /page/matches/{id}/review/{round}", "coach.reviews:review", "reviews"),
    _with_solver("GET /page/matches/{id}/review/{round}/{seat}", "coach.reviews:review_for_host", "reviews"),
    _with_solver("GET /page/matches/{id}/par", "coach.reviews:par", "reviews"),
    _with_solver("POST /page/matches/{id}/hint", "coach.hints:hint"),
    _with_solver("POST /page/matches/{id}/found", "coach.hints:retell"),
    _with_solver("POST /page/matches/{id}/survey", "coach.hints:survey"),
    _with_solver("POST /page/matches/{id}/notes-check", "coach.hints:check_notes"),
    Operation("POST /page/matches/{id}/guess-check", "play.guess_check:check_guess", (SOLVER,)),
    _with_solver("POST /page/solve", "coach.solve:solve"),
    _with_solver("POST /page/solve/score", "coach.solve:typed_score"),
    _with_solver("GET /page/paper", "coach.paper:paper_options"),
    # The file comes in base64, inside JSON.
    _with_solver("POST /page/paper", "coach.paper:paper", "reviews", max_bytes=PAPER_BYTES * 3 // 2),
    _with_solver("POST /page/paper/table", "coach.paper:paper_table", "reviews", max_bytes=PAPER_BYTES),
    _with_solver("GET /page/puzzles/kinds", "coach.puzzle_kinds:kinds"),
    _with_solver("POST /page/puzzles/new", "coach.puzzles:new", "puzzles"),
    _with_solver("POST /page/puzzles/open", "coach.puzzles:open_link", "puzzles"),
    _with_solver("POST /page/puzzles/answer", "coach.puzzles:answer", "puzzles"),
    _with_solver("POST /page/puzzles/hint", "coach.puzzles:hint", "puzzles"),
    _with_solver("POST /page/puzzles/solution", "coach.puzzles:solution", "puzzles"),
    _with_solver("POST /page/puzzles/example", "coach.puzzles:example", "puzzles"),
    _with_solver("POST /page/puzzles/next-on-sheet", "coach.puzzles:next_on_sheet", "puzzles"),
    Operation("GET /page/replies", "homework.replies:homeworks"),
    # JSON can take six bytes for a character.
    Operation("POST /page/replies", "homework.replies:read", max_bytes=6 * PASTED_LENGTH + USUAL_BYTES),
    Operation("POST /page/replies/sender", "homework.replies:sender"),
    _with_solver("GET /page/replies/{homework}", "coach.results:homework_results"),
    Operation("DELETE /page/replies/{homework}", "homework.replies:delete"),
    Operation("GET /page/replies/{homework}/link", "homework.replies:link"),
    _with_solver("GET /page/replies/{homework}/results.csv", "coach.results:homework_results_as_csv"),
    _with_solver("GET /page/replies/{homework}/slip", "coach.results:class_slip", "reviews"),
    _with_solver(
        "GET /page/replies/{homework}/review/{item}/{seat}", "coach.reviews:review_pupil", "reviews"
    ),
    _with_solver(
        "GET /page/replies/{homework}/slides/{item}/{seat}", "together.projector:pupil_slides", "reviews"
    ),
    Operation("GET /page/lessons", "coach.progress:progress", (SOLVER,)),
    Operation("POST /page/lessons/{name}/progress", "coach.progress:reach", (SOLVER,)),
    Operation("DELETE /page/lessons/{name}/progress", "coach.progress:restart"),
    _with_solver("GET /page/lessons/{name}", "coach.lessons:lesson"),
    _with_solver("POST /page/lessons/{name}/drill", "coach.lessons:new_drill"),
    _with_solver("POST /page/practice/round", "coach.practice:start_round", "reviews"),
    _with_solver("POST /page/practice/again", "coach.practice:try_again", "reviews"),
    Operation("POST /page/practice/results", "coach.progress:save_results"),
    Operation("GET /page/homework-choices", "homework.choices:choices"),
    _with_solver(
        "POST /page/homework", "homework.with_solver:set_homework", "puzzles", (SOLVER, NEW_MATCHES)
    ),
    Operation("GET /page/pupil/homework", "homework.pupils:begun"),
    Operation("POST /page/pupil/open", "homework.pupils:open_link"),
    Operation("POST /page/pupil/begin", "homework.pupils:begin", (OTHER, NEW_MATCHES)),
    Operation("POST /page/pupil/board", "homework.pupils:board", (OTHER, NEW_MATCHES)),
    Operation("POST /page/pupil/drills", "homework.pupils:drills"),
    Operation("POST /page/pupil/reply", "homework.pupils:hand_in"),
    _with_solver("POST /page/pupil/puzzle", "homework.with_solver:open_puzzle", "puzzles"),
    _with_solver("POST /page/pupil/answer", "homework.with_solver:answer", "puzzles"),
    _with_solver("POST /page/pupil/hint", "homework.with_solver:hint", "puzzles"),
    _with_solver("POST /page/pupil/solution", "homework.with_solver:solution", "puzzles"),
]

PLAYING, PRIVATE = "Playing", "The page's own (not public: these may change)"
# The keys are the headings in the OpenAPI description.
GROUPS = {
    PLAYING: _PLAYING,
    "With other people": _WITH_OTHER_PEOPLE,
    "Several devices": _SEVERAL_DEVICES,
    PRIVATE: _THE_PAGES_OWN,
}
OPERATIONS = {operation.route: operation for group in GROUPS.values() for operation in group}
