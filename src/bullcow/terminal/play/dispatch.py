"""What a player can type in place of a guess. The words are English in every language."""

from collections.abc import Callable
from dataclasses import dataclass

from bullcow.core.text import plain
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import as_command

_OTHER_SPELLINGS = {
    "giveup": "give up",
    "give-up": "give up",
    "das quitten switchen": "give up",
    "history": "board",
    "check my notes": "check notes",
}


@dataclass(frozen=True)
class Command:
    help: str
    run: Callable[..., object]
    # the arguments as the help names them; if there are any, `run` gets the rest of the line
    arguments: str = ""
    is_listed: Callable[[], bool] = lambda: True  # An unlisted command still runs, and can refuse.


def command_named(line: str) -> str:
    """`line` as a command, in its usual spelling."""
    command = as_command(line)
    return _OTHER_SPELLINGS.get(command, command)


def run_command(commands: dict[str, Command], line: str) -> bool:
    """Run the command that `line` names. Return False if it names none."""
    first_word, _, rest = plain(line).partition(" ")
    whole_line = command_named(line)
    if (command := commands.get(whole_line)) and not command.arguments:
        command.run()
    elif (command := commands.get(as_command(first_word))) and command.arguments:
        command.run(rest)
    else:
        return False
    return True


def help_entries(commands: dict[str, Command]) -> dict[str, str]:
    listed = ((name, command) for name, command in commands.items() if command.is_listed())
    return {f"{name} {translated(command.arguments)}".strip(): command.help for name, command in listed}
