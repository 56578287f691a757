import json
import re
import socket
from contextlib import closing

import pytest
from click.testing import CliRunner

from bullcow.cli.root import root
from bullcow.core.match.moves import Guess
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from bullcow.terminal.remote.server import server_files
from bullcow.terminal.remote.server.client import Client
from bullcow.terminal.remote.server.links import Address
from tests.support.release import ANSWERS
from tests.support.server import Player, running_server
from tests.support.terminal import CTRL_D, ENTER, Terminal, piped

SECRET_PROMPT = "draws one) >"
HOSTILE = "\x1b[2J[red]Eve\u202e\x07"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("rooms")) as server:
        yield server


@pytest.fixture
def other(server):
    with closing(Player(server)) as player:
        yield player


def link(server, match):
    return f"{server.url}/m/{match['id']}"


def invited(terminal):
    terminal.see('Type "help"')
    return {"id": re.search(r"Invitation: \S+/m/(\w+)", terminal.text)[1]}


def test_a_piped_duel_gets_past_a_token_that_the_server_does_not_know(server, other, home):
    server_files.write(server.url, "forgotten")
    match = other.start("duel", name="Bob", secret="2758")
    first = piped("join", link(server, match), "--name", "Ann", lines=["9146", "1786", "1786"])
    assert (first.returncode, first.stdout) == (0, "1 1786 1B 1C\n")
    assert "see row 1" in first.stderr
    assert {file.stat().st_mode & 0o777 for file in (home / "servers").iterdir()} == {0o600}
    other.guess(match, "1234", "5678")
    second = piped("join", link(server, match), lines=["2758", "junk"])
    assert second.stdout.splitlines() == [
        "2 2758 4B 0C",
        "Digitally correct! Solved in 2 guesses.",
        "You win! Score: Bob 0, Ann 1.",
    ]
    assert "Bob: 2 5678" in second.stderr
    assert "junk" not in second.stderr


def test_a_duel_keeps_typing_through_news_and_a_restart(server, other):
    with Terminal("duel", "--server", server.url, "--name", "Ann") as terminal:
        terminal.answer(SECRET_PROMPT, "2758")
        match = invited(terminal)
        terminal.see("--host 0.0.0.0")
        assert "█" in terminal.text
        terminal.answer(">", "91", key="")
        other.act(match, "seats", name=HOSTILE, secret="9146").raise_for_status()
        terminal.see("[red]Eve has joined.")
        terminal.answer("1 > 91", "", key="")
        server.stop(kill=True)
        try:
            terminal.see("Reconnecting")
        finally:
            server.start()
        other.guess(match, "1786")
        terminal.see("guess 1: 1786  Bulls 1  Cows 1")
        terminal.answer("  1 > 91", "46")
        terminal.see("You win!")
        assert "2758" not in terminal.raw
        other.act(match, "rematch", secret="1234")
        terminal.see("offers a rematch")
        terminal.answer(">", "rematch")
        terminal.answer(SECRET_PROMPT, "")
        terminal.see("Round 2. Score: Ann 1,")
        terminal.answer("1 >", "move")
        terminal.see("Keep this link private")
        ticket = re.search(r"Your seat: (\S+)", terminal.raw)[1]
        moved = piped("join", ticket, lines=["1243"], BULLCOW_HOME=server.folder / "elsewhere")
        assert moved.stdout == "1 1243 2B 2C\n"
        assert terminal.finish() == 0
        assert "moved to another device" in terminal.text


def test_a_host_has_a_command_for_all_that_a_host_can_do(server, other, tmp_path):
    with Terminal("party", "--server", server.url, rows=90) as terminal:
        terminal.answer(SECRET_PROMPT, "2758")
        match = invited(terminal)
        other.act(match, "seats", name="Bo B")
        other.guess(match, "2758")
        terminal.see("Bo B found the number in 1 guess.")
        for typed, answer in [
            ("help", "rename WHO NAME"),
            ("rename bo b Cy D", "Bo B is now called Cy D."),
            ("lock", "The room is locked."),
            ("unlock", "The room is open again."),
            ("hide", "The ranking is hidden."),
            ("show", "The ranking is shown."),
            ("end", "1. Cy D (#1) found the number in 1 guess"),
            ("review Cy D", "You found it at the first guess."),
            ("next Cy D", "Cy D is setting a number."),
            ("end", "Round 2 is over."),
            ("results", "Round 1: Conventional, 4 digits"),
            (f"results {tmp_path}/results.csv", "The results are in"),
            ("rules deranged 5", "The next round: Deranged"),
            ("next computer", "The computer has set the number."),
            ("remove #1", "Cy D was removed."),
        ]:
            terminal.answer(">", typed)
            terminal.see(answer)
        assert "1,conventional,4,1,Cy D,solved,1,1,0" in (tmp_path / "results.csv").read_text("utf-8")
        terminal.answer(">", "", CTRL_D)
        assert terminal.finish() == 0


