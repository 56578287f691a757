"""The SQL behind a player's lessons, and behind the chart of how their play has changed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, Insert, Table, select

from bullcow.store.database import Database
from bullcow.store.history import overwrite_deleted
from bullcow.store.schema import lessons, reviews


class Grade(NamedTuple):
    loss: float  # guesses, over the whole game
    broke_a_row: int  # how many guesses did


class LearningQueries:
    def __init__(self, database: Database, player: str) -> None:
        self._database, self._player = database, player

    def drills(self) -> dict[str, int]:
        """By lesson."""
        query = select(lessons.c.lesson, lessons.c.drills).where(lessons.c.player == self._player)
        with self._database.connect() as connection:
            return {row.lesson: row.drills for row in connection.execute(query.order_by(lessons.c.lesson))}

    def raise_drills(self, drills: Mapping[str, int]) -> None:
        """No count is ever lowered, so saving twice, or from two devices, does no harm."""
        with self._writing() as connection:
            for lesson, count in drills.items():
                row = {"player": self._player, "lesson": lesson, "drills": count}
                connection.execute(self._insert_new(lessons), row)
                behind = (
                    lessons.c.player == self._player,
                    lessons.c.lesson == lesson,
                    lessons.c.drills < count,
                )
                connection.execute(lessons.update().where(*behind).values(drills=count))

    def grades(self, games: Sequence[str]) -> dict[str, Grade]:
        query = select(reviews.c.game, reviews.c.loss, reviews.c.broke_a_row)
        with self._database.connect() as connection:
            rows = connection.execute(
                query.where(reviews.c.player == self._player, reviews.c.game.in_(games))
            )
            return {game: Grade(*grade) for game, *grade in rows}

    def save_grade(self, game: str, grade: Grade) -> None:
        with self._writing() as connection:
            connection.execute(
                self._insert_new(reviews), {"player": self._player, "game": game, **grade._asdict()}
            )

    def delete_all(self) -> None:
        with self._writing() as connection:
            overwrite_deleted(connection)
            for table in lessons, reviews:
                connection.execute(table.delete().where(table.c.player == self._player))

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.write_lock(), self._database.connect() as connection:
            yield connection
            connection.commit()

    def _insert_new(self, table: Table) -> Insert:
        """An insert that does nothing where the key is taken."""
        if self._database.engine.name == "sqlite":
            return table.insert().prefix_with("OR IGNORE")
        from sqlalchemy.dialects.postgresql import insert  # here, since it is slow to import

        return insert(table).on_conflict_do_nothing()
