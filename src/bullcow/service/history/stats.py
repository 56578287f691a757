"""What a history adds up to. The field names are the JSON of `bullcow stats`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from bullcow.core.rules import Rules, from_variant
from bullcow.service.history.attempts import counted_attempts, why_uncounted
from bullcow.service.spreads import mean_of, spread_of
from bullcow.store.summary import Summary


@dataclass(frozen=True, slots=True)
class Tally:
    played: int
    solved: int
    mean: float | None  # The mean and the distribution cover only the solved games.
    distribution: dict[int, int]


@dataclass(frozen=True, slots=True)
class RulesStats:
    rules: Rules
    unaided: Tally
    hinted: Tally
    solver: Tally
    solver_decimals: int  # how many decimals of the solver's mean are reliable


@dataclass(frozen=True, slots=True)
class Stats:
    played: int
    solved: int
    hinted: int
    streak: int
    best_streak: int
    duels: dict[str, int]
    by_rules: list[RulesStats]


def add_up(summaries: Sequence[Summary], today: date) -> Stats:
    attempts = counted_attempts(summaries)
    counted = [row for row in summaries if row.past and not why_uncounted(row, attempts)]
    rows = [row for row in counted if row.guesses]
    groups: dict[tuple[str, int], tuple[list[int], list[int]]] = {}
    for row in rows:
        unaided, hinted = groups.setdefault((row.rules, row.digits), ([], []))
        (hinted if row.hinted else unaided).append(row.guesses if row.status == "solved" else 0)
    by_rules = []
    for (name, digits), (unaided, hinted) in sorted(groups.items(), key=lambda item: -sum(map(len, item[1]))):
        rules = from_variant(name, digits)
        own, helped, solver = map(_tally, (Counter(unaided), Counter(hinted), spread_of(rules, "hard")))
        by_rules.append(RulesStats(rules, own, helped, solver, mean_of(rules, "hard").decimals))
    results = Counter(row.result for row in counted if row.result)
    return Stats(
        len(rows),
        sum(each.unaided.solved + each.hinted.solved for each in by_rules),
        sum(each.hinted.played for each in by_rules),
        *streaks(counted, today),
        {result: results[result] for result in ("won", "drawn", "lost")},
        by_rules,
    )


def streaks(rows: Iterable[Summary], today: date) -> tuple[int, int]:
    """The current and the longest run of days with the daily number solved. Today may be still to play."""
    days = {date.fromisoformat(row.daily).toordinal(): row.status == "solved" for row in rows if row.daily}
    runs: dict[int, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1 if days[day] else 0
    # Tomorrow counts too, for someone who has flown west since playing.
    latest = next((day for day in range(today.toordinal() + 1, today.toordinal() - 2, -1) if day in runs), 0)
    return runs.get(latest, 0), max(runs.values(), default=0)


def _tally(games_by_guesses: dict[int, int]) -> Tally:
    """Unsolved games are filed under 0."""
    solved = {guesses: games for guesses, games in sorted(games_by_guesses.items()) if guesses}
    count = sum(solved.values())
    mean = round(sum(guesses * games for guesses, games in solved.items()) / count, 2) if count else None
    return Tally(sum(games_by_guesses.values()), count, mean, solved)


@dataclass(frozen=True, slots=True)
class Bar:
    """One line of the chart. Widths are shares of each side's games, scaled so that the widest is 1."""

    guesses: str
    games: int
    width: float
    solver_share: float
    solver_width: float


def chart(stats: RulesStats) -> list[Bar]:
    """The spread of unaided games beside the solver's. A long tail is gathered in the last line."""
    own, best = stats.unaided, stats.solver
    last = min(max([*own.distribution, *best.distribution]), max(best.distribution) + 6)
    games = Counter[int]()
    for guesses, count in own.distribution.items():
        games[min(guesses, last)] += count
    shares = {
        n: (games[n] / (own.solved or 1), best.distribution.get(n, 0) / best.solved)
        for n in range(1, last + 1)
    }
    widest = max(map(max, shares.values()))
    first = min(n for n, (yours, solvers) in shares.items() if yours or solvers >= 0.005)
    tail = "+" if max(own.distribution, default=0) > last else ""
    return [
        Bar(f"{n}{tail * (n == last)}", games[n], yours / widest, solvers, solvers / widest)
        for n, (yours, solvers) in shares.items()
        if n >= first
    ]
