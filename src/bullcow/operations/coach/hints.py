"""The coach's help during a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bullcow.coach.hints.next_hint import Hint, next_hint
from bullcow.coach.hints.notes import Objection, objections_to
from bullcow.coach.hints.retelling import Cited, retold
from bullcow.coach.hints.survey import Survey, survey_of
from bullcow.coach.logic.claims import Claim, Group, Kind
from bullcow.coach.steps import Finding, Step
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host
from bullcow.service.play.help import clues_of

Answer = TypeVar("Answer")


@dataclass(frozen=True, kw_only=True)
class Note(Body):
    kind: Kind
    digit: str
    position: int | None = None

    def read(self) -> Claim:
        return Claim(self.kind, self.digit, self.position)


@dataclass(frozen=True, kw_only=True)
class Notes(Body):
    notes: Sequence[Note] = described((), max_length=1000)

    def read(self) -> list[Claim]:
        return [note.read() for note in self.notes]


@dataclass(frozen=True, kw_only=True)
class Count(Note):
    times: int = 1

    def read(self) -> Claim:
        return Claim(self.kind, self.digit, self.position, self.times)


@dataclass(frozen=True, kw_only=True)
class FoundGroup(Body):
    digits: str = described(min_length=1, max_length=10)
    count: int = described(ge=0, le=10)


@dataclass(frozen=True, kw_only=True)
class FoundStep(Body):
    facts: Sequence[Note] = described((), max_length=120)
    counts: Sequence[Count] = described((), max_length=120)
    group: FoundGroup | None = None

    def read(self) -> Finding:
        group = Group(self.group.digits, self.group.count) if self.group else None
        return Finding(tuple(fact.read() for fact in (*self.facts, *self.counts)), group)


@dataclass(frozen=True, kw_only=True)
class HintRequest(Notes):
    found: Sequence[FoundStep] = described((), max_length=300, description="The earlier hints, in order.")


@dataclass(frozen=True, kw_only=True)
class CitedStep(FoundStep):
    rows: Sequence[int] = described((), max_length=300)
    uses: Sequence[int] = described((), max_length=300)


@dataclass(frozen=True, kw_only=True)
class FoundSteps(Body):
    found: Sequence[CitedStep] = described((), max_length=300, description="The earlier hints, in order.")


@dataclass(frozen=True, kw_only=True)
class PuzzleHintRequest(Notes):
    taken: int = described(0, ge=0, description="How many steps the player has had.")


async def ask_coach(host: Host, id: str, question: Callable[..., Answer], *more: object) -> Answer:
    """`question` gets the rules, the caller's clues, and `more`. Only an answer marks the game as helped."""
    who = await host.player()
    view = await host.store(host.services.help.position, who, id)
    answer = await host.solve(question, view.rules, clues_of(view), *more)
    await host.store(host.services.matches.take_hint, who, id, view.round)
    return answer


async def hint(host: Host, id: str, body: HintRequest) -> Hint:
    """The next step that is neither found nor among `notes`, and a good guess."""
    return await ask_coach(host, id, next_hint, [step.read() for step in body.found], body.read())


async def retell(host: Host, id: str, body: FoundSteps) -> list[Step | None]:
    """The earlier hints in the caller's language. One that is not true of the rows is null."""
    return await ask_coach(
        host, id, retold, [Cited(step.read(), step.rows, step.uses) for step in body.found]
    )


async def survey(host: Host, id: str) -> Survey:
    return await ask_coach(host, id, survey_of)


async def check_notes(host: Host, id: str, body: Notes) -> list[Objection]:
    return await ask_coach(host, id, objections_to, body.read())
