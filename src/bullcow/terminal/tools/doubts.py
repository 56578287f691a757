"""Asking about the lines of a written game that are in doubt or cannot be read."""

import sys
from collections.abc import Sequence

from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.records.reader.doubts import Choice
from bullcow.records.reader.lines.text import lines_of
from bullcow.records.reader.record import Options, Written, read_written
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
        if written.doubts:
            doubt = written.doubts[0]
            print_to_stderr("", Message("Line {line}: {text}", line=doubt.line, text=bold(doubt.text)))
            if not (value := _choose(doubt.question, doubt.choices)):
                break
            answers[doubt.line] = value
            continue
        gap, lines = written.gaps[0], lines_of(data)
        print_to_stderr("", bold(gap.text))
        choices = [Choice("talk", Message("Leave it out"))]
        # In JSON, or a table with its turns across, a row is not a line of the text.
        if gap.line <= len(lines) and gap.text.split() == lines[gap.line - 1].split():
            choices.append(Choice("retype", Message("Type it again")))
        if (value := _choose(gap.why, choices)) == "talk":
            answers[gap.line] = value
        elif value and (typed := read_move(Message("Line {line}: {text}", line=gap.line, text=""))):
            print_to_stderr(plain(typed))
            lines[gap.line - 1] = typed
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
            print_to_stderr(f"> {translated(choice.title)}")
            return choice.value
        print_warning(Message("Type the number of a choice, or {quit} to leave.", quit="q"))
    return None
