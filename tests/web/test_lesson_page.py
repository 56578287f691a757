"""A whole lesson, and a duel over days, in Chromium and the terminal."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    button,
    check_accessibility,
    check_in_view,
    entry,
    guess,
    open_options,
    rows,
)
from tests.support.server import Player, running_server
from tests.support.terminal import Terminal, piped

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
IN_BACKGROUND = "Object.defineProperty(document, 'hidden', { value: true })"
NOTIFICATIONS = """
    window.notified = [];
    window.Notification = class extends EventTarget {
        static permission = "default";
        static async requestPermission() { return (this.permission = "granted"); }
        constructor(title, { body, tag }) { super(); notified.push([body, tag]); }
        close() {}
    };
"""


@pytest.fixture
def server_on_postgres(tmp_path, postgres):
    with running_server(tmp_path, arguments=["--database", postgres.new_database()]) as server:
        yield server


def test_three_rounds_with_thirty_players(open_page, server_on_postgres):
    server = server_on_postgres
    teacher = open_page(f"{server.url}/friends")
    teacher.get_by_label("Race").check()
    teacher.get_by_label("Your secret number").fill("2758")
    button(teacher, "Start").click()
    expect(teacher.get_by_text("Start the round once everyone is in.")).to_be_visible()
    match = {"id": teacher.url.rpartition("/")[2]}
    pupils = [Player(server) for _ in range(28)]
    for number, pupil in enumerate(pupils[:-1]):
        pupil.act(match, "seats", name=f"Pupil {number}").raise_for_status()
    ann = open_page(f"{server.url}/join", **PHONE)
    ann.get_by_label("Room code").fill(teacher.url)  # the invitation, pasted in the wrong place
    ann.keyboard.press("Enter")
    ann.get_by_label("Your name").fill("Аня")
    ann.keyboard.press("Enter")
    expect(ann.get_by_text("Waiting for the host to start.")).to_be_visible()
    assert pupils[0].send_guess(match, 1, "1234").status_code == 409
    ann.goto(f"{server.url}/friends")
    expect(ann.get_by_text("round 1 has not started")).to_be_visible()
    ann.get_by_role("link", name="Race in room").click()

    def play_round(number, guesses, secret):
        for pupil in pupils[: 27 + (number > 1)]:
            pupil.guess(match, secret)
        guess(ann, *guesses, secret)
        bob.answer("1 >", secret)
        bob.see("Waiting for the round to end.")
        button(teacher, "End the round").click()
        button(teacher, "Yes, end it").click()
        bob.see(f"Round {number} is over.")

    def start_next(secret):
        expect(teacher.get_by_label("Who sets the next number")).to_have_value("0")
        button(teacher, "Start the next round").click()
        teacher.get_by_label("Your secret number").fill(secret)
        teacher.keyboard.press("Enter")
        expect(rows(ann)).to_have_count(0)

    with Terminal("join", teacher.url, "--name", "Bob") as bob:
        bob.see("Waiting for the host to start.")
        button(teacher, "Start the round").click()
        expect(entry(ann)).to_be_visible()
        play_round(1, ["1346", "6431"], "2758")
        pupils[-1].act(match, "seats", name="Late").raise_for_status()
        teacher.get_by_label("Game").select_option("Deranged")
        start_next("4123")
        play_round(2, [], "4123")
        teacher.get_by_label("Length").select_option("3")
        start_next("312")
        play_round(3, [], "312")

    teacher.goto(f"{server.url}/history")
    teacher.get_by_role("link", name="Results").click()
    expect(rows(teacher, "All rounds")).to_have_count(30)
    expect(rows(teacher, "All rounds").filter(has_text="Аня").locator("td")).to_have_text(
        ["3 of 3", "2", "5", "1"]
    )
    with teacher.expect_download() as download:
        button(teacher, "Download as CSV").click()
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert (len(lines), "1,conventional,4,28,Аня,solved,3,29,1,1,false" in lines) == (1 + 29 + 30 + 30, True)


def test_a_pupils_review_and_their_board_on_the_projector(open_page, server):
    teacher = open_page("/friends")
    expect(button(teacher, "Start")).to_be_visible()
    host, ann = Player(server, teacher.context.cookies()[0]["value"]), Player(server)
    match = host.start("race", secret="2758")
    ann.act(match, "seats", name="Ann")
    ann.guess(match, "1346", "6431", "2758")
    host.act(match, "reveal")
    teacher.goto(f"{server.url}/results/{match['id']}")
    teacher.get_by_role("link", name="Ann").click()
    expect(teacher.locator(".moments")).to_contain_text("overlooked what row 1 showed")
    teacher.get_by_role("link", name="Back to the results").click()
    expect(rows(teacher, "Round 1: Conventional, 4 digits")).to_have_count(1)
    check_accessibility(teacher)
    button(teacher, "Project Ann’s board in round 1").click()
    projector = open_page(f"/m/{match['id']}/watch", **PROJECTOR)
    expect(teacher.get_by_text("Guess 1 was 1346.")).to_be_visible()
    button(teacher, "Next").click()
    expect(projector.get_by_text("Step 1: 1, 3, 4 and 6 are out.")).to_be_in_viewport()
    assert "Ann" not in projector.locator("main").inner_text()
    button(teacher, "Show the name").click()
    expect(projector.get_by_role("heading", name="Ann’s board in round 1")).to_be_visible()
    check_accessibility(projector)

    # A removed pupil keeps their place, and can be renamed and let back in. Doing it again works too.
    for old, new in ("Ann", "Annie"), ("Annie", "Ann"):
        teacher.goto(f"{server.url}/m/{match['id']}")
        for label in old, "Remove", "Yes, remove":
            button(teacher, label).click()
        teacher.get_by_text("Removed: 1").click()
        button(teacher, old).click()
        teacher.get_by_label("Name", exact=True).fill(new)
        teacher.keyboard.press("Enter")
        expect(teacher.get_by_role("dialog")).to_have_count(0)
        teacher.get_by_role("link", name="Results").click()
        expect(rows(teacher, "Round 1: Conventional, 4 digits")).to_contain_text(f"{new} (removed)1")
        button(teacher, f"Project {new}’s board in round 1").click()
        teacher.get_by_text("Removed: 1").click()
        button(teacher, new).click()
        button(teacher, "Let back in").click()
        expect(rows(teacher, "Players")).to_have_text(f"1{new}3")

    # An English page in a German browser is for a spreadsheet that expects semicolons.
    german = open_page(
        "/friends", lambda context: context.add_cookies(teacher.context.cookies()), locale="de-DE"
    )
    german.goto(f"{server.url}/results/{match['id']}")
    for label, start in ("Download as CSV", "round;"), ("All in one column? Try this file.", "round,"):
        with german.expect_download() as download:
            button(german, label).click()
        assert download.value.path().read_text("utf-8-sig").startswith(start)

    # A pupil who is setting can be renamed and removed.
    host.act(match, "rounds", setter=1)
    button(teacher, "Ann").click()
    expect(button(teacher, "Remove")).to_be_visible()
    teacher.get_by_label("Name", exact=True).fill("Anna")
    teacher.keyboard.press("Enter")
    expect(projector.get_by_text("Anna is setting the number.")).to_be_visible()


def test_a_shared_board_holds_still_on_a_phone_and_scrolls_on_the_projector(open_page, server):
    host, bob = Player(server), Player(server)
    match = host.start("together", secret="9876")
    bob.act(match, "seats", name="Rude")
    ann = open_page(f"/m/{match['id']}", **PHONE)
    button(ann, "Join").click()
    expect(entry(ann)).to_be_focused()
    button(ann, "Notes").click()
    key = ann.locator(".keypad [data-digit='7']")
    projector, before = open_page(f"/m/{match['id']}/watch", **PROJECTOR), key.bounding_box()
    bob.guess(match, *(f"{first}{last}" for first in (102, 103, 104) for last in "56789"))
    expect(rows(ann)).to_have_count(15)
    assert key.bounding_box() == before
    expect(button(ann, "Notes")).to_have_attribute("aria-pressed", "true")
    check_in_view(ann)
    for last in rows(ann).last, rows(projector, "Shared guesses").last:
        expect(last).to_contain_text("1049")
        expect(last).to_contain_text("Rude")
        expect(last).to_be_in_viewport(ratio=0.9)
    host.patch(f"/matches/{match['id']}/seats/1", json={"name": "Bob"})
    expect(rows(projector, "Shared guesses").first).to_contain_text("Bob")
    host.delete(f"/matches/{match['id']}/seats/1")
    expect(projector.locator("main")).not_to_contain_text("Bob")


def test_each_turn_is_told_and_a_hidden_page_seldom_asks(open_page, server):
    bob = Player(server)
    match = bob.start("duel", name="Bob", secret="2758", turns=True)
    ann = open_page(f"/m/{match['id']}", lambda context: context.add_init_script(NOTIFICATIONS), **PHONE)
    button(ann, "Join the duel").click()
    expect(entry(ann)).to_be_visible()
    open_options(ann)
    ann.get_by_label("Notify me").check()
    button(ann, "Done").click()
    ann.evaluate(IN_BACKGROUND)
    for number, (his, hers) in enumerate([("1023", "1234"), ("1024", "1235")], 1):
        entry(ann).fill(hers)
        entry(ann).press("Enter")
        expect(ann.locator(".entry .problem")).to_have_text("It is Bob’s turn.")
        bob.guess(match, his)
        expect(ann.locator(".entry .problem")).to_be_empty()
        entry(ann).press("Tab")
        expect(rows(ann)).to_have_count(number)
    assert len({tag for _, tag in ann.evaluate("notified")}) == 2

    bob.guess(match, "1025")
    ann.clock.install()
    ann.goto(server.url)
    expect(ann.get_by_role("link", name="It is your turn against Bob.")).to_be_visible()
    ann.evaluate("window.asked = 0; window.fetch = () => new Promise(() => asked++); 0")
    ann.clock.run_for("01:00")
    assert ann.evaluate("asked") == 3
    ann.evaluate(IN_BACKGROUND)
    ann.clock.run_for("35:00")
    assert ann.evaluate("asked") == 3 + 3


def test_a_duel_in_turns_across_a_restart_and_a_change_of_device(open_page, own_server, tmp_path):
    server = own_server
    ann = open_page(f"{server.url}/friends", lambda context: context.add_init_script(NOTIFICATIONS))
    ann.get_by_label("Take turns, as on paper").check()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Your secret number").fill("2758")
    button(ann, "Start").click()
    ann.get_by_label("Notify me").check()
    link = ann.url
    ann.evaluate(IN_BACKGROUND)
    with Terminal("join", link, "--name", "Bob") as bob:
        bob.answer("one) >", "9401")
        bob.see("It is Ann’s turn.")
        expect(ann).to_have_title("● It is your turn against Bob.")
        assert "news" in ann.locator("link[rel=icon]").get_attribute("href")
        assert ann.evaluate("notified")[0][0] == "It is your turn against Bob."
        bob.answer(">", "quit")
        assert bob.finish() == 0
    guess(ann, "1234")
    expect(ann).to_have_title("bullcow: duel")
    ann.goto(f"{server.url}/devices")
    button(ann, "Make a private link").click()
    private = ann.get_by_label("Private link", exact=True).input_value()

    server.stop()
    server.start()
    with Terminal() as bob:
        bob.see("It is your turn against Ann.")
    assert piped("join", link, lines=["1786"]).stdout == "1 1786 1B 1C\n"

    phone = open_page(link, **PHONE)
    expect(phone.get_by_text("Is this your own duel?")).to_be_visible()
    phone.goto(private)
    expect(button(phone, "Yes, this link is mine")).to_be_visible()
    assert "#" not in phone.url
    button(phone, "Yes, this link is mine").click()
    expect(phone.get_by_text("now the same player")).to_be_visible()
    expect(ann.get_by_text("1 device has come by a link.")).to_be_visible()
    phone.goto(server.url)
    phone.get_by_role("link", name="It is your turn against Bob.").click()
    guess(phone, "9401")

    laptop = {"BULLCOW_HOME": tmp_path / "laptop"}
    assert "Nothing was changed." in piped("join", private, lines=[""], **laptop).stderr
    piped("--seed", "tea", lines=["1023", "give up"], **laptop)
    assert re.search(r"You are playing Bob.*\n.*/m/", piped("join", private, lines=["y"], **laptop).stdout)
    assert "2 games played" in piped("stats", **laptop).stdout
    assert "Ann wins." in piped("join", link, lines=["1235"]).stdout
    expect(phone.get_by_role("heading", name="You win!")).to_be_in_viewport()

    button(ann, "Revoke the link").click()
    button(ann, "Yes").click()
    expect(ann.get_by_text("You have no link. 2 devices have come by a link.")).to_be_visible()
    assert "revoked" in piped("join", private, lines=["y"]).stderr
    stored = b"".join(file.read_bytes() for file in [server.log, *server.database.parent.iterdir()])
    assert private.rpartition("=")[2].encode() not in stored

    button(ann, "Sign out linked devices").click()
    button(ann, "Yes").click()
    expect(ann.get_by_text("come by a link")).to_be_hidden()
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.get_by_role("dialog")).to_contain_text("This device has been signed out.")
    button(phone, "Play as a new player").click()
    guess(phone, "1234")
