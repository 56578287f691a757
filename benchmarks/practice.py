"""Does the level of Practice follow the player? Run `python -m benchmarks.practice`.

A simulated player sees only a position. The longer its argument, the less often they follow it, and then they
guess. This shows that the level finds such a player, and not that people learn.
"""

import time
from collections.abc import Iterator
from random import Random
from statistics import fmean

from bullcow.coach.lessons.drill import Drill
from bullcow.coach.practice.positions import positions_of
from bullcow.coach.practice.schedule import after_answer, plan_round
from bullcow.records.practice import PracticeRecord

_WORDS_TO_CHECK_A_DIGIT = 4.5  # The coach takes 18 words to check a number against a row of four.


def argument_words(drill: Drill) -> float:
    """To show that a number fits, or that the rows leave a question open, every row must be checked."""
    (question,) = drill.questions
    if not question.subject or question.answers[-1].right:
        return len(drill.clues) * drill.rules.digits * _WORDS_TO_CHECK_A_DIGIT
    return sum(len(line.text.split()) for line in question.answers[0].why)


def practise(reach: float, rounds: int, seed: int) -> Iterator[tuple[float, bool]]:
    """Each answer's level and result, for a player who follows half the arguments of `reach` words."""
    rng, record = Random(seed), PracticeRecord()
    for number in range(rounds):
        items = plan_round(record, None, 0)
        for item, position in zip(items, positions_of(items, record.level, f"{seed}:{number}"), strict=True):
            follows = rng.random() < 1 / (1 + (argument_words(position.drill) / reach) ** 3)
            right = follows or rng.choice(position.drill.questions[0].answers).right
            yield record.level, right
            record = after_answer(record, item, right, 0)


def main(rounds: int = 60, settling: int = 20) -> None:
    print("words followed   level   right   ms a round")
    for reach in 30, 50, 80, 120:
        started = time.process_time()
        levels, results = zip(*list(practise(reach, rounds, seed=reach))[settling:], strict=True)
        each_ms = (time.process_time() - started) / rounds * 1000
        print(f"{reach:14}   {fmean(levels):5.1f}   {fmean(results):5.0%}   {each_ms:10.0f}")


if __name__ == "__main__":
    main()
