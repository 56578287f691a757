import re

import pytest

from tests.support.server import Player, running_server
from tests.support.terminal import CTRL_D, Terminal, piped

SECRET = "draws one) >"


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path) as server:
        yield server


def test_one_keyboard_hides_the_secrets_resumes_and_keeps_score():
    with Terminal("duel", "--name", "Ann", "--name", "Bob") as terminal:
        terminal.answer(SECRET, "2758")
        terminal.answer("then press Enter.", "")
        terminal.answer(SECRET, "9401")
        terminal.answer("1 >", "1234")
        terminal.see("Over to Bob")
        terminal.answer("1 >", CTRL_D, key="")
        assert terminal.finish() == 0
        assert not re.search("2758|9401", terminal.raw)
    done = piped("duel", lines=["2758", "give up"])
    assert "Resuming" in done.stderr
    assert "Bob: 1 2758 4B 0C" in done.stdout
    assert "Bob wins" in done.stdout


def test_the_computer_shows_its_mean_and_finds_the_number():
    done = piped("duel", "--computer", "hard", lines=["2758", "give up"])
    assert "5.1 guesses on average" in done.stderr
    assert "2758 4B 0C" in done.stdout + done.stderr


def test_news_and_a_restart_do_not_disturb_typing(server):
    rival = Player(server)
    with Terminal("duel", "--server", server.url, rows=90) as terminal:
        terminal.answer(SECRET, "2758")
        terminal.see("Waiting for someone")
        match = {"id": re.search(r"/m/(\w+)", terminal.text)[1]}
        assert "--host" in terminal.text
        rival.act(match, "seats", name="[red]\x1b[2J\u202eEve", secret="9401")
        terminal.answer("1 >", "94", key="")
        server.stop()
        terminal.see("Reconnecting")
        server.start()
        Player(server, rival.token).guess(match, "1786")
        terminal.see("[red][2JEve, guess 1: 1786")
        terminal.answer("1 > 94", "01")
        terminal.see("You win")
        terminal.answer(">", CTRL_D, key="")
        assert terminal.finish() == 0
    Player(server, rival.token).act(match, "rematch", secret="2468")
    done = piped("join", f"{server.url}/m/{match['id']}", lines=["rematch", "1357", "2468"])
    assert "1 2468 4B 0C" in done.stdout


def test_a_host_runs_a_room(server):
    pupil = Player(server)
    with Terminal("party", "--server", server.url, rows=90) as terminal:
        terminal.answer(SECRET, "2758")
        terminal.see("have set the number")
        code = re.search(r"Room code: (\w+)", terminal.text)[1]
        match = pupil.get(f"/rooms/{code}").json()
        pupil.act(match, "seats", name="Pip")
        terminal.see("Pip")
        for line in "rename Pip Philip", "lock", "end", "next Philip":
            terminal.answer(">", line)
        terminal.see("Philip is setting a number")
        pupil.act(match, "secret", secret="9401")
        terminal.answer("1 >", "9401")
        terminal.see("Digitally correct!")
    assert pupil.view(match)["room"]["locked"]


def test_rooms_that_cannot_be_joined_say_why(server):
    host = Player(server)
    full, locked = host.start("duel", computer="easy"), host.start("race")
    host.patch(f"/matches/{locked['id']}", json={"locked": True})
    for match_id, why in (full["id"], "two players"), (locked["id"], "locked"), ("nothing", "no such game"):
        done = piped("join", f"{server.url}/m/{match_id}")
        assert (done.returncode, why in done.stderr) == (2, True), done.stderr


def test_a_seat_moves_from_elsewhere_to_the_terminal(server):
    host, pupil = Player(server), Player(server)
    match = host.start("together", secret="2758")
    pupil.act(match, "seats")
    done = piped("join", pupil.act(match, "tickets").json()["url"], lines=["1786", "2758"])
    assert "1 1786 1B 1C" in done.stdout
    assert pupil.view(match)["you"] is None
