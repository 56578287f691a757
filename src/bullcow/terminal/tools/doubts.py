"""Asking about the lines of a written game that are in doubt or cannot be read."""

import sys
from collections.abc import Sequence

from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.records.reader.doubts import Choice, Gap
from bullcow.records.reader.record import Options, Written, read_written
from bullcow.records.reader.text import lines_of
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import as_command, read_move
from bullcow.terminal.io.output import Paragraph, bold, is_interactive, print_to_stderr, print_warning


def read_asking(data: bytes | str, options: Options) -> Written:
    """Without a person to ask, or if they leave, the first line in doubt is refused."""
    answers: dict[int, str] = {}
    while is_interactive() and sys.stderr.isatty():
        written = read_written(data, options._replace(answers=answers, asks=True))
        if not written.doubts and not written.gaps:
            return written
        # An answer can settle later lines, so the text is read again after each.
        asked = written.doubts[0] if written.doubts else written.gaps[0]
        shown = Message("Line {line}: {text}", line=asked.line, text=bold(plain(asked.text)))
        print_to_stderr("", shown)
        if not isinstance(asked, Gap):
            if (value := _choose(asked.question, asked.choices)) is None:
                break
            answers[asked.line] = value
            continue
        lines = list(lines_of(data))
        choices = [Choice("talk", Message("Leave it out"))]
        if asked.line <= len(lines) and asked.text in lines[asked.line - 1]:
            choices.append(Choice("retype", Message("Type it again")))
        if (value := _choose(asked.why, choices)) == "talk":
            answers[asked.line] = value
        elif value and (typed := read_move(Message("Line {line}: {text}", line=asked.line, text=""))):
            print_to_stderr(plain(typed))
            lines[asked.line - 1] = lines[asked.line - 1].replace(asked.text, typed, 1)
            data = "\n".join(lines)
        else:
            break
    return read_written(data, options._replace(answers=answers))


def _choose(question: str, choices: Sequence[Choice]) -> str | None:
    """The value of the choice whose number is typed, or None if the person leaves."""
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    print_to_stderr(Paragraph(question))
    print_to_stderr(*(f"{number:>3}   {translated(choice.title)}" for number, choice in numbered.items()))
    while (line := read_move("> ")) is not None:
        if choice := numbered.get(as_command(line)):
            print_to_stderr(f"> {translated(choice.title)}", "")
            return choice.value
        print_warning(Message("Type the number of a choice, or {quit} to leave.", quit="q"))
    return None
