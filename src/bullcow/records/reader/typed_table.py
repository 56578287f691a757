"""Boards that were entered as a table. Nothing in them reads two ways, but their rules may be left open."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bullcow.core.message import Message, sentences
from bullcow.core.scoring import Clue
from bullcow.core.text import plain, read_digits
from bullcow.records.reader.readings.fit import Played
from bullcow.records.reader.readings.rule_sets import assumed_rules, require_legal, widest_rules
from bullcow.records.reader.record import Options, Record


def read_table(player: str | None, clues: Sequence[Clue], secret: str | None, options: Options) -> Record:
    codes = (
        read_digits(code) for code in (*(clue.guess for clue in clues), secret or "") if code.isdecimal()
    )
    length = options.digits or len(clues[0].guess)
    rules = widest_rules(options.name, length, options.symbols, codes, _row(player, 1))
    for number, clue in enumerate(clues, 1):
        require_legal(rules, clue.guess, partial(_row, player, number), is_named=bool(options.name))
    if secret:
        require_legal(rules, secret, lambda: Message("The secret"), is_named=bool(options.name))
    played = Played(
        [replace(clue, guess=rules.parse(clue.guess)) for clue in clues],
        rules.parse(secret) if secret else None,
    )
    notes = []
    if not options.name:
        rules, assumption = assumed_rules(rules, [played])
        notes.append(sentences(assumption, options.choices.choose_other_rules()))
    return Record(rules, tuple(played.clues), played.secret, tuple(notes), player and plain(player))


def _row(player: str | None, number: int) -> Message:
    if player:
        return Message("{name}, row {row}", name=plain(player), row=number)
    return Message("Row {row}", row=number)
