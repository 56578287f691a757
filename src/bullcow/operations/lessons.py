"""The page's own routes for the lessons."""

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach.lessons import course
from bullcow.coach.lessons.drill import Drill
from bullcow.coach.lessons.names import lesson_named
from bullcow.service.lessons import Progress
from bullcow.web.api.bodies import Body
from bullcow.web.http.identity import player
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.page.shell import PRIVATE
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class Reached(Body):
    drills: int = Field(ge=0, description="How many drills the player has got right in all.")


@router.get("/lessons")
async def progress(request: Request) -> list[Progress]:
    backend = backend_of(request)
    return await backend.store_queue(backend.services.lessons.progress, await player(request))


@router.get("/lessons/{name}")
async def lesson(request: Request, name: str) -> course.Lesson:
    return await backend_of(request).quick_solver(course.lesson, lesson_named(name))


@router.post("/lessons/{name}/drill")
async def new_drill(request: Request, name: str) -> Drill:
    return await backend_of(request).quick_solver(course.new_drill, lesson_named(name))


@router.post("/lessons/{name}/progress")
async def reach(request: Request, name: str, body: Reached) -> list[Progress]:
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(backend.services.lessons.reach, who, lesson_named(name), body.drills)
