"""The line editor of a real terminal."""

from prompt_toolkit import PromptSession
from prompt_toolkit.history import DummyHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

_history = InMemoryHistory()
_keys = KeyBindings()


@_keys.add("tab")
def _submit(event: KeyPressEvent) -> None:
    if event.current_buffer.text.strip():
        event.current_buffer.validate_and_handle()


def line_editor(*, hidden: bool = False) -> PromptSession[str]:
    """Tab submits like Enter, and Up recalls earlier lines, but never a hidden one."""
    output = create_output(always_prefer_tty=True)  # Prompts stay out of `bullcow > file`.
    if isinstance(output, Vt100_Output):
        # One line needs no cursor position, and asking stalls on a terminal that does not answer.
        output.enable_cpr = False
    return PromptSession(
        history=DummyHistory() if hidden else _history,
        is_password=hidden,
        key_bindings=_keys,
        erase_when_done=True,
        enable_suspend=True,
        include_default_pygments_style=False,
        output=output,
    )


def ask(prompt: str, *, hidden: bool = False) -> str:
    """Read one line. Raise `EOFError` on Ctrl-D and `KeyboardInterrupt` on Ctrl-C."""
    return line_editor(hidden=hidden).prompt(prompt)
