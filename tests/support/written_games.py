"""Seeded games, written in many combinations of layout, wording and noise, with the values that they hold."""

import json
from dataclasses import dataclass

from bullcow import Rules, Score, score
from bullcow.core.drawing import draw
from bullcow.core.scoring import possible_scores

NUMBERS = ["no", "one", "two", "three", "four", "five"]


def without_zeros(*parts, nothing):
    return " ".join(f"{count}{label}" for count, label in parts if count) or nothing


WORDINGS = [
    lambda b, c: f"{b}B {c}C",
    lambda b, c: f"{c}c{b}b",
    lambda b, c: f"{b}A{c}B",
    lambda b, c: f"{b}H {c}B",
    lambda b, c: f"Bulls: {b}, Cows: {c}",
    lambda b, c: f"{NUMBERS[b]} bull{'s' * (b != 1)} and {NUMBERS[c]} cow{'s' * (c != 1)}",
    lambda b, c: without_zeros((b, " bulls"), (c, " cows"), nothing="nothing"),
    lambda b, c: without_zeros((b, "스트라이크"), (c, "볼"), nothing="낫싱"),
    lambda b, c: without_zeros((b, " fijas"), (c, " picas"), nothing="nada"),
    lambda b, c: f"{b}ヒット {c}ブロー",
    lambda b, c: f"{b} быка, {c} коровы",
    lambda b, c: f"{b}Б {c}К",
    lambda b, c: f"{b}F {c}P",
    lambda b, c: f"+{b} -{c}",
    lambda b, c: f"Digits {b + c}, Order {b}",
    lambda b, c: f"{b + c} right, {b} in place",
    lambda b, c: f"{b} correct and well placed, {c} correct but wrongly placed",
    lambda b, c: " ".join(["Fermi"] * b + ["Pico"] * c) or "Bagels",
    lambda b, c: "🐂" * b + "🐄" * c or "nothing",
    lambda b, c: f"{b} {c}",
    lambda b, c: f"{b + c}/{b}",
]
SECRETS = ["Secret: {}", "The number was {}.", "Загадано: {}", "答案是{}", "정답: {}", "El secreto era {}"]
TITLES = ["", "", "Bulls and Cows\n", "Maths club, 3 March 2026\n\n", "2026-03-03\n"]
NAMES = [("Ann", "Bob"), ("Маша", "Петя"), ("小明", "小红"), ("Player 1", "Player 2")]


@dataclass
class Board:
    player: str
    secret: str
    rows: list
    slip: int | None


def board(rng, rules, player, has_slip):
    secret = draw(rules, rng)
    guesses = [
        each for each in dict.fromkeys(draw(rules, rng) for _ in range(rng.randint(4, 7))) if each != secret
    ]
    rows = [(guess, score(secret, guess)) for guess in guesses + [secret] * (rng.random() < 0.6)]
    slip = rng.randrange(len(guesses)) if has_slip else None
    if has_slip:
        guess, true = rows[slip]
        near = [
            s for s in possible_scores(rules) if 0 < abs(s.bulls - true.bulls) + abs(s.cows - true.cows) <= 2
        ]
        rows[slip] = guess, rng.choice([each for each in near if each != Score(rules.digits, 0)])
    return Board(player, secret, rows, slip)


def one_board(rng, played, say):
    rows = [(number, guess, say(each)) for number, (guess, each) in enumerate(played.rows, 1)]
    line = rng.choice(
        [
            "{1} {2}",
            "{0}. {1} -> {2}",
            "Guess {0}: {1}\n{2}",
            "Enter your guess: {1}\n{2}\n",
            "| {0} | {1} | {2} |",
            "{1}: {2} (12 left)",
            "[12:0{0}] Ann: {1}\n[12:0{0}] Bob: {2}",
            "{1}\t{2}",
        ]
    )
    lines = [line.format(*row) for row in rows]
    if "Enter" in line and rng.random() < 0.5:
        lines.insert(1, f"Enter your guess: {'1' * len(played.secret)}\nInvalid: the digits must differ.\n")
    if rng.random() < 0.4:
        lines.insert(rng.choice([0, len(lines)]), rng.choice(SECRETS).format(played.secret))
    return "\n".join(lines)


def in_turns(boards):
    for index in range(max(len(each.rows) for each in boards)):
        for mine, theirs in zip(boards, boards[::-1], strict=True):
            if index < len(mine.rows):
                yield mine.player, theirs.player, *mine.rows[index]


def two_boards(rng, boards, say):
    match rng.randrange(5):
        case 0:
            return "\n".join(f"{who}: {guess} {say(each)}" for who, _, guess, each in in_turns(boards))
        case 1:
            stamp = "25/12/2026, 19:04 - "
            turns = in_turns(boards)
            return "\n".join(f"{stamp}{a}: {guess}\n{stamp}{b}: {say(each)}" for a, b, guess, each in turns)
        case 2:
            parts = (
                [f"{one.player}:", *(f"{guess} {say(each)}" for guess, each in one.rows)] for one in boards
            )
            return "\n\n".join("\n".join(part) for part in parts)
        case 3:
            parts = (
                [f"Game {n}", *(f"{g} {say(s)}" for g, s in one.rows)] for n, one in enumerate(boards, 1)
            )
            return "\n".join("\n".join(part) for part in parts)
        case _:
            rows = [[{"guess": g, "bulls": s.bulls, "cows": s.cows} for g, s in one.rows] for one in boards]
            return json.dumps(
                [{"player": one.player, "rows": r} for one, r in zip(boards, rows, strict=True)]
            )


def written_game(rng):
    """A text, and its boards. One in three has a slip."""
    rules = Rules(rng.choice(["conventional", "classic"]), rng.choice([3, 4, 4, 4, 5]))
    names, wording = rng.choice(NAMES)[: rng.choice([1, 1, 2])], rng.choice(WORDINGS)
    slipped = rng.choice(names) if rng.random() < 1 / 3 else None
    boards = [board(rng, rules, name, name == slipped) for name in names]

    def say(each):
        return wording(each.bulls, each.cows)

    text = one_board(rng, boards[0], say) if len(boards) == 1 else two_boards(rng, boards, say)
    return text if text.startswith("[{") else rng.choice(TITLES) + text, boards
