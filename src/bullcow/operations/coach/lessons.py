"""The lessons and their drills."""

from bullcow.coach.lessons import course
from bullcow.coach.lessons.drill import Drill
from bullcow.coach.lessons.names import lesson_named
from bullcow.operations.host import Host


async def lesson(host: Host, name: str) -> course.Lesson:
    return await host.solve(course.lesson, lesson_named(name))


async def new_drill(host: Host, name: str) -> Drill:
    return await host.solve(course.new_drill, lesson_named(name))
