"""The page's own routes for paper games."""

from base64 import b64decode
from dataclasses import dataclass

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach.paper_report import PaperReport, report_on_table, report_on_text
from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.scoring import Clue, Score
from bullcow.records.notations import NOTATIONS
from bullcow.records.reader.choices import PAGE_MENUS
from bullcow.records.reader.lines import MAX_ROWS
from bullcow.records.reader.record import Options
from bullcow.records.reader.sheet import MAX_BOARDS
from bullcow.records.reader.text import MAX_BYTES
from bullcow.web.api.bodies import Body
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.page.shell import PRIVATE, MenuOption
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page/paper", tags=[PRIVATE])


class Paper(Body):
    data: str = Field(description="The file's bytes in base64, since its encoding is for the reader to find.")
    rules: str | None = None
    digits: int | None = None
    symbols: int | None = None
    notation: str | None = None
    reading: int | None = Field(
        default=None, ge=0, description="From 0, the likeliest. Without it, a tie is refused."
    )

    def read(self) -> bytes:
        try:
            return b64decode(self.data, validate=True)
        except ValueError:
            raise Refusal("invalid_request", Message("data: this is not base64.")) from None


class PaperRow(Body):
    guess: str = Field(max_length=40)
    bulls: int = Field(ge=0, le=99)
    cows: int = Field(ge=-99, le=99, description="Below zero where Order is more than Digits.")


class PaperBoard(Body):
    player: str | None = Field(default=None, max_length=100)
    clues: list[PaperRow] = Field(min_length=1, max_length=MAX_ROWS)
    secret: str | None = Field(default=None, max_length=40)

    def read(self) -> tuple[str | None, list[Clue], str | None]:
        return self.player, [Clue(row.guess, Score(row.bulls, row.cows)) for row in self.clues], self.secret


class PaperTable(Body):
    boards: list[PaperBoard] = Field(min_length=1, max_length=MAX_BOARDS)
    rules: str | None = None
    digits: int | None = None
    symbols: int | None = None


@dataclass
class PaperOptions:
    notations: list[MenuOption]
    max_bytes: int


@router.get("")
async def paper_options() -> PaperOptions:
    return PaperOptions([MenuOption(*notation) for notation in NOTATIONS.items()], MAX_BYTES)


@router.post("")
async def paper(request: Request, body: Paper) -> PaperReport:
    options = Options(body.rules, body.digits, body.notation, PAGE_MENUS, body.reading, body.symbols)
    return await backend_of(request).slow_solver(report_on_text, body.read(), options)


@router.post("/table")
async def paper_table(request: Request, body: PaperTable) -> PaperReport:
    options = Options(body.rules, body.digits, choices=PAGE_MENUS, symbols=body.symbols)
    boards = [board.read() for board in body.boards]
    return await backend_of(request).slow_solver(report_on_table, boards, options)
