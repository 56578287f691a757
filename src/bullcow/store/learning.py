"""The SQL behind a player's lessons, and behind the grades of their games."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import func, select

from bullcow.store.matches import Store
from bullcow.store.schema import grades, lessons


class LearningQueries:
    def __init__(self, store: Store, player: str) -> None:
        self._database, self._player, self._ids = store.database, player, store.players.ids_of(player)

    def drills(self) -> dict[str, int]:
        """How many drills the player has got right, by lesson."""
        query = select(lessons.c.lesson, func.max(lessons.c.drills).label("drills")).where(
            lessons.c.player.in_(self._ids)
        )
        with self._database.connect() as connection:
            rows = connection.execute(query.group_by(lessons.c.lesson).order_by(lessons.c.lesson))
            return {row.lesson: row.drills for row in rows}

    def delete_drills(self, lesson: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(
                lessons.delete().where(lessons.c.player.in_(self._ids), lessons.c.lesson == lesson)
            )

    def raise_drills(self, drills: Mapping[str, int]) -> None:
        """No count is ever lowered, so saving twice, or from two devices, does no harm."""
        with self._database.transaction() as connection:
            for lesson, count in drills.items():
                row = {"player": self._player, "lesson": lesson, "drills": count}
                connection.execute(self._database.insert_new(lessons), row)
                behind = (
                    lessons.c.player == self._player,
                    lessons.c.lesson == lesson,
                    lessons.c.drills < count,
                )
                connection.execute(lessons.update().where(*behind).values(drills=count))

    def grades(self, measure: str, games: Sequence[str]) -> dict[str, Any]:
        query = select(grades.c.game, grades.c.value).where(
            grades.c.player.in_(self._ids), grades.c.measure == measure, grades.c.game.in_(games)
        )
        with self._database.connect() as connection:
            return {game: json.loads(value) for game, value in connection.execute(query)}

    def save_grades(self, measure: str, values: Mapping[str, Sequence[Any]]) -> None:
        rows = [
            {"player": self._player, "measure": measure, "game": game, "value": json.dumps(value)}
            for game, value in sorted(values.items())
        ]
        with self._database.transaction() as connection:
            connection.execute(self._database.insert_new(grades), rows)

    def delete_all(self) -> None:
        with self._database.transaction() as connection:
            for table in lessons, grades:
                connection.execute(table.delete().where(table.c.player.in_(self._ids)))
