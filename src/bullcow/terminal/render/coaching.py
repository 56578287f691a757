"""What the coach says during a game, laid out so that it and the board are on the screen together."""

from collections.abc import Collection, Sequence

from bullcow.terminal.io.output import height_on_screen, is_interactive, print_info, screen_size
from bullcow.terminal.render.board import Board

_OTHER_LINES = 3  # a blank line before the text and one after it, and the prompt


def how_many_fit(texts: Sequence[str], closing: str, board: Board) -> int:
    """How many of `texts` to show now, if `closing` and the board are to follow. It is at least one."""
    if not is_interactive():
        return len(texts)
    room = screen_size().lines - _OTHER_LINES
    room -= min(len(board.lines()), room * 3 // 4) + height_on_screen(closing)
    for count, text in enumerate(texts):
        room -= height_on_screen(text)
        if room < 0:
            return max(1, count)
    return len(texts)


def print_above_board(texts: Sequence[str], board: Board, cited: Collection[int] = ()) -> None:
    """The board comes last, directly above the prompt. A pipe gets the texts alone."""
    if not is_interactive():
        print_info(*texts)
        return
    room = screen_size().lines - _OTHER_LINES
    max_height = max(room - sum(map(height_on_screen, texts)), room // 3)
    print_info("", *texts, "", *board.lines(cited, max_height))
