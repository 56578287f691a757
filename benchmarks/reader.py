"""CPU seconds to read the largest texts that the reader takes, and that as a ratio to a tenth of each."""

import json
import time
from contextlib import suppress
from random import Random

from bullcow import Refusal, Rules, score
from bullcow.core.drawing import draw
from bullcow.records import read_records

LINES = {
    "rows": (4, "{guess} {bulls}B {cows}C"),
    "bare pairs, ten digits": (10, "{guess} {bulls} {cows}"),
    "chat": (
        4,
        "25/12/2026, 19:04 - Ann: I try {guess}\n25/12/2026, 19:04 - Bob: {bulls} bulls and {cows} cows",
    ),
    "JSON Lines": (4, json.dumps({"guess": "{guess}", "bulls": "{bulls}", "cows": "{cows}"}).join("{}")),
}


def text_of(digits: int, line: str, rows: int) -> str:
    rng, rules = Random(1), Rules("classic", digits)
    secret = draw(rules, rng)
    guesses = [guess for guess in (draw(rules, rng) for _ in range(rows)) if guess != secret]
    scores = (score(secret, guess) for guess in guesses)
    return "\n".join(
        line.format(guess=g, bulls=s.bulls, cows=s.cows) for g, s in zip(guesses, scores, strict=True)
    )


def seconds(text: str) -> float:
    started = time.process_time()
    with suppress(Refusal):
        read_records(text)
    return time.process_time() - started


if __name__ == "__main__":
    for name, (digits, line) in LINES.items():
        tenth, whole = (
            min(seconds(text_of(digits, line, rows)) for _ in range(3)) for rows in (1000, 10_000)
        )
        print(f"{name}: {whole:.2f} s for 10,000 rows, {whole / tenth:.1f} times that for 1,000")
