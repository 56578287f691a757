"""A history's figures and its list of games, laid out for a terminal."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from bullcow.core.descriptions import preset_title, size_of, title_with_length
from bullcow.core.message import ContextMessage, Message, Number, PluralMessage, sentences, with_commas
from bullcow.core.rules import rules_word
from bullcow.core.scoring import short_form
from bullcow.records.past_game import PastGame
from bullcow.service.history.insight import Insight
from bullcow.service.history.past_games import ListedGame
from bullcow.service.history.stats import Bar, RulesStats, Tally
from bullcow.service.history.trend import Trend
from bullcow.terminal.io.output import accent, bold, unbroken
from bullcow.terminal.render.table import Column, table

_MAX_BAR_WIDTH = 20
_MODES = {
    "daily": ContextMessage("kind of game", "daily"),
    "solo": ContextMessage("kind of game", "solo"),
    "duel": ContextMessage("kind of game", "duel"),
    "race": ContextMessage("kind of game", "race"),
    "together": ContextMessage("kind of game", "together"),
}
_DUEL_RESULTS = {
    "won": ContextMessage("result of a duel", "won"),
    "drawn": ContextMessage("result of a duel", "drawn"),
    "lost": ContextMessage("result of a duel", "lost"),
}
_WHY_NOT_COUNTED = {
    "replay": Message("Replay: not counted."),
    "shared_board": Message("Shared board: not counted."),
}
_WHY_NO_REVIEW = {
    "later": Message("Its review comes once its number is known."),
    "damaged": Message("It is damaged, and has no review."),
}


def rules_stats_lines(stats: RulesStats, bars: Sequence[Bar]) -> Iterator[str]:
    yield bold(title_with_length(stats.rules))
    if stats.unaided.played:
        yield Message("Without hints: {tally}", tally=_tally(stats.unaided))
    if stats.hinted.played:
        yield Message("With hints: {tally}", tally=_tally(stats.hinted))
    if stats.unaided.solved:
        headings = [
            ContextMessage("chart column", "Guesses"),
            ContextMessage("chart column", "You"),
            Message("Solver ({mean} on average)", mean=Number(stats.solver.mean or 0, stats.solver_decimals)),
        ]
        columns = [Column("right", gap=0), Column(), Column(gap=1)]
        yield from table(columns, [headings, *map(_chart_row, bars)])


def game_list(games: Sequence[ListedGame]) -> list[str]:
    """`games` come newest first, and are numbered so. The newest is listed last, nearest the prompt."""
    rows = [
        [
            str(number),
            _day(game.started_ms),
            _MODES["daily" if game.day else game.mode],
            _describe(game),
        ]
        for number, game in enumerate(games, 1)
    ]
    return table([Column("right", 5, gap=0), Column(), Column("left", 8), Column()], reversed(rows))


def insight_lines(insight: Insight) -> Iterator[str]:
    yield from (
        bold(Message("Are you improving?")),
        insight.improving_text,
        "",
        bold(Message("What to work on")),
    )
    if not (habit := insight.habit):
        yield insight.habit_text
        return
    yield from (habit.title, sentences(insight.habit_text, habit.advice))
    yield Message("Practise it: {command}", command=unbroken(f"bullcow learn {habit.lesson}"))
    yield from ("", bold(Message("An example from your games")))
    rows = enumerate(habit.example.rows, 1)
    cells = ([str(number), row.guess, short_form(row.clue.score)] for number, row in rows)
    yield from table([Column("right", 3, gap=0), Column(), Column()], cells)
    yield habit.example.text


def trend_lines(trend: Trend) -> list[str]:
    highest = max(1, *(value or 0 for each in trend.periods for value in (each.loss, each.slips)))

    def bar(value: float | None) -> list[str]:
        length = round(_MAX_BAR_WIDTH * (value or 0) / highest)
        return ["" if value is None else Number(value, 1), accent("█" * length)]

    lost, slips = Message("Guesses lost in a game"), Message("Slips in a game")
    rows = ([_day(each.last_ms), *bar(each.loss), *bar(each.slips)] for each in trend.periods)
    note = Message(
        "Your games of {rules}, solved without help, from the oldest to the newest. Lower is better.",
        rules=title_with_length(trend.rules),
    )
    columns = [Column(gap=0), *[Column("right"), Column(gap=1)] * 2]
    return [
        *table(columns, [["", "", lost, "", slips], *rows]),
        sentences(note, Message("Each bar is the average of a sample.") if trend.is_sampled else None),
    ]


def how_it_ended(game: PastGame) -> Message:
    count, secret = len(game.clues), bold(game.secret or "")
    if game.status == "solved":
        ending = PluralMessage(
            "You found {secret} in {count} guess.",
            "You found {secret} in {count} guesses.",
            count,
            secret=secret,
        )
    elif game.status == "gave_up":
        ending = PluralMessage(
            "You gave up after {count} guess. The secret was {secret}.",
            "You gave up after {count} guesses. The secret was {secret}.",
            count,
            secret=secret,
        )
    else:
        ending = PluralMessage(
            "The round ended after {count} guess. The secret was {secret}.",
            "The round ended after {count} guesses. The secret was {secret}.",
            count,
            secret=secret,
        )
    played = Message("Played on {date}.", date=_day(game.started_ms))
    return sentences(played, ending, Message("With hints.") if game.hinted else None)


def _day(time_ms: int) -> str:
    return datetime.fromtimestamp(time_ms // 1000).date().isoformat()


def _tally(tally: Tally) -> Message:
    solved, played = Number(tally.solved), Number(tally.played)
    if not tally.mean:
        return Message("{solved} of {played} solved.", solved=solved, played=played)
    return Message(
        "{solved} of {played} solved, in {mean} guesses on average.",
        solved=solved,
        played=played,
        mean=Number(tally.mean, 1),
    )


def _chart_row(bar: Bar) -> list[str]:
    yours, solvers = ("█" * round(_MAX_BAR_WIDTH * w) for w in (bar.width, bar.solver_width))
    return [
        bar.guesses,
        f"{bar.games:>5} {accent(yours.ljust(_MAX_BAR_WIDTH))}",
        f"{bar.solver_share:>4.0%} {solvers}" if bar.solver_share else "",
    ]


def _describe(game: ListedGame) -> Message:
    if game.status == "solved":
        facts = [Message("solved in {guesses}", guesses=game.guesses)]
    else:
        facts = [Message("unsolved after {guesses}", guesses=game.guesses)]
    if game.hinted:
        facts.append(Message("with hints"))
    if game.result:
        facts.append(_DUEL_RESULTS[game.result])
    summary = Message(
        "{rules} {size}: {facts}",
        rules=preset_title(game.rules) or rules_word(game.rules.name),
        size=size_of(game.rules),
        facts=with_commas(facts),
    )
    remarks = sentences(_why_not_counted(game), _WHY_NO_REVIEW.get(game.review))
    return Message("{summary}. {remarks}", summary=summary, remarks=remarks) if remarks else summary


def _why_not_counted(game: ListedGame) -> Message | None:
    if game.day and game.uncounted == "replay":
        return Message("Replay of {date}: not counted.", date=game.day)
    if game.practice:
        return Message("Practice for {date}: not counted in the streak.", date=game.day)
    return _WHY_NOT_COUNTED[game.uncounted] if game.uncounted else None
