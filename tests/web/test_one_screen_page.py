"""The solo board on a phone. Rooms, puzzles and the daily number check their own boards."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    USUAL_PHONE,
    WITH_MOTION,
    button,
    check_accessibility,
    check_in_view,
    entry,
    guess,
    open_options,
    rows,
    wait_for_game,
)

FOUR_DIGITS = ["1234", "5678", "9012", "3456", "7890", "1357", "2468"]
TEN_DIGITS = ["1" + "".join(rest) for rest in itertools.islice(itertools.permutations("023456789"), 12)]


def play_in_view(page, codes):
    """The labels differ by language, so this types on the keypad."""
    body = page.locator(".rows tbody tr")
    for code in codes:
        before = body.count()
        page.keyboard.press(code[0])  # It brings the focus, and the rest is quicker at once.
        page.keyboard.insert_text(code[1:])
        page.locator(".keypad .send").tap()
        expect(body).to_have_count(before + 1)
        check_in_view(page)


def test_seven_rows_the_entry_and_the_keypad_are_in_sight_together(play):
    page = play(**USUAL_PHONE, **WITH_MOTION)
    keypad = page.get_by_role("group", name="Keypad")
    place = keypad.bounding_box()
    play_in_view(page, FOUR_DIGITS)
    for row in rows(page).all():
        expect(row).to_be_in_viewport(ratio=0.99)
    assert keypad.bounding_box() == place
    expect(page.get_by_role("combobox")).to_have_count(0)


@pytest.mark.parametrize("phone", [USUAL_PHONE, PHONE, PHONE_ON_ITS_SIDE], ids=["usual", "small", "side"])
def test_the_newest_row_stays_in_view_through_new_and_resumed_games(play, phone):
    page = play("9876543210", locale="ru", **phone)
    play_in_view(page, TEN_DIGITS)
    page.locator(".rows").evaluate("rows => rows.scrollBy(0, -1000)")
    play_in_view(page, ["2013456789"])
    check_accessibility(page)

    open_options(page)
    page.locator(".chooser button").tap()
    page.locator("dialog .primary").tap()
    expect(page.locator(".rows tbody tr")).to_have_count(0)
    play_in_view(page, TEN_DIGITS[:2])

    open_options(page)
    page.locator(".later .list button").tap()
    expect(page.locator(".rows tbody tr")).to_have_count(13)
    check_in_view(page)
    play_in_view(page, ["3012456789"])

    page.locator(".actions button").last.tap()
    page.locator("dialog .primary").tap()
    expect(page.locator(".ending .primary")).to_be_in_viewport(ratio=0.99)
    check_in_view(page)
    page.locator(".ending .primary").tap()
    expect(page.locator(".rows tbody tr")).to_have_count(0)
    play_in_view(page, TEN_DIGITS[:2])


def test_notes_are_made_on_the_keypad_and_the_grid_takes_its_place(play):
    page = play(**PHONE)
    keypad = page.get_by_role("group", name="Keypad")
    guess(page, "1234")
    button(page, "Notes").tap()
    for name in "Digit 2: not marked", "Digit 1: not marked", "Digit 1: in":
        button(keypad, name).tap()
    expect(entry(page)).to_have_value("")
    check_accessibility(page)
    button(page, "Notes").tap()
    expect(button(keypad, "1")).to_have_class("out")
    expect(button(keypad, "2")).to_have_class("in")
    button(keypad, "2").tap()
    expect(entry(page)).to_have_value("2")

    button(page, "Grid").tap()
    expect(keypad).to_be_hidden()
    expect(button(page, "Digit 1: out")).to_be_visible()
    button(page, "Cross out 2 in position 2").tap()
    check_in_view(page)
    entry(page).tap()
    expect(keypad).to_be_visible()


def test_the_keypad_starts_afresh_after_a_refused_guess_of_full_length(play):
    page = play(**PHONE)
    keypad = page.get_by_role("group", name="Keypad")
    for refused, then in ("112", "1124"), ("", "4"):
        page.keyboard.type(f"{refused}\n")
        expect(entry(page)).to_have_attribute("aria-invalid", "true")
        button(keypad, "4").tap()
        expect(entry(page)).to_have_value(then)


def test_deranged_has_its_grid_and_its_keys_together(play):
    page = play("2413", "deranged", **USUAL_PHONE)
    play_in_view(page, ["1234", "2143"])
    button(page, "Cross out 1 in position 1").tap()
    play_in_view(page, ["3412"])
    expect(button(page, "Cross out 4 in position 4")).to_be_in_viewport(ratio=0.99)


def test_digits_typed_just_after_new_game_are_kept(play):
    page = play()
    guess(page, "2758")
    held = []
    page.route("**/api/v1/matches", lambda route: held.append(route), times=1)
    button(page, "New game").click()
    page.keyboard.type("123")
    expect(entry(page)).to_have_value("123")
    held[0].continue_()
    wait_for_game(page)
    expect(entry(page)).to_have_value("123")
    page.reload()
    expect(entry(page)).to_have_value("123")
