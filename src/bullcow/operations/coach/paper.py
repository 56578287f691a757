"""Checking a game that was played on paper."""

from base64 import b64decode
from dataclasses import dataclass

from bullcow.coach.paper.report import PaperReport, report_on_table, report_on_text
from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.notation.names import NOTATIONS
from bullcow.core.scoring import Clue, Score
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host
from bullcow.operations.welcome import MenuOption
from bullcow.records.reader.choices import PAGE_MENUS
from bullcow.records.reader.lines.line import MAX_ROWS
from bullcow.records.reader.lines.text import MAX_BYTES
from bullcow.records.reader.record import Options
from bullcow.records.reader.turns.sheet import MAX_BOARDS


@dataclass(frozen=True, kw_only=True)
class PaperAnswer(Body):
    line: int = described(ge=1)
    value: str = described(max_length=100, description='One of a doubt\'s choices, or "talk" to drop a gap.')


@dataclass(frozen=True, kw_only=True)
class Paper(Body):
    data: str = described(
        description="The file's bytes in base64, since its encoding is for the reader to find."
    )
    rules: str | None = None
    digits: int | None = None
    symbols: int | None = None
    notation: str | None = None
    reading: int | None = described(
        None, ge=0, description="From 0, the likeliest. Without it, a tie is refused."
    )
    answers: list[PaperAnswer] | None = None

    def read(self) -> bytes:
        try:
            return b64decode(self.data, validate=True)
        except ValueError:
            raise Refusal("invalid_request", Message("data: this is not base64.")) from None


@dataclass(frozen=True, kw_only=True)
class PaperRow(Body):
    guess: str = described(max_length=40)
    bulls: int = described(ge=0, le=99)
    cows: int = described(ge=-99, le=99, description="Below zero where Order is more than Digits.")


@dataclass(frozen=True, kw_only=True)
class PaperBoard(Body):
    player: str | None = described(None, max_length=100)
    clues: list[PaperRow] = described(min_length=1, max_length=MAX_ROWS)
    secret: str | None = described(None, max_length=40)

    def read(self) -> tuple[str | None, list[Clue], str | None]:
        return self.player, [Clue(row.guess, Score(row.bulls, row.cows)) for row in self.clues], self.secret


@dataclass(frozen=True, kw_only=True)
class PaperTable(Body):
    boards: list[PaperBoard] = described(min_length=1, max_length=MAX_BOARDS)
    rules: str | None = None
    digits: int | None = None
    symbols: int | None = None


@dataclass
class PaperOptions:
    notations: list[MenuOption]
    max_bytes: int


async def paper_options(host: Host) -> PaperOptions:
    return PaperOptions([MenuOption(*notation) for notation in NOTATIONS.items()], MAX_BYTES)


async def paper(host: Host, body: Paper) -> PaperReport:
    answers = {answer.line: answer.value for answer in body.answers or ()}
    options = Options(body.rules, body.digits, body.notation, PAGE_MENUS, body.reading, body.symbols, answers)
    return await host.solve(report_on_text, body.read(), options)


async def paper_table(host: Host, body: PaperTable) -> PaperReport:
    options = Options(body.rules, body.digits, choices=PAGE_MENUS, symbols=body.symbols)
    boards = [board.read() for board in body.boards]
    return await host.solve(report_on_table, boards, options)
