"""Which games count in a history's figures."""

from collections.abc import Sequence
from typing import Literal

from bullcow.store.summary import Summary

Uncounted = Literal["replay", "shared_board"]
Attempts = dict[tuple[str, int, str | None], Summary]  # by rules, digits and seed


def counted_attempts(summaries: Sequence[Summary]) -> Attempts:
    """For each seed, the attempt that counts, if one is over.

    Of those played here only the first begun can count, so that starting afresh gains nothing. Between it
    and imported ones, the first to end counts, so that a result stands once it is there.
    """
    seeded = [each for each in summaries if each.seed is not None]
    own = sorted((each for each in seeded if each.match_id), key=lambda s: (s.started_ms, s.changed_ms))
    firsts = {each.seed_key: each for each in reversed(own)}
    rivals = [each for each in (*firsts.values(), *(s for s in seeded if not s.match_id)) if each.past]
    rivals.sort(key=lambda each: (each.changed_ms, each.started_ms, each.game))
    return {each.seed_key: each for each in reversed(rivals)}


def why_uncounted(summary: Summary, attempts: Attempts) -> Uncounted | None:
    """The reason that a past game is left out of the figures. The list shares this, so that the two agree."""
    if summary.seed is not None and attempts.get(summary.seed_key) is not summary:
        return "replay"
    return "shared_board" if summary.mode == "together" else None
