"""Seeded questions for the coach and the solver. A server and Pyodide must give the same answers.

Pyodide runs this file as it is, so it imports only what the site has.
"""

from base64 import b64encode
from random import Random

from bullcow import Rules, score
from bullcow.core.drawing import derive, draw
from bullcow.core.rules import to_json

GAMES = [
    Rules("conventional", 4),
    Rules("classic", 3, 5),
    Rules("baseball", 3),
    Rules("repeats", 4, 6),
    Rules("deranged", 6),
    Rules("classic", 5),
]
MATCH = "/api/v1/matches/{id}"


async def sweep(ask):
    """Returns each answer with its name. `ask` takes a route, a body, and the parts of the path."""
    answers = [("welcome", {**await ask("GET /page/welcome"), "known": None})]
    for route in "GET /page/levels", "GET /page/puzzles/kinds", "GET /page/paper", "GET /page/lessons":
        answers.append((route, await ask(route)))
    for rules in GAMES:
        for seed in "ab":
            answers += [(f"{rules} {seed}", each) for each in await game(ask, rules, seed)]
        answers += [(f"moves at {rules}", each) for each in await moves(ask, rules)]
    answers += [("moves at ten digits", each) for each in await moves(ask, Rules("classic", 10), most=3)]
    for rules in GAMES[0], GAMES[3]:
        for level in "easy", "medium", "hard":
            puzzle = await ask(
                "POST /page/puzzles/new", {"rules": to_json(rules), "level": level, "seed": "a"}
            )
            answers.append(
                (f"{level} {rules}", await ask("POST /page/puzzles/solution", {"link": puzzle["link"]}))
            )
    answers.append(("lesson", await ask("GET /page/lessons/{name}", name="out")))
    answers.append(("QR code", await ask("POST /page/qr", {"url": "https://example.org/#/daily"})))
    for text, encoding in ("Загадано: 2758\n1234 0Б 1К", "cp1251"), ("答案是2758\n1234 0A1B", "gbk"):
        answers.append(
            (encoding, await ask("POST /page/paper", {"data": b64encode(text.encode(encoding)).decode()}))
        )
    return answers


async def game(ask, rules, seed):
    rng, secret = Random(f"{rules} {seed}"), derive(rules, seed)
    guesses = list(dict.fromkeys(draw(rules, rng) for _ in range(4)).keys() - {secret})
    id = (await ask("POST /api/v1/matches", {"rules": to_json(rules), "seed": seed}))["id"]
    answers = []
    for turn, guess in enumerate([*sorted(guesses), secret], 1):
        answers.append(await ask("POST /page/matches/{id}/hint", {}, id=id))
        view = await ask(f"POST {MATCH}/guesses", {"turn": turn, "guess": guess}, id=id)
        answers.append({**view, "id": None})
    return [*answers, (await ask("GET /page/matches/{id}/review/{round}", id=id, round=1))["review"]]


async def moves(ask, rules, most=20):
    """The computer's guesses at one number."""
    secret, clues, answers = derive(rules, "moves"), [], []
    while len(clues) < most and not (clues and clues[-1]["guess"] == secret):
        answers.append(await ask("POST /page/solve", {"rules": to_json(rules), "clues": clues}))
        guess = answers[-1]["standing"]["guess"]
        found = score(secret, guess, repeats=rules.repeats)
        clues.append({"guess": guess, "bulls": found.bulls, "cows": found.cows})
    return answers
