"""Write the books again: python -m bullcow.solver.exact.make_books [VARIANT-DIGITS ...]"""

import sys
import time

from bullcow.solver.books import WITH_BOOKS, book_path
from bullcow.solver.exact import optimal_tree
from bullcow.solver.strategy import Figures
from bullcow.solver.tree import write_tree


def make_books(wanted: list[str]) -> None:
    games = {book_path(rules).stem: rules for rules in WITH_BOOKS}
    if not set(wanted) <= set(games):
        sys.exit(f"Choose from {', '.join(games)}.")
    for name in wanted or games:
        started = time.process_time()
        tree = optimal_tree(games[name])
        book_path(games[name]).write_text(write_tree(tree), "ascii", newline="\n")
        figures, took = Figures.of(tree), time.process_time() - started
        print(f"{name}: total {figures.total}, worst {figures.worst}, {took:.1f} s", flush=True)


if __name__ == "__main__":
    make_books(sys.argv[1:])
