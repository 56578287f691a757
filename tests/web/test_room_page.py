import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, button, cells, check_accessibility, entry, give_up, guess, rows
from tests.support.server import Player

NAME_WITH_MARKUP = "<img src=x onerror=alert(1)>\u202e[red]"


def headline(page):
    return page.locator(".headline")


def submit(page, action, name=None, secret=None):
    if name:
        page.get_by_label("Your name").fill(name)
    if secret:
        page.get_by_label("Your secret number").fill(secret)
    button(page, action).click()


@pytest.fixture
def host(open_page):
    def host(way, name="Ann", secret="2758", at="", **options):
        page = open_page(f"{at}/friends", **options)
        page.get_by_role("radio", name=re.compile(f"^{way}")).check()
        submit(page, "Start", name, secret)
        page.wait_for_url("**/m/*")
        expect(headline(page)).not_to_be_empty()
        if way in ("Race", "All together"):
            button(page, "Start the round").click()
        return page

    return host


def match_of(page):
    return {"id": page.url.rpartition("/")[2]}


def test_two_browsers_play_a_duel_and_its_rematch(host, open_page):
    ann = host("Live duel")
    expect(ann.get_by_text("bullcow serve --host 0.0.0.0")).to_be_visible()
    assert "2758" not in ann.locator("main").inner_text()  # the opponent scans this screen
    check_accessibility(ann)
    bob = open_page(ann.get_by_label("Invitation link", exact=True).input_value(), **PHONE)
    submit(bob, "Join the duel", NAME_WITH_MARKUP, "1123")
    expect(bob.get_by_text("The digit 1 repeats")).to_be_visible()
    submit(bob, "Join the duel", secret="9401")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Ann v <img src=x onerror=alert(1)>[red]")
    guess(ann, "9401")
    expect(headline(ann)).to_contain_text("Waiting for")
    guess(bob, "1786")
    expect(headline(ann)).to_have_text("You win!")
    assert cells(ann, "<img src=x onerror=alert(1)>[red]’s guesses") == [["1", "1786", "1", "1"]]
    expect(headline(bob)).to_have_text("Ann wins. You can still finish your board.")
    expect(button(bob, "Rematch")).to_be_in_viewport()
    assert "2758" not in bob.locator("main").inner_html()
    check_accessibility(bob)
    guess(bob, "2758")
    submit(ann, "Rematch", secret="1357")
    expect(headline(bob)).to_contain_text("Ann offers a rematch.")
    submit(bob, "Rematch", secret="2468")
    expect(rows(bob)).to_have_count(0)
    guess(bob, "1357")
    give_up(ann)
    expect(ann.get_by_role("heading", level=1)).to_contain_text("Ann 1 – 1")


def test_a_browser_plays_against_a_terminal(host):
    ann = host("Live duel")
    command = [sys.executable, "-m", "bullcow", "join", ann.url, "--name", "Tty"]
    done = subprocess.run(command, input="9401\n1786\n2758\n", capture_output=True, text=True, timeout=60)
    assert "1786 1B 1C" in done.stdout, done.stderr
    expect(headline(ann)).to_have_text("Tty found yours in 2 guesses.")
    guess(ann, "9401")
    expect(headline(ann)).to_have_text("You win!")


def test_a_duel_on_one_device_never_shows_a_secret_early(host):
    page = host("Duel on this device")
    button(page, "I am the second player").click()
    expect(page.get_by_label("Your secret number")).to_have_attribute("type", "password")
    submit(page, "Join the duel", "Bob", "9401")
    button(page, "Hand over to Ann").click()
    guess(page, "1234")
    expect(button(page, "Hand over to Bob")).to_be_focused()
    page.evaluate("localStorage.clear()")  # as Safari does after a week
    page.reload()
    button(page, "Hand over to Bob").click()
    expect(entry(page)).to_be_focused()
    assert not re.search("2758|9401", page.locator("main").inner_html())
    guess(page, "2758")
    expect(headline(page)).to_contain_text("Bob wins.")
    submit(page, "Rematch", secret="1357")
    button(page, "Hand over to Ann").click()
    expect(headline(page)).to_contain_text("This is Ann’s board. Bob offers a rematch.")
    submit(page, "Rematch", secret="2468")
    expect(rows(page)).to_have_count(0)
    guess(page, "1357")
    button(page, "Hand over to Bob").click()
    expect(headline(page)).to_have_text("This is Bob’s board. Ann found yours in 1 guess.")


def test_a_failed_invitation_has_a_retry_and_a_long_duel_keeps_its_result_in_sight(open_page, server):
    page = open_page("/friends", **PHONE)
    page.context.route("**/invitation", lambda route: route.abort(), times=1)
    submit(page, "Start", "Ann", "2758")
    button(page, "Try again").click()
    expect(page.get_by_label("Invitation link", exact=True)).to_be_visible()
    ann, bob = Player(server, page.context.cookies()[0]["value"]), Player(server)
    bob.act(match_of(page), "seats", name="Bob", secret="9401")
    bob.guess(match_of(page), "2758")
    ann.guess(match_of(page), *(f"{first}{last}" for first in (102, 103, 104) for last in "56789"))
    expect(rows(page)).to_have_count(15)
    guess(page, "9401")
    expect(page.get_by_role("heading", name="Bob wins.")).to_be_in_viewport()


