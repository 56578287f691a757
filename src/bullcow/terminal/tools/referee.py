"""Scoring for people who play on paper. Nothing is saved, so the store is never opened."""

from bullcow.core.errors import Refusal
from bullcow.core.game import Game
from bullcow.core.rules import Rules
from bullcow.core.text import read_digits
from bullcow.terminal.io.lines import HELP, read_move, word_of
from bullcow.terminal.io.output import interactive, note, say, warn
from bullcow.terminal.render.score_sheet import Sheet, explain, heading, victory
from bullcow.terminal.render.vocabulary import meaning, vocabulary_named

_HOW = "Type each guess, then Enter or Tab. -1 quits."


def keep_score(secret: str | None, name: str | None, digits: int | None) -> None:
    """Score guesses until one is right or the players leave. What is None comes from the secret."""
    if digits is not None:
        Rules.named(name or "conventional", digits)  # refused now, since no secret could mend it
    game = _ask_secret(name, digits) if secret is None else _game(secret, name, digits)
    if game is None:
        return
    if interactive():
        note(heading(game.rules))
        if name is None and game.rules.name == "classic":
            note("The secret is not a conventional number, so classic rules apply.")
        note(f"{_HOW}\n")
    sheet = Sheet(None)
    while game.status == "playing" and (line := read_move(sheet.prompt(), light=True)) is not None:
        game = _obey(line, game, sheet)
    if game.status == "solved" and interactive():
        say(f"\n{victory(len(game.clues))}")


def _obey(line: str, game: Game, sheet: Sheet) -> Game:
    word = word_of(line)
    if word in HELP:
        note(f"\n{heading(game.rules)}\n{meaning(sheet.vocabulary or 'bulls-cows')}\n{_HOW}")
        note('"digits" shows scores as Digits / Order, and "bulls" as Bulls / Cows.\n')
    elif vocabulary := vocabulary_named(word):
        sheet.vocabulary = vocabulary
        note(f"\n{meaning(vocabulary)}\n")
        sheet.reprint(game.clues, note)
    else:
        try:
            game = game.guess(line)
        except Refusal as refusal:
            explain(line, refusal)
            return game
        if interactive():
            sheet.catch_up(game.clues)
        else:
            say(str(game.clues[-1].score))
    return game


def _ask_secret(name: str | None, digits: int | None) -> Game | None:
    while (line := read_move("Secret (hidden): ", hidden=True, light=True)) is not None:
        try:
            return _game(line, name, digits)
        except Refusal as refusal:
            if not interactive():
                raise  # the next line is a guess, and must not be taken for the secret
            warn(refusal.message)
    return None


def _game(secret: str, name: str | None, digits: int | None) -> Game:
    code = read_digits(secret)
    name = name or ("classic" if code.startswith("0") else "conventional")
    return Game(Rules.named(name, len(code) if digits is None else digits), code)
