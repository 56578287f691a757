"""The words and letters that people put beside the numbers of a score."""

import re
from functools import lru_cache

_SPELLINGS = {
    "bulls": r"bulls?|a|s|strikes?|h|hits?|e|eats?|fermis?|order|o|plus|"
    r"positions?|placed?|toros?|fijas?|taureaux?|б|бык\w*|스트라이크|ヒット|イート",
    "cows": r"cows?|c|balls?|blows?|bites?|picos?|minus|"
    r"near|vacas?|picas?|vaches?|k|к|коров\w*|볼|ブロー|バイト",
    "digits": r"digits?|d",
    "b": r"b",  # a bull beside C, but a cow beside A or S: the whole text decides
    "nothing": r"out|bagels?|nothing|none|miss|아웃",
    "win": r"correct|win|wins|won|solved|congratulations",
}
_KINDS = re.compile("|".join(f"(?P<{kind}>{spelling})" for kind, spelling in _SPELLINGS.items()))
COUNTING = ("bulls", "cows", "digits", "b")
REPEATED = re.compile(r"fermi|pico|bull|cow|strike|ball|hit|blow|eat|bite")  # "Pico Pico" counts two
_ENGLISH_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {
    **{word: str(number) for number, word in enumerate(_ENGLISH_NUMBERS)},
    **{"no": "0", "a": "1", "an": "1"},
    **{"ноль": "0", "нет": "0", "один": "1", "одна": "1", "два": "2", "две": "2", "три": "3", "четыре": "4"},
}


@lru_cache(maxsize=1024)
def kind_of(word: str) -> str | None:
    found = _KINDS.fullmatch(word)
    return found.lastgroup if found else None


def meaning_of_b(words: set[str]) -> set[str]:
    """What a bare B would be, going by each of the other labels in the text."""
    meanings = set()
    for word in words:
        if word == "c" or word.startswith("cow"):
            meanings.add("bulls")
        elif word in ("a", "s", "h", "e", "out") or word.startswith(("strike", "hit", "eat")):
            meanings.add("cows")
    return meanings