def test_a_guest_shares_a_board_sets_a_number_and_is_removed(server, other):
    match = other.start("together", name="Bob")
    with Terminal("join", match["room"]["code"].lower(), "--server", server.url, "--name", "Ann") as terminal:
        terminal.answer("1 >", "", key="")
        other.act(match, "reveal")
        other.act(match, "rounds", setter=2)
        terminal.answer(SECRET_PROMPT, "2758")
        terminal.see("You have set the number.")
        other.guess(match, "1786")
        terminal.see("Bulls 1  Cows 1   ●○    Bob")
        other.delete(f"/matches/{match['id']}/seats/2")
        assert terminal.finish() == 2
        assert "has removed you" in terminal.text


def test_a_guess_that_loses_the_race_is_kept(server, other):
    host = Player(server)
    match = host.start("together", secret="2758")
    other.act(match, "seats", name="Bob")
    with closing(host), Terminal("join", link(server, match), "--name", "Ann") as terminal:
        terminal.answer("1 >", "1234", key="")
        terminal.see("1 > 1234")
        # Written straight to the database, a move is not pushed. That is like a push that is late.
        with closing(Database.open(str(server.database))) as database:
            Store(database).change(match["id"], lambda _: Guess(1, "1786"))
        terminal.send(ENTER)
        terminal.see("Someone else guessed first")
        terminal.answer("2 > 1234", "")
        terminal.see("2   1234   Bulls 0  Cows 1")


def test_the_server_refuses_an_early_rematch_and_no_secret_is_asked_for(server, other):
    match = other.start("duel", secret="2758")
    done = piped("join", link(server, match), lines=["9146", "rematch", "review", "1786"])
    assert "once the duel has been played" in done.stderr
    assert "The review comes after the game." in done.stderr
    assert done.stdout == "1 1786 1B 1C\n"


def test_a_room_that_cannot_be_joined_says_why(server, other):
    full, locked, over = other.start("duel", computer="easy"), other.start("race"), other.start("race")
    other.patch(f"/matches/{locked['id']}", json={"locked": True})
    other.act(over, "reveal")
    called_off = other.start("duel")
    other.act(called_off, "call-off")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        for target, cause in [
            (link(server, full), "two players already"),
            (link(server, called_off), "was called off"),
            (link(server, locked), "locked this room"),
            (link(server, over), "round is over"),
            (link(server, {"id": "abc"}), "no such game"),
            (f"127.0.0.1:{not_listening.getsockname()[1]}/m/abc", "Cannot reach"),
        ]:
            result = CliRunner().invoke(root, ["join", target])
            assert (result.exit_code, result.stdout) == (2, "")
            assert cause in result.stderr


def test_text_from_a_server_is_made_plain_and_a_token_stays_with_its_address(server, other):
    view = other.start("duel")
    view["seats"][0]["name"] = HOSTILE
    server_files.write(server.url, other.token)
    with closing(Client(Address.read(server.url.replace("127.0.0.1", "localhost")))) as client:
        client.sign_in_or_register()
        assert other.token not in client.credentials["Authorization"]
        assert client.read_view(json.dumps(view)).seats[0].name == "[2J[red]Eve"


def test_the_views_of_a_server_of_the_first_release_can_be_read():
    views = [asked["answer"] for asked in ANSWERS if asked["answer"].get("mode", "solo") != "solo"]
    with closing(Client(Address.read("localhost"))) as client:
        seats = [client.read_view(json.dumps(view)).you for view in views]
    assert {(you.can_review, bool(you.secret)) for you in seats if you and you.clues} == {
        (True, True),
        (False, False),
    }


def test_a_seat_moves_from_elsewhere_to_the_terminal(server):
    host, pupil = Player(server), Player(server)
    match = host.start("together", secret="2758")
    pupil.act(match, "seats")
    done = piped("join", pupil.act(match, "tickets").json()["url"], lines=["1786", "2758"])
    assert "1 1786 1B 1C" in done.stdout
    assert pupil.view(match)["you"] is None


def test_notes_in_a_room_are_kept_for_one_round_and_have_no_coach(server, other):
    match = other.start("together", secret="2758")
    url = link(server, match)
    assert "no hints" in piped("join", url, "--name", "Ann", lines=["1786", "in 7", "check notes"]).stderr
    with Terminal("join", url) as terminal:
        terminal.see("  1    1 +7  8  6   Bulls 1  Cows 1   ●○    Ann")
        other.act(match, "reveal")
        other.act(match, "rounds")
        terminal.see("Round 2.")
        terminal.answer("1 >", "1786")
        terminal.see("  1   1786   Bulls")


def test_a_piped_host_starts_from_the_lobby_and_links_a_device(server):
    lines = ["1234", "start", "end", "next", "link", "revoke"]
    done = piped("party", "--server", server.url, "--lobby", "--setter", "computer", lines=lines)
    assert "The host has not started the round yet." in done.stderr
    assert "Round 2." in done.stderr
    assert "/devices#key=" in done.stdout
    assert "The link is revoked." in done.stderr


def test_a_link_that_needs_no_server_is_sent_to_a_browser(server):
    done = piped("join", f"{server.url}/#/open/24LSNSD663HKAO6USTFJYRO6JEKLFPJGEM4Q")
    assert (done.returncode, done.stderr) == (2, "This link works only in a browser. Open it there.\n")