def test_the_computer_answers_each_guess(open_page):
    page = open_page("/friends", **PHONE)
    page.get_by_role("radio", name="Duel the computer").check()
    page.get_by_role("radio", name=re.compile(r"Hard About 5\.1 guesses")).check()
    check_accessibility(page)
    submit(page, "Start")
    expect(entry(page)).to_be_focused()
    give_up(page)
    expect(headline(page)).to_have_text("Computer (hard) wins.")
    button(page, "Computer (hard)’s guesses").tap()
    assert cells(page, "Computer (hard)’s guesses")[-1][2] == "4"


def test_a_race_with_its_host_a_pupil_and_the_projector(host, open_page, server):
    teacher = host("Race")
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Projector view").click()
    projector = opened.value
    teacher.bring_to_front()  # a tab in the background draws rarely, and each click waits for it to draw
    pupil = open_page("/join", **PHONE)
    pupil.get_by_label("Room code").fill(projector.locator(".room-code").inner_text().lower())
    button(pupil, "Find the room").click()
    submit(pupil, "Join", "Pip")
    for number in range(12):
        Player(server).act(match_of(teacher), "seats", name=f"Racer {number}")
    guess(pupil, "1786", "2758")
    expect(rows(projector, "Players").first).to_have_text("1Pip2")
    assert not re.search("2758|1786", projector.locator("main").inner_text())
    for page in teacher, pupil, projector:
        check_accessibility(page)
    button(teacher, "Pip").click()
    expect(rows(teacher, "Their guesses")).to_have_count(2)
    teacher.get_by_label("Name", exact=True).fill("Philip")
    button(teacher, "Rename").click()
    button(teacher, "Racer 3").click()
    button(teacher, "Remove").click()
    button(teacher, "Yes, remove").click()
    expect(rows(projector, "Players")).to_have_count(12)
    button(teacher, "Hide the ranking").click()
    expect(rows(projector, "Players").first).to_have_text("Philip")
    button(teacher, "Lock the room").click()
    newcomer = open_page(teacher.url)
    expect(headline(newcomer)).to_contain_text("locked")
    button(teacher, "End the round").click()
    button(teacher, "Yes, end it").click()
    expect(headline(projector)).to_contain_text("The number was 2758.")
    expect(headline(newcomer)).to_contain_text("2758. The host has locked this room.")
    teacher.get_by_label("Who sets the next number").select_option("Philip")
    button(teacher, "Start the next round").click()
    submit(pupil, "Set the number", secret="9401")
    guess(teacher, "9401")
    expect(headline(teacher)).to_contain_text("place 1")


def test_on_a_shared_board_the_slower_guess_is_refused_and_stays_in_the_field(host, open_page, server):
    setter = host("All together")
    page, other = open_page(setter.url), Player(server)
    submit(page, "Join", "Pip")
    other.act(match_of(setter), "seats", name="Quick")
    page.route(
        "**/guesses", lambda route: (other.guess(match_of(setter), "1234"), route.continue_()), times=1
    )
    entry(page).fill("5678")
    entry(page).press("Enter")
    expect(page.get_by_text("Someone else guessed first")).to_be_visible()
    expect(entry(page)).to_have_value("5678")
    entry(page).press("Enter")
    expect(rows(setter, "Shared guesses")).to_have_count(2)
    assert [row[-1] for row in cells(setter, "Shared guesses")] == ["Quick", "Pip"]


def test_missed_moves_show_after_a_restart_and_a_seat_moves_once(host, open_page, own_server):
    ann, bob = host("Live duel", at=own_server.url), Player(own_server)
    bob.act(match_of(ann), "seats", name="Bob", secret="9401")
    guess(ann, "1234")
    own_server.stop()
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    own_server.start()
    Player(own_server, bob.token).guess(match_of(ann), "1786")
    expect(rows(ann, "Bob’s guesses")).to_have_count(1)
    button(ann, "Move to another device").click()
    link = ann.get_by_label("Private link", exact=True).input_value()
    phone, latecomer = open_page(link), open_page(link)
    button(phone, "Take my seat").click()
    expect(rows(phone)).to_have_count(1)
    expect(headline(ann)).to_have_text("Your seat has moved to another device.")
    button(latecomer, "Take my seat").click()
    expect(latecomer.get_by_text("has been used")).to_be_visible()
    phone.goto(f"{own_server.url}/friends")
    expect(phone.get_by_role("link", name="Duel with Bob")).to_be_visible()


def test_copying_works_without_the_clipboard_api(host):
    page = host("Live duel")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    button(page, "Copy").click()
    link = page.url
    page.get_by_role("link", name="bullcow", exact=True).click()
    entry(page).press("Control+v")
    expect(entry(page)).to_have_value(link)


def test_an_unknown_room_gets_a_plain_message(open_page):
    expect(open_page("/m/nothing").locator("main").get_by_role("alert")).to_contain_text("no such game")
