"""Every game and tool in the pseudo-language, where any plain Latin word has bypassed the catalogue."""

import json
import re
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path

import pytest

from bullcow import Rules
from bullcow.coach.puzzles.puzzle import new_puzzle, write_link
from bullcow.core.drawing import derive
from tests.support.pseudo import TAG, plain_words, pseudo
from tests.support.server import Player, running_server
from tests.support.terminal import Terminal, piped

RULES = Rules.named()
EXPORT = Path(__file__).parents[1] / "fixtures" / "history-1.json"
PROMPT = re.compile(r"> |[\]:.] \Z")
NAME = "Аня"  # no Latin letters
_COMMANDS = (
    "help|give up|board|history|hint|count|chart|check notes|check|digits|bulls|quit|review|players"
    "|secret|invite|move|rematch|call off|end|next me|next|rename|remove|lock|unlock|hide|show|me|change"
    r"|"
    r"link|revoke|rules deranged|rules|results|start|computer|"
    r"found|why|copy found|strict|guess|switch|undo|solution|"
    r"(in|out|x|unmark) (\d+ at|row)|in|out|unmark|clear|notes"
)
# What a player types or copies is the same in every language.
STAYS_AS_IT_IS = [
    rf'"({_COMMANDS})\b',  # named in a sentence
    rf"(?m)^  ({_COMMANDS})\b",  # listed in the help
    r'(?m)^ +"[^"]*":',  # a refused line, repeated
    r"(?m)^change, undo|quit(?=\)? > )",
    r"\b[a-c]\b",  # a drill's answers
    r'\b(0B 1C|D1 O0)"',
    r"\[[Yy]/[Nn]\]|\b[yn]\b",
    r"bullcow (review|learn \w+|duel|join|serve|daily|puzzle --link \S+)|(?<=: )bullcow",
    r"--(seed \w+|computer \w+|[a-z-]+)",
    r"http://\S+",
    rf"{pseudo('Room code')}: \w+",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory, pseudo_catalogues):
    env = {"BULLCOW_CATALOGUES": str(pseudo_catalogues)}
    with running_server(tmp_path_factory.mktemp("translated"), env=env) as server:
        yield server


@pytest.fixture
def other(server):
    with closing(Player(server)) as player:
        yield player


@pytest.fixture
def language(pseudo_catalogues):
    return {"BULLCOW_LANG": TAG, "BULLCOW_CATALOGUES": pseudo_catalogues}


class Walk:
    """A dumb terminal erases nothing, so its output has every prompt as well as every answer."""

    def __init__(self, terminal):
        self.terminal = terminal
        self._echoes = []  # where each typed line is in the output

    def type(self, *lines):
        for line in lines:
            self.wait_for_prompt()
            self._echoes.append((len(self.terminal.raw), line))
            self.terminal.send(f"{line}\r")

    def wait_for_prompt(self):
        """In a room, the others' moves can follow a prompt, so "> " need not be the end of the output."""
        start = self._echoes[-1][0] if self._echoes else 0
        self.terminal.wait_until(lambda: PROMPT.search(self.terminal.raw, start), "a prompt")

    def see(self, english):
        self.terminal.wait_until(lambda: pseudo(english) in self.terminal.raw, repr(english))

    def output(self):
        text = self.terminal.raw
        for start, line in reversed(self._echoes):
            text = text[:start] + text[start:].replace(f"{line}\r\n", "\r\n", 1)
        return text.replace("\r", "")


@pytest.fixture
def walk(language):
    @contextmanager
    def walk(*args, status=0):
        with Terminal(*args, TERM="dumb", **language) as terminal:
            walked = Walk(terminal)
            yield walked
            assert terminal.finish() == status, terminal.text
        output = walked.output()
        assert not output.isascii(), output
        assert untranslated(output) == [], output

    return walk


@pytest.fixture
def run(walk):
    def run(*args, **expected):
        with walk(*args, **expected):
            pass

    return run


def untranslated(text):
    return plain_words(text, STAYS_AS_IT_IS)


def test_solo_games_and_their_review(walk, run):
    secret = derive(RULES, "tea")
    with walk("--seed", "tea") as game:
        game.type("help", "1123", "12", "1234", "1234", *["hint"] * 4, "count", "chart", "check 1234")
        game.type("found", "why", "why 9", "copy found", "undo", "strict", "1243", "strict")
        game.type(f"check {secret}", "digits", "board", "5678", "9012", "count", secret, "?", "y")
        game.type("give up", "y", "1234", "notes", "undo", "clear", "in 1 out 2", "x row 1", "check notes")
        game.type("in", "out 1-4", "x 1 at 5", "x row 9", "in 12 at 1", "clear", "quit")
    run("review")
    with walk("play") as resumed:
        resumed.see("Resuming")
        resumed.type("quit")


def test_the_daily_number(walk):
    day = str(date.today() + timedelta(2))
    with walk("daily", "--date", day) as game:
        game.type("give up")
        game.see("To share")
    with walk("daily", "--date", day) as replay:
        replay.type("y", "quit")


