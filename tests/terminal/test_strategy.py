import json
import re

import pytest

from bullcow import Rules
from bullcow.solver import candidates
from bullcow.solver.books import book
from bullcow.solver.exact import least_total
from bullcow.solver.strategy import whole_strategy
from bullcow.solver.tree import read_tree
from tests.solver.least import guesses_for, replayed
from tests.support.terminal import CTRL_C, Terminal, imported_by, piped


@pytest.fixture
def compiled():
    """The command then finds the search in Numba's cache."""
    least_total(Rules("classic", 1))


def test_a_book_is_shown_without_numba():
    done = piped("strategy")
    assert "Total  23283 guesses, proved to be the least\nMean   5.1329\n" in done.stdout
    assert "█" * 40 in done.stdout
    assert "numba" not in imported_by("strategy")


def test_a_proof_exports_the_tree_that_its_figures_describe(compiled, tmp_path):
    file = tmp_path / "tree.txt"
    done = piped("strategy", "--rules=deranged", "--digits=4", "--exact", "--json", f"--tree={file}")
    rules, tree = Rules("deranged", 4), read_tree(file.read_text())
    lengths = replayed(rules, tree)
    assert done.stderr == ""
    assert json.loads(done.stdout) == {
        "secrets": 24,
        "total": 86,
        "mean": 86 / 24,
        "worst": max(lengths),
        "distribution": {str(guesses): secrets for guesses, secrets in lengths.items()},
        "proved": True,
        "hardest": [secret for secret in candidates(rules) if guesses_for(secret, tree) == max(lengths)][:10],
    }


def test_the_hardest_secrets_are_named():
    assert "Worst  4, for 321\n" in piped("strategy", "--rules=deranged", "--digits=3").stdout
    worst = re.search(r"Worst  (\d+), for ((?:\d+ )+)and (\d+) more", piped("strategy").stdout)
    lengths = replayed(Rules.named(), tree := book(Rules.named()))
    assert [guesses_for(secret, tree) for secret in worst[2].split()] == [int(worst[1])] * 10
    assert lengths[int(worst[1])] == 10 + int(worst[3])


def test_a_strategy_without_a_book_is_not_proved(monkeypatch):
    for name in ("strategy.book", "books.book"):
        monkeypatch.setattr(f"bullcow.solver.{name}", lambda rules: None)
    rules, shares = Rules("deranged", 5), []
    tree, figures = whole_strategy(rules, progress=shares.append)
    assert not figures.proved
    assert figures.total == sum(replayed(rules, tree).elements())
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--digits=5", "--exact"], "reaches 4 digits"),
        (["--rules=deranged", "--digits=7", "--exact"], "reaches 6 digits"),
        (["--digits=10"], "3,265,920 secrets"),
        (["--digits=5", "--tree=no/such/folder/tree.txt"], "folder that exists"),
        (["--tree="], "'--tree'"),
    ],
)
def test_what_cannot_be_done_is_refused_at_once(args, cause):
    done = piped("strategy", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(("option", "doing"), [("--exact", "Proving: "), ("--digits=6", "every secret: ")])
def test_ctrl_c_stops_it_and_keeps_the_old_file(compiled, tmp_path, option, doing):
    file = tmp_path / "tree.txt"
    file.write_text("old")
    with Terminal("strategy", option, f"--tree={file}") as terminal:
        terminal.see(doing)
        terminal.send(CTRL_C)
        assert terminal.finish() == 130
        assert doing not in terminal.text
    assert file.read_text() == "old"
