"""A class's replies to a homework of ten items, and their results, which are worked out without bullcow."""

import random
from dataclasses import replace
from itertools import permutations

from bullcow import Rules
from bullcow.records.links.content import Attempt, LessonItem, NumberItem, PuzzleItem, Reply, Task
from bullcow.records.links.text import write_link

RULES = Rules("conventional", 4)
CODES = ["".join(code) for code in permutations("0123456789", 4) if code[0] != "0"]
SECRETS = ("2758", "9041", "3862", "5107", "6493", "1980")
PUZZLE = PuzzleItem(RULES, "4271", ("1234", "5678", "4217", "4721"))
ITEMS = (
    *(NumberItem(RULES, secret) for secret in SECRETS),
    PUZZLE,
    PUZZLE,
    LessonItem("out"),
    LessonItem("groups"),
)
TASK = Task("homework", "00000000a1", ITEMS, "Week 3")
OTHER_TASK = Task("homework", "00000000b2", (NumberItem(RULES, "2758"),), "Week 2")
FIRST_NAMES = ("Ana", "Ben", "Chidi", "Даша", "Emil", "芳", "Gül", "Hana", "Ivo", "Maximiliane")


def address(content):
    return f"https://school.example/bullcow/#{write_link(content)}"


def scored(secret, guess):
    return sum(a == b for a, b in zip(secret, guess, strict=True)), len(set(secret) & set(guess))


def fits(secret, earlier, guess):
    return all(scored(guess, row) == scored(secret, row) for row in earlier)


def class_replies(size):
    rng = random.Random(3)
    replies = []
    for index in range(size):
        numbers = [_finding(rng, secret) for secret in SECRETS]
        puzzles = [Attempt(("4271",)), Attempt(("1472", "4271")), Attempt(("1472",), gave_up=True), Attempt()]
        lessons = [Attempt(drills=rng.choice((0, 2, 3, 3))) for _ in range(2)]
        name = f"{FIRST_NAMES[index % 10]} {'KLMNOP'[index // 10]}."
        replies.append(Reply(TASK, f"{index:010x}", name, (*numbers, *rng.choices(puzzles, k=2), *lessons)))
    return replies


def _finding(rng, secret):
    """One guess in four is made at random, and some games are left or given up."""
    guesses, most = [], rng.choice((0, 3, 4, *[20] * 9))
    while secret not in guesses and len(guesses) < most:
        is_careful = rng.random() > 0.25
        # Drawing a guess that fits four rows would take thousands of tries.
        codes = [secret] if is_careful and len(guesses) >= 4 else CODES
        while (guess := rng.choice(codes)) in guesses or (is_careful and not fits(secret, guesses, guess)):
            pass
        guesses.append(guess)
    return Attempt(tuple(guesses), gave_up=most == 4 and secret not in guesses)


def expected_totals(reply):
    """The items solved, the guesses, and the guesses that broke a row."""
    boards = [(secret, each.guesses) for secret, each in zip(SECRETS, reply.attempts, strict=False)]
    solved = sum(secret in guesses for secret, guesses in boards)
    solved += sum("4271" in each.guesses or each.drills == 3 for each in reply.attempts[6:])
    broke = sum(
        not fits(secret, guesses[:index], guess)
        for secret, guesses in boards
        for index, guess in enumerate(guesses)
    )
    return solved, sum(len(guesses) for _, guesses in boards), broke


def chat(replies):
    """The last reply is cut short. It also has two duplicates, an earlier one, and a stray one."""
    *whole, cut = replies
    earlier = replace(whole[2], attempts=(*whole[2].attempts[:2], *[Attempt()] * 8))
    stray = Reply(OTHER_TASK, "00000000ff", "Zoe", (Attempt(("1234", "2758")),))
    lines = [f"[9:00] Ms Roy: Homework for Friday {address(TASK)}"]
    lines += [f"[17:05] {each.name}: done! {address(each)}." for each in (*whole, *whole[:2], earlier, stray)]
    return "\n".join([*lines, f"[21:40] {cut.name}: {address(cut)[:150]}"])
