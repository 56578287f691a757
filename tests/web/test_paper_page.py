from playwright.sync_api import expect

from bullcow.records import read_record
from tests.records.test_boards import CHAT
from tests.support.browser import PHONE, button, check_accessibility, check_large_text
from tests.terminal.test_paper import BARE_SECRET


def check(page, text):
    page.get_by_label("The game").fill(text)
    button(page, "Check").click()


def test_a_doubt_is_asked_and_the_other_reading_is_one_press_away(open_page):
    page = open_page("/paper", **PHONE)
    check(page, "1234 1B\n5678 2B")
    expect(page.get_by_role("heading", name="Is this what it says?")).to_be_focused()
    expect(page.get_by_label("Bulls, row 2")).to_have_value("2")
    button(page, "Read it another way").click()
    expect(page.get_by_label("Cows, row 2")).to_have_value("2")
    button(page, "Check the table").click()
    expect(page.get_by_role("heading", name="The scores agree")).to_be_focused()
    expect(page.get_by_text("numbers fit every score.")).to_be_in_viewport(ratio=1)
    page.get_by_text("Hints:").click()
    page.get_by_text("Review", exact=True).click()
    expect(page.locator(".verdicts")).to_contain_text("0 bulls, 2 cows")
    check_accessibility(page)
    check_large_text(page)
    for vocabulary in "Bulls / Cows", "Digits / Order":
        page.get_by_label("Scores as").select_option(vocabulary)
        # The example in the empty field is a game that the checker can read.
        example = page.get_by_label("The game").get_attribute("placeholder")
        assert [str(clue.score) for clue in read_record(example).clues] == ["0B 1C", "1B 0C"]
    expect(page.get_by_label("Digits, row 2")).to_have_value("2")


def test_a_verdict_says_what_was_checked_and_goes_when_that_changes(open_page):
    page = open_page("/paper")
    check(page, CHAT)
    expect(page.get_by_text("Ann won, in 3 guesses.")).to_be_visible()
    expect(page.get_by_text("Checked: the text in the box.")).to_be_visible()
    game = "Secret: 3760\n1234 Digits 1, Order 0\n7039 Digits 1, Order 3".encode("utf-16")
    page.get_by_label("Or a file").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": game}
    )
    expect(page.get_by_text("Ann won")).to_be_hidden()
    button(page, "Check").click()
    expect(page.get_by_text("Checked: the file a.txt.")).to_be_visible()
    finding = page.get_by_text("Row 2 is scored wrongly")
    expect(finding).to_contain_text("says Digits 1, Order 3. Against 3760, 7039 earns Digits 3, Order 0.")
    expect(page.locator(".highlighted input").first).to_have_value("7039")
    expect(page.get_by_label("Scores as")).to_be_disabled()
    page.get_by_label("Digits, row 2").fill("3")
    expect(finding).to_be_hidden()
    page.get_by_label("Order, row 2").fill("0")
    button(page, "Check the table").click()
    expect(page.get_by_text("Every score is right for the secret 3760.")).to_be_visible()


def test_a_game_is_entered_with_digits_alone_and_outlasts_a_reload(open_page):
    page = open_page("/paper", **PHONE)
    button(page, "Enter a board by keypad").click()
    page.keyboard.type("123401" + "567812" + "39010")
    button(page, "Check the table").click()
    expect(page.get_by_text("Row 3 needs a number under “Cows”.")).to_be_visible()
    page.keyboard.type("0")
    stored = page.evaluate("JSON.parse(localStorage.getItem('bullcow:paper-table'))")
    rows = [["1234", "0", "1"], ["5678", "1", "2"], ["3901", "0", "0"]]
    assert stored == {"vocabulary": "bulls-cows", "boards": [{"player": None, "rows": rows, "secret": ""}]}
    page.reload()
    button(page, "Check the table").click()
    expect(page.get_by_role("heading", name="The scores agree")).to_be_focused()
    page.get_by_label("Guess, row 2").fill("567")
    button(page, "Check the table").click()
    expect(page.get_by_text('Row 2: "567" cannot be played.')).to_be_visible()


def test_a_typed_table_is_erased_only_with_consent_and_another_game_can_start(open_page):
    page = open_page("/paper", **PHONE)
    check(page, "1234 0B 1C\n5678 1B 2C")
    guess = page.get_by_label("Guess, row 1")
    guess.fill("4321")
    button(page, "Check").click()
    button(page, "Keep the table").click()
    expect(guess).to_have_value("4321")
    button(page, "Check").click()
    button(page, "Read the text").click()
    expect(guess).to_have_value("1234")

    guess.fill("4321")
    check(page, "")
    expect(page.get_by_text("Checked: the table.")).to_be_visible()
    page.get_by_label("The game").fill("1234 0B 1C")
    button(page, "Start another game").click()
    page.get_by_role("dialog").get_by_role("button", name="Start another game").click()
    expect(guess).to_be_hidden()
    page.reload()
    expect(page.get_by_label("The game")).to_have_value("")
    button(page, "Enter a board by keypad").click()
    expect(guess).to_have_value("")


def test_the_verdict_follows_the_answer_to_a_doubt_which_outlasts_a_reload_and_can_be_changed(open_page):
    page = open_page("/paper", **PHONE)
    check(page, BARE_SECRET)
    doubt = page.get_by_role("group", name="Line 5 Ben: 3760")
    expect(doubt).to_be_in_viewport(ratio=1)
    button(page, "Check the table").click()
    expect(doubt).to_contain_text("Settle this line first.")
    check_accessibility(page)
    button(page, "The secret").click()
    expect(page.get_by_text("Row 2 is scored wrongly")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_role("heading", name="Something is off")).to_be_focused()
    expect(button(page, "The secret")).to_have_attribute("aria-pressed", "true")
    button(page, "Just talk").click()
    expect(page.get_by_role("heading", name="The scores agree")).to_be_focused()


def test_lines_that_cannot_be_read_are_filled_in_or_left_out(open_page):
    page = open_page("/paper", **PHONE)
    check(page, "Secret: 3760\n1234 0B 1C\n7039 1X 3Q\n567 1B 1C\n5678 0B 2C")
    expect(page.get_by_label("Guess, row 2")).to_have_value("7039")
    page.get_by_label("Bulls, row 2").tap()
    page.keyboard.type("13")
    page.reload()
    page.get_by_role("group", name="567 1B 1C").get_by_role("button", name="Leave it out").click()
    expect(page.get_by_text("Row 2 is scored wrongly")).to_contain_text("it says 1 bull, 3 cows.")
    button(page, "Put it back").click()
    expect(page.get_by_label("Guess, row 3")).to_have_value("567")
    expect(page.get_by_text("Row 2 is scored wrongly")).to_be_hidden()

    check(page, "1234 foo\n5678 bar")
    button(page, "Read the text").click()
    expect(page.get_by_label("Guess, row 2")).to_have_value("5678")
    page.get_by_label("Bulls, row 2").tap()
    page.keyboard.type("12")
    button(page, "Leave it out").first.click()
    expect(page.get_by_role("heading", name="The scores agree")).to_be_focused()
