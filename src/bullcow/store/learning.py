"""The SQL behind a player's lessons, and behind the chart of how their play has changed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from bullcow.store.matches import Store
from bullcow.store.schema import lessons, reviews


class Grade(NamedTuple):
    loss: float  # the guesses lost over the whole game
    broke_a_row: int  # how many guesses contradicted an earlier row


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

    def grades(self, games: Sequence[str]) -> dict[str, Grade]:
        query = select(reviews.c.game, reviews.c.loss, reviews.c.broke_a_row)
        with self._database.connect() as connection:
            rows = connection.execute(query.where(reviews.c.player.in_(self._ids), reviews.c.game.in_(games)))
            return {game: Grade(*grade) for game, *grade in rows}

    def save_grade(self, game: str, grade: Grade) -> None:
        row = {"player": self._player, "game": game, **grade._asdict()}
        with self._database.transaction() as connection:
            connection.execute(self._database.insert_new(reviews), row)

    def delete_all(self) -> None:
        with self._database.transaction() as connection:
            for table in lessons, reviews:
                connection.execute(table.delete().where(table.c.player.in_(self._ids)))
