"""How many guesses each level of the computer needs, as `python -m benchmarks.levels` measured it."""

import json
from dataclasses import dataclass
from functools import cache
from math import sqrt
from pathlib import Path

from bullcow.core.match.modes import Level
from bullcow.core.rules import Rules, variant_of

FILE = Path(__file__).with_name("spreads.json")
Spread = dict[int, int]  # how many games took each number of guesses


@dataclass(frozen=True, slots=True)
class Mean:
    value: float
    decimals: int  # how many decimals the measurement supports


def key_of(rules: Rules) -> str:
    return f"{variant_of(rules)} {rules.digits}"


def spread_of(rules: Rules, level: Level) -> Spread:
    """The hard level is the solver."""
    return {int(guesses): games for guesses, games in _spreads()[key_of(rules)][level].items()}


def mean_of(rules: Rules, level: Level) -> Mean:
    spread = spread_of(rules, level)
    mean, margin = mean_and_margin(spread)
    is_exact = level == "hard" and sum(spread.values()) == rules.count
    decimals = int(is_exact or margin <= 0.05)
    return Mean(round(mean, decimals), decimals)


def mean_and_margin(spread: Spread) -> tuple[float, float]:
    """The margin is two standard errors."""
    games = sum(spread.values())
    mean = sum(guesses * count for guesses, count in spread.items()) / games
    squares = sum((guesses - mean) ** 2 * count for guesses, count in spread.items())
    return mean, 2 * sqrt(squares) / games


@cache
def _spreads() -> dict[str, dict[Level, dict[str, int]]]:
    spreads: dict[str, dict[Level, dict[str, int]]] = json.loads(FILE.read_text("utf-8"))
    return spreads
