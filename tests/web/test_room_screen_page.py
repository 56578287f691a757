"""A room's board on a phone: what stays in view while other people move."""

import re

import pytest
from playwright.sync_api import expect

from bullcow.language import choose_language
from tests.support.browser import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    USUAL_PHONE,
    button,
    cells,
    check_accessibility,
    check_in_view,
    entry,
    guess,
    open_options,
    rows,
)
from tests.support.secrets import secret_of
from tests.support.server import Player

MISSES = ["1234", "5678", "9012", "3456", "7890", "1357", "2468", "1470", "2581"]
TEN_DIGITS = [f"12345{middle}{end}" for middle in ("67", "76") for end in ("890", "809", "980", "908", "089")]


def places(page):
    parts = page.locator(".rows, .entry input, .keypad, .others")
    return parts.evaluate_all("parts => parts.map(part => part.getBoundingClientRect().toJSON())")


def open_with_player(open_page, server, **options):
    """A browser, and its player, for whom the test can make moves before the room is opened."""
    page = open_page("/static/icon.svg", **options)
    page.evaluate("fetch('/api/v1/players', { method: 'POST' })")
    return page, Player(server, page.context.cookies()[0]["value"])


@pytest.mark.parametrize(
    ("phone", "tag", "numbers"),
    [(USUAL_PHONE, "en", MISSES), (PHONE, "ru", TEN_DIGITS), (PHONE_ON_ITS_SIDE, "es", MISSES)],
    ids=["375x667", "320x568", "568x320"],
)
def test_a_rivals_moves_shift_nothing_and_the_result_is_in_sight(open_page, server, phone, tag, numbers):
    say = choose_language([tag]).catalogue.gettext
    *misses, anns, bobs = numbers
    (page, ann), bob = open_with_player(open_page, server, locale=tag, **phone), Player(server)
    match = ann.start("duel", digits=len(anns), name="Ann", secret=anns, turns=True)
    bob.act(match, "seats", name="Bob", secret=bobs)
    for miss in misses[:-1]:
        ann.guess(match, miss)
        bob.guess(match, miss)
    ann.guess(match, misses[-1])
    page.goto(f"{server.url}/m/{match['id']}")
    own, theirs = page.locator(".rows tbody tr"), page.locator(".rival tbody tr")
    expect(own).to_have_count(len(misses))
    if phone is USUAL_PHONE:
        expect(own.first).to_be_in_viewport(ratio=1)
    page.locator(".opener").tap()
    before = places(page)
    bob.guess(match, misses[-1])
    expect(page.locator(".standing")).to_contain_text(f"Bob: {len(misses)} ")
    expect(theirs.last).to_be_in_viewport(ratio=0.9)
    assert places(page) == before
    check_in_view(page)
    check_accessibility(page)

    page.locator(".opener").tap()
    page.keyboard.type(f"21{misses[0][2:]}\n")
    expect(own).to_have_count(len(misses) + 1)
    before = places(page)
    bob.guess(match, anns)
    expect(page.locator(".headline")).to_contain_text(say("You can still finish your board."))
    assert places(page) == before
    button(page, say("Result")).tap()
    # A player may scroll to reach the button, and the panel must not come back scrolled.
    page.locator(".result.panel").evaluate("panel => panel.scrollTo(0, panel.scrollHeight)")
    button(page, say("Finish my board")).tap()
    page.keyboard.type(f"{bobs}\n")
    expect(page.locator(".ending")).to_be_visible()
    for part in page.locator(".outcome"), button(page, say("Rematch")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator(".outcome p")).to_have_text(re.compile(r"Ann 0 . 1 Bob"))
    check_in_view(page)
    check_accessibility(page)

    button(page, say("Rematch")).tap()
    bob.act(match, "rematch", secret=bobs)
    expect(own).to_have_count(0)
    bob.guess(match, misses[0])
    expect(page.locator(".headline")).to_have_text(say("It is your turn."))
    page.keyboard.type(f"{misses[0]}\n")
    expect(own).to_have_count(1)
    expect(page.locator(".keypad")).to_be_visible()
    check_in_view(page)


def test_a_playing_host_runs_a_race_from_a_phone(open_page, server):
    (page, ann), bob = open_with_player(open_page, server, **PHONE), Player(server)
    match = ann.start("race", name="Ann")
    bob.act(match, "seats", name="Bob")
    secret = secret_of(server, match["id"])
    ann.guess(match, *(miss for miss in MISSES if miss != secret))
    page.goto(f"{server.url}/m/{match['id']}")
    expect(entry(page)).to_be_focused()
    before = places(page)
    bob.guess(match, secret)
    expect(page.locator(".standing")).to_have_text("Solved: 1 of 2 · best: 1 guess")
    assert places(page) == before
    button(page, "Players").tap()
    assert cells(page, "Players")[0] == ["1", "Bob", "1"]
    check_accessibility(page)
    for label in "Bob", "Close", "Host", "Lock the room", "Host":
        button(page, label).tap()
    open_options(page)
    expect(page.get_by_role("link", name="Projector view")).to_be_in_viewport()
    button(page, "Done").tap()
    guess(page, secret)
    expect(page.locator(".ending")).to_be_visible()
    for label in "Host", "End the round", "Yes, end it":
        button(page, label).tap()
    expect(page.locator(".outcome")).to_have_text("Bob wins.Your place: 2 of 2")
    expect(button(page, "Next round")).to_be_in_viewport(ratio=1)
    check_in_view(page)
    check_accessibility(page)
    for label in "Next round", "Start the next round":
        button(page, label).tap()
    expect(rows(page)).to_have_count(0)
    guess(page, "1023")
    check_in_view(page)
