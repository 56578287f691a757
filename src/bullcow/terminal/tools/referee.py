"""Scoring for people who play on paper. Nothing is saved, so the store is never opened."""

from bullcow.core.errors import Refusal
from bullcow.core.game import Game
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import short_form
from bullcow.core.text import read_digits
from bullcow.terminal.io.lines import HELP, as_command, read_move
from bullcow.terminal.io.output import is_interactive, print_info, print_result, print_warning
from bullcow.terminal.render.score_sheet import ScoreSheet, heading, print_refusal, victory
from bullcow.terminal.render.vocabulary import legend, vocabulary_named

_HOW_TO_PLAY = Message("Type each guess, then Enter or Tab. -1 quits.")


def keep_score(secret: str | None, name: str | None, digits: int | None, symbols: int | None) -> None:
    """Score guesses until one is right or the players leave. Rules left as None follow the secret."""
    symbols = 10 if symbols is None else symbols
    # Bad options are refused before the secret is asked for.
    Rules(name or "classic", 2 if digits is None else digits, symbols)
    game = _ask_secret(name, digits, symbols) if secret is None else _game(secret, name, digits, symbols)
    if game is None:
        return
    if is_interactive():
        print_info(heading(game.rules))
        if name is None and game.secret.startswith("0"):
            print_info(Message("The secret is not a conventional number, so classic rules apply."))
        print_info(_HOW_TO_PLAY, "")
    sheet = ScoreSheet(None)
    while game.status == "playing" and (line := read_move(sheet.prompt(), light=True)) is not None:
        game = _handle(line, game, sheet)
    if game.status == "solved" and is_interactive():
        print_result("", victory(len(game.clues)))


def _handle(line: str, game: Game, sheet: ScoreSheet) -> Game:
    command = as_command(line)
    if command in HELP:
        switching = Message(
            '"{digits}" shows scores as Digits / Order, and "{bulls}" as Bulls / Cows.',
            digits="digits",
            bulls="bulls",
        )
        print_info("", heading(game.rules), legend(sheet.vocabulary), _HOW_TO_PLAY, switching, "")
    elif command in ("board", "history"):
        print_info()
        sheet.print_all_rows(game.clues, print_info)
    elif vocabulary := vocabulary_named(command):
        sheet.vocabulary = vocabulary
        print_info("", legend(vocabulary), "")
        sheet.print_all_rows(game.clues, print_info)
    else:
        try:
            game = game.guess(line)
        except Refusal as refusal:
            print_refusal(line, refusal)
            return game
        if is_interactive():
            sheet.print_new_rows(game.clues)
        else:
            print_result(short_form(game.clues[-1].score))
    return game


def _ask_secret(name: str | None, digits: int | None, symbols: int) -> Game | None:
    while (line := read_move(Message("Secret (hidden): "), hidden=True, light=True)) is not None:
        try:
            return _game(line, name, digits, symbols)
        except Refusal as refusal:
            if not is_interactive():
                raise  # The next line is a guess, and must not be taken for the secret.
            print_warning(refusal.translatable)
    return None


def _game(secret: str, name: str | None, digits: int | None, symbols: int) -> Game:
    code = read_digits(secret)
    length = len(code) if digits is None else digits
    # A repeated digit is more likely a typing slip, so it never implies the rules with repeats.
    shown = "classic" if code.startswith("0") or symbols < 10 else "conventional"
    return Game(Rules(name or shown, length, symbols), code)
