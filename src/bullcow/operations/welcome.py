"""The choices that the page offers: the games, and the computer's levels."""

from dataclasses import dataclass
from functools import cache
from typing import get_args

from bullcow.core.descriptions import PRESETS, describe, title_of, title_with_length
from bullcow.core.match.modes import Level
from bullcow.core.message import ContextMessage
from bullcow.core.names import MAX_NAME_LENGTH
from bullcow.core.rules import LENGTHS, Rules, all_rules, rules_title, variant_of
from bullcow.operations.bodies import USUAL_RULES
from bullcow.operations.host import Host
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service.play import daily
from bullcow.service.spreads import Mean, key_of, mean_of

LEVEL_TITLES = {
    "easy": ContextMessage("level", "Easy"),
    "medium": ContextMessage("level", "Medium"),
    "hard": ContextMessage("level", "Hard"),
}


@dataclass
class Variant:
    """A game with a given number of symbols. Each list has an item for each of its lengths."""

    title: str
    repeats: bool
    lengths: list[int]
    alphabets: list[str]
    titles_with_length: list[str]
    summaries: list[str]


@dataclass
class Preset:
    rules: Rules
    title: str


@dataclass
class MenuOption:
    value: str
    title: str


@dataclass
class Welcome:
    known: bool  # whether the caller is a player already
    games: list[MenuOption]
    presets: list[Preset]
    variants: dict[str, Variant]  # The keys are the words that `variant_of` gives.
    default_rules: Rules
    daily_rules: Rules
    computer_levels: list[MenuOption]
    max_name_length: int
    max_history_bytes: int


async def welcome(host: Host) -> Welcome:
    """Whether the caller is a player yet, and the limits and choices that the page offers."""
    return Welcome(
        known=await host.caller() is not None,
        games=[MenuOption(name, rules_title(name)) for name in LENGTHS],
        presets=[Preset(*each) for each in PRESETS.items()],
        variants=_variants(),
        default_rules=USUAL_RULES.read(),
        daily_rules=daily.RULES,
        computer_levels=[MenuOption(level, LEVEL_TITLES[level]) for level in get_args(Level)],
        max_name_length=MAX_NAME_LENGTH,
        max_history_bytes=SERVER_LIMITS.max_bytes,
    )


async def levels(host: Host) -> dict[str, dict[Level, Mean]]:
    """The computer's mean guesses, by "variant digits" and level."""
    return await host.store(_level_means)


@cache
def _variants() -> dict[str, Variant]:
    by_variant: dict[str, list[Rules]] = {}
    for rules in all_rules():
        by_variant.setdefault(variant_of(rules), []).append(rules)
    return {
        variant: Variant(
            title=title_of(sets[0]),
            repeats=sets[0].repeats,
            lengths=[rules.digits for rules in sets],
            alphabets=[rules.alphabet for rules in sets],
            titles_with_length=[title_with_length(rules) for rules in sets],
            summaries=[describe(rules) for rules in sets],
        )
        for variant, sets in by_variant.items()
    }


@cache
def _level_means() -> dict[str, dict[Level, Mean]]:
    return {
        key_of(rules): {level: mean_of(rules, level) for level in get_args(Level)} for rules in all_rules()
    }
