"""What `bullcow solve` tells the player: its help, and the ways out of a contradiction."""

from collections.abc import Sequence

from bullcow.coach.guesser import Slip, SolveState
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, Vocabulary, in_vocabulary, order_is_enough, short_form
from bullcow.terminal.io.output import accent, bold, is_interactive, print_info, print_result, print_warning
from bullcow.terminal.render.score_sheet import heading
from bullcow.terminal.render.table import command_list
from bullcow.terminal.render.vocabulary import legend

HOW_TO_CHANGE = Message('To correct a row, type "{change}", its number and the right score.', change="change")
_COMMANDS: dict[str, str] = {
    "guess": Message('score a guess of your own in place of mine: "{example}"', example="guess 1234"),
    "change": Message('correct a score and keep the later rows, as in "{example}"', example="change 2 0 1"),
    "secret": Message('after a contradiction, see the slip: "{example}"', example="secret 2758"),
    "switch": Message("when only other rules fit, play on by those and keep the rows"),
    "undo": Message("take back your own guess, or else the last score"),
    "board": Message("show the rows again"),
    "digits": Message("score as Digits / Order"),
    "bulls": Message("score as Bulls / Cows"),
    "quit": Message("leave; the game is not saved (also Ctrl-C or Ctrl-D)"),
}


def how_to_score(rules: Rules, vocabulary: Vocabulary) -> Message:
    if order_is_enough(rules):
        return Message('Type how many digits are in place, as in "0".')
    if vocabulary == "digits-order":
        return Message('Type Digits, then Order, as in "1 0" or "{example}".', example="D1 O0")
    return Message('Type bulls, then cows, as in "0 1" or "{example}".', example=short_form(Score(0, 1)))


def print_welcome(rules: Rules, vocabulary: Vocabulary) -> None:
    print_info(heading(rules), Message("Think of such a number, and score my guesses."))
    more = Message('You can also type "{help}".', help="help")
    print_info(sentences(how_to_score(rules, vocabulary), more), "")


def print_help(rules: Rules, vocabulary: Vocabulary) -> None:
    print_info("", heading(rules), legend(vocabulary), "")
    print_info(sentences(how_to_score(rules, vocabulary), Message("Or type:")))
    print_info(*command_list(_COMMANDS), "")


def print_trouble(now: SolveState, clues: Sequence[Clue], vocabulary: Vocabulary) -> None:
    """Print the contradiction and the known slips, if there are any, with what can be done."""
    if not now.contradiction and not now.slips:
        return
    print_info()
    if now.contradiction:
        print_warning(now.contradiction.text)
    for slip in now.slips:
        print_info(_wrong_score(slip, clues[slip.row - 1], vocabulary))
    has_suspects = bool(now.contradiction and now.contradiction.suspects)
    if now.slips or has_suspects:
        print_info(HOW_TO_CHANGE)
    if has_suspects and not now.slips:
        print_info(
            Message('Or type "{secret}" and your number, and I will show you the slip.', secret="secret")
        )
    if now.contradiction and (other := now.contradiction.other_rules):
        how = Message('Type "{switch}" to play on by those rules. The rows stay.', switch="switch")
        print_info("", other.text, how)


def print_win(number: str, guesses: int) -> None:
    if is_interactive():
        print_result()
    found = PluralMessage(
        "Your number is {number}, in {count} guess.",
        "Your number is {number}, in {count} guesses.",
        guesses,
        number=bold(number),
    )
    print_result(sentences(accent(bold(Message("Got it!"))), found))


def _wrong_score(slip: Slip, clue: Clue, vocabulary: Vocabulary) -> Message:
    return Message(
        "Row {row} is scored wrongly: against {secret}, {guess} earns {score}.",
        row=slip.row,
        secret=slip.secret,
        guess=clue.guess,
        score=bold(in_vocabulary(slip.right, vocabulary)),
    )
