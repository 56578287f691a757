"""A whole history at once, as tests like to compare it."""

import io

from bullcow.core.steps import finish
from bullcow.records.history_file import scan_history


def read_history(data):
    games = []
    finish(scan_history(io.BytesIO(data), games.append))
    return games


def every_game(history, player):
    """In the order of an export."""
    past = [each for each in finish(history.summaries(player)) if each.past]
    games = [history.game(player, each.game) for each in past]
    return sorted(games, key=lambda game: (game.started_ms, game.id))
