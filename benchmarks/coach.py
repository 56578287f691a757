"""How much the coach can explain, how near its estimates are, and how fast it is.

Run: python -m benchmarks.coach [arguments] [solutions] [loss] [speed]. All by default.
"""

import random
import statistics
import sys
import time
from itertools import islice, product

from bullcow import Clue, Game, Rules
from bullcow.coach import review
from bullcow.coach.hints.next_hint import next_hint
from bullcow.coach.logic.claims import ABSENCES, PLACEMENTS, bits_of
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.puzzles.levels import LEVELS
from bullcow.coach.puzzles.puzzle import new_puzzle, worked_solution
from bullcow.coach.reviews.report import review_report
from bullcow.coach.steps import Finding, StepFinder, words_in
from bullcow.core.drawing import draw
from bullcow.solver.codes import split, unpack
from bullcow.solver.filtering import fitting


def games(rules):
    """Endless games as a fair player would play them: a candidate two times in three, otherwise any code."""
    rng = random.Random(1)
    while True:
        game = Game.random(rules, rng)
        while game.status == "playing":
            codes = fitting(rules, game.clues)
            guess = (
                unpack(codes[rng.randrange(len(codes))], rules.digits)
                if rng.random() < 2 / 3
                else draw(rules, rng)
            )
            if all(clue.guess != guess for clue in game.clues):
                game = game.guess(guess)
        yield game.clues


def positions(rules):
    """The position after each row but the winning one, which would explain everything."""
    return (clues[:rows] for clues in games(rules) for rows in range(1, len(clues)))


def played_hints(rules, clues):
    """The steps shown to a player who takes every hint after every row."""
    found = []
    for rows in range(1, len(clues)):
        evidence = Evidence(rules, clues[:rows])
        for step in StepFinder(evidence, found):
            found.append(Finding(step.facts, step.group))
            yield step


def arguments():
    for rules in Rules.named(), Rules("deranged", 5), Rules("deranged", 7), Rules("repeats", 4, 6):
        steps, forced, reached = [], 0, 0
        for clues in islice(positions(rules), 1000):
            evidence = Evidence(rules, clues)
            steps += (new := list(StepFinder(evidence)))
            wanted = evidence.forced & (ABSENCES | PLACEMENTS)
            forced += wanted.bit_count()
            reached += (wanted & bits_of(fact for step in new for fact in step.facts)).bit_count()
        print(f"{rules}: {reached / forced:.1%} of the forced 'out' and 'in this place' facts are reached")
        print_lengths("from no earlier hint", steps)
        print_lengths(
            "with every hint", [s for game in islice(games(rules), 150) for s in played_hints(rules, game)]
        )


def print_lengths(label, steps):
    words = [words_in([step]) for step in steps]
    unargued = sum(step.technique == "enumeration" for step in steps) / len(steps)
    short = sum(count <= 60 for count in words) / len(words)
    print(
        f"  {label}: {len(steps)} steps, {short:.1%} of at most 60 words, longest {max(words)}, "
        f"{unargued:.1%} with no short argument",
        flush=True,
    )


def solutions():
    for name, level in product(("conventional", "deranged"), LEVELS):
        started = time.perf_counter()
        puzzles = [new_puzzle(Rules(name, 4), level, str(seed)) for seed in range(200)]
        each = (time.perf_counter() - started) / len(puzzles)
        longest = max(words_in(worked_solution(puzzle)) for puzzle in puzzles)
        print(f"{name} 4, {level}: longest of 200 solutions {longest} words; {each * 1000:.0f} ms a puzzle")


def loss():
    from bullcow.solver.exact import least_total

    rules, errors = Rules.named(), []
    for clues in islice(games(rules), 40):
        for index, row in list(enumerate(review(rules, clues)))[1:]:
            before = clues[:index]
            scores = [score for score in split(fitting(rules, before), row.guess) if score.bulls < 4]
            played = row.before + sum(least_total(rules, (*before, Clue(row.guess, s))) for s in scores)
            errors.append(abs(row.loss - (played - least_total(rules, before)) / row.before))
    print(f"loss against the exact search, {len(errors)} rows after the first:", end=" ")
    print(f"off by {statistics.mean(errors):.3f} on average, {max(errors):.2f} at most", flush=True)


def speed():
    def hint_times(rules, clues):
        """The time that each of the position's hints takes."""
        found = []
        while True:
            started = time.perf_counter()
            step = next_hint(rules, clues, found).step
            yield time.perf_counter() - started
            if step is None:
                return
            found.append(Finding(step.facts, step.group))

    def review_time(rules, clues):
        started = time.perf_counter()
        review_report(rules, clues)
        return time.perf_counter() - started

    def summary(times):
        return f"median {statistics.median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"

    for rules, count in (Rules.named(), 50), (Rules("conventional", 10), 6), (Rules("deranged", 10), 6):
        next_hint(rules, [])  # This lists the codes and reads the book, once for the process.
        hints = [took for clues in islice(positions(rules), 10 * count) for took in hint_times(rules, clues)]
        reviews = [review_time(rules, clues) for clues in islice(games(rules), count)]
        print(f"{rules}: hint {summary(hints)}; review {summary(reviews)}", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["arguments", "solutions", "loss", "speed"]:
        {"arguments": arguments, "solutions": solutions, "loss": loss, "speed": speed}[part]()
