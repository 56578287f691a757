"""Judging a few guesses by playing on from each, in all their groups at once.

A large group is divided by the best of some of its members and of the replies. A small group is judged by the
most groups that any reply makes of it, as if each of those then had a perfect guess, which is nearly so.
"""

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.bit_sets import bit_sets, group_scores, words_for
from bullcow.solver.codes import Codes, all_codes, key_of, paired_keys, sample
from bullcow.solver.effort import effort_for
from bullcow.solver.estimates import Totals, totals_of_sets
from bullcow.solver.groups import guesses_by_score, most_groups

Numbers = NDArray[np.intp]

_MEMBERS_TRIED = 32  # A large group tries this many of its members, evenly spread.
_MAX_REPLIES_TRIED = 128  # It also tries up to this many of the replies.
_MAX_PAIRS = 150_000  # Those replies times the members of all large groups come to no more than this.


def further_guesses(rules: Rules, codes: Codes, guesses: Codes, replies: Codes) -> Totals:
    """By [guess, score]: the whole guesses that its group would still need, summed over the members.

    `replies` are the guesses to try besides candidates, the most promising first.
    """
    members = np.tile(np.arange(len(codes)), len(guesses))
    return _Lookahead(rules, codes, replies).after(members, np.full(len(guesses), len(codes)), guesses)


def _replies_to_try(rules: Rules, codes: Codes, promising: Codes) -> Codes:
    count = effort_for(rules).replies
    replies = np.concatenate([sample(codes, count * 3 // 4), promising[:count]])[:count]
    if len(replies) == count:
        return replies
    # Guesses that were left out as alike are not alike a move later, so any code may be of use.
    return np.concatenate([replies, sample(all_codes(rules), count - len(replies))])


class _Lookahead:
    """Groups are passed as `members`, the places in `codes` of one group after another, and their `sizes`."""

    def __init__(self, rules: Rules, codes: Codes, replies: Codes) -> None:
        self._rules, self._codes = rules, codes
        self._replies = _replies_to_try(rules, codes, replies)
        self._replies_by_score = guesses_by_score(rules, codes, bit_sets(rules, self._replies))
        keys = list(map(key_of, group_scores(rules)))
        self._score_count, self._score_numbers = len(keys), np.zeros(keys[-1] + 1, np.intp)
        self._score_numbers[keys] = range(len(keys))

    def after(self, members: Numbers, sizes: Numbers, guesses: Codes) -> Totals:
        """Totals by [group, score], once each group has been divided by its own guess."""
        count = len(sizes) * self._score_count
        keys = paired_keys(self._rules, self._codes[members], guesses.repeat(sizes))
        parts = np.arange(0, count, self._score_count).repeat(sizes) + self._score_numbers.take(keys)
        order = parts.astype(np.min_scalar_type(count)).argsort(kind="stable")  # Short numbers sort fastest.
        totals = self._totals(members[order], np.bincount(parts, minlength=count)).reshape(len(sizes), -1)
        totals[:, -1] = 0  # A win needs no further guess.
        return totals

    def _totals(self, members: Numbers, sizes: Numbers) -> Totals:
        totals: Totals = np.maximum(2 * sizes - 1, 0, dtype=np.int64)  # This is exact for up to two members.
        # With more members than scores, the number of groups says too little about their sizes.
        starts, is_large = sizes.cumsum() - sizes, sizes > self._score_count
        if len(small := np.flatnonzero((sizes > 2) & ~is_large)):
            small = small[np.argsort(-sizes[small])]
            most = self._most_groups(members, starts[small], sizes[small])
            totals[small] = 3 * sizes[small] - most
            is_large[small] = 3 * most < 2 * sizes[small]  # So few groups would not all have a perfect guess.
        if is_large.any():
            large = sizes[is_large]
            guesses = self._best_guesses(self._codes[members], starts[is_large], large)
            totals[is_large] = large + self.after(members[is_large.repeat(sizes)], large, guesses).sum(axis=1)
        return totals

    def _most_groups(self, members: Numbers, starts: Numbers, sizes: Numbers) -> Totals:
        """The groups come largest first, so those that have a further member are always the first few."""
        occurring = self._replies_by_score.take(members[starts], axis=0)
        for place, count in enumerate(np.searchsorted(-sizes, -np.arange(1, sizes[0])).tolist(), 1):
            occurring[:count] |= self._replies_by_score.take(members[starts[:count] + place], axis=0)
        return most_groups(occurring)[0]

    def _best_guesses(self, codes: Codes, starts: Numbers, sizes: Numbers) -> Codes:
        """A guess for each group. Groups that fill equally many words are weighed together."""
        own = codes[starts[:, None] + sizes[:, None] * np.arange(_MEMBERS_TRIED) // _MEMBERS_TRIED]
        shared = sample(self._replies, min(_MAX_REPLIES_TRIED, _MAX_PAIRS // int(sizes.sum())))
        tried = np.concatenate([own, shared[None].repeat(len(sizes), axis=0)], axis=1)
        best, words = np.empty(len(sizes), np.intp), words_for(sizes)
        for count in set(words.tolist()):
            alike, places = words == count, np.arange(64 * count)
            sets = codes.take(starts[alike, None] + places, mode="clip") * (places < sizes[alike, None])
            best[alike] = totals_of_sets(self._rules, sets, tried[alike]).argmin(axis=1)
        chosen: Codes = tried[np.arange(len(sizes)), best]
        return chosen