def test_a_duel_at_one_keyboard(walk):
    with walk("duel") as duel:
        duel.type("1123", "2758", "", "9146", "help", "hint", "9146", "1234", "give up")
        duel.see("Player")
        duel.type("y", "2758", "", "9146", "quit")


def test_a_duel_against_the_computer(walk):
    with walk("duel", "--computer", "hard") as duel:
        duel.type("2758", "give up", "y", "2758", "quit")
        duel.see("Computer (hard)")


def test_a_duel_on_a_server(walk, server, other):
    with walk("duel", "--server", server.url) as duel:
        duel.type("2758", "help", "rematch", "review", "what")
        match = {"id": re.search(r"/m/(\w+)", duel.terminal.raw)[1]}
        other.act(match, "seats", secret="9146")
        other.guess(match, "1786")
        duel.see("You are playing")
        duel.type("call off", "players", "secret", "board", "9146")
        duel.see("You win!")
        duel.type("review", "rematch", "", "rematch", "move", "quit")


def test_hosting_a_race(walk, server, other):
    with walk("party", "--server", server.url) as party:
        party.type("2758", "help", "next", "remove 9", "remove", "rename", "1234")
        match = {"id": re.search(r"/m/(\w+)", party.terminal.raw)[1]}
        other.act(match, "seats")
        other.guess(match, "1786", "2758")
        party.see("found the number")
        party.type(f"rename #1 {NAME}", "lock", "players", "unlock", "hide", "show", "end", "next #1")
        party.type(
            "end", "results", "rules 3", "next computer", "secret", "link", "revoke all", "remove #1", "quit"
        )
        party.see("was removed")


def test_hosting_a_shared_board(walk, server):
    with walk("party", "--server", server.url, "--mode", "together", "--setter", "computer") as party:
        party.type("players", "invite", "give up", "end", "next me", "2758", "quit")
        party.see("You have set the number.")


def test_guessing_in_a_race(walk, server, other):
    match = other.start("race", secret="2758")
    with walk("join", f"{server.url}/m/{match['id']}", status=2) as party:
        party.type("help", "1786", "give up", "review", "players")
        other.act(match, "reveal")
        party.see("The host may start another round.")
        other.delete(f"/matches/{match['id']}/seats/1")
        party.type("give up")


def test_guessing_on_a_shared_board_with_the_line_editor(language, server, other):
    """A full terminal draws its own prompts, and erases them."""
    match = other.start("together")
    with Terminal("join", f"{server.url}/m/{match['id']}", columns=120, **language) as terminal:
        terminal.see("1 >")
        other.act(match, "reveal")
        other.act(match, "rounds", setter=2)
        terminal.see(pseudo("Enter alone draws one"))
        terminal.answer(">", "2758")
        terminal.see(pseudo("You have set the number."))
        other.guess(match, "1786", "2758")
        terminal.see(pseudo("Round") + " 2 " + pseudo("is over."))
        terminal.answer(">", "quit")
        assert terminal.finish() == 0
        assert untranslated(terminal.text) == []


def test_links_that_cannot_be_joined(run, server, other):
    run("join", "123456", status=2)
    run("join", f"{server.url}/m/{other.start('duel', computer='easy')['id']}", status=2)


def test_the_referee(walk):
    with walk("referee") as referee:
        referee.type("1123", "0758", "help", "1786", "1786", "digits", "0758")


def test_the_computer_guesses(walk):
    with walk("solve", "--rules", "deranged", "--digits", "2") as game:
        game.type("help", "undo", "what", "1", "change 5 0", "digits", "0", "0", "secret 21", "0")
        game.type("change 1 2")


def test_puzzles(walk, run):
    puzzle = new_puzzle(RULES, "easy", "tea")
    with walk("puzzle", "--link", write_link(puzzle)) as game:
        game.type("help", "12", puzzle.clues[0].guess, puzzle.solution)
    run("puzzle", "--seed", "tea", "--sheet", "1")
    run("puzzle", "--rules", "deranged", "--digits", "3", "--sheet", "9", "--answers", "key")


def test_a_lesson(walk):
    with walk("learn") as lesson:
        lesson.type("0", "1", *[""] * 7, "z", *["a", "b", "c"], "quit")


def test_written_games(run, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("1234 0B 1C\n5678 1B 0C\n2468 0B 0C\n")
    run("hint", str(file))
    run("hint", str(file), "--all")
    file.write_text(f"{file.read_text()}Secret: 5390\n9035 4B 0C\n")
    run("check", str(file), status=1)


def test_the_history(walk, run, tmp_path):
    run("import", str(EXPORT))
    run("stats")
    run("stats", "--games")
    run("stats", "--trend")
    run("export", str(tmp_path / "games.json"))
    with walk("forget") as question:
        question.type("y")


def test_pipes_and_json_follow_the_language_too(language):
    assert piped("referee", "2758", lines=["1786"], **language).stdout == pseudo("1B 1C\n")
    done = piped("hint", "-", "--json", lines=["1234 0B 1C"], **language)
    assert json.loads(done.stdout)["remaining"] > 0
    assert untranslated(done.stderr) == []
    assert piped("referee", "2758", lines=["1786"], BULLCOW_LANG="xx").stdout == "1B 1C\n"
