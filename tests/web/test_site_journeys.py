"""Journeys on the static site, with the network off after one visit. Each page has its own tests on a server.

Python starts slowly in a page, so all of them share one tab, and each builds on the one before.
"""

import re
from datetime import date

from playwright.sync_api import expect

from bullcow import score
from bullcow.core.drawing import derive
from bullcow.service.play import daily
from tests.support.browser import (
    button,
    cells,
    check_accessibility,
    entry,
    give_up,
    guess,
    open_options,
    rows,
    wait_for_game,
)
from tests.support.site_browser import SERVER_NOTE, wait_until_offline_works

PUZZLE = "/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4"


def test_everything_that_needs_no_second_device(site, open_site):
    workers = []

    def count_workers(context):
        context.on("page", lambda page: page.on("worker", lambda worker: workers.append(worker)))

    page = open_site(prepare=count_workers)
    base = f"{site.url}#"  # It comes before the address of a place.
    wait_until_offline_works(page)
    site.stop()
    page.context.set_offline(True)
    play_alone_with_a_hint_and_review(page)
    play_by_other_rules(page)
    solve_a_past_daily_number(page, base)
    answer_a_drill(page)
    solve_a_linked_puzzle_and_go_back(page, base)
    make_a_worksheet(page, base)
    have_a_number_guessed(page)
    check_a_file_from_windows(page)
    duel_the_computer_twice(page)
    duel_on_one_device(page)
    look_through_the_history(page)
    for place in "/friends", "/join", "/devices":
        page.goto(base + place)
        expect(page.get_by_text(SERVER_NOTE)).to_have_count(1)
    assert len(workers) == 2  # One is for play, and one for the coach.
    return_in_another_language(page, base)


def go(page, place):
    page.get_by_text("More", exact=True).click()
    page.locator(".menu").get_by_role("link", name=place).click()


def headline(page):
    return page.locator(".headline")


def fitting_number(page):
    clues = [row[1:4] for row in cells(page)]
    for number in map(str, range(1023, 9877)):
        if len(set(number)) == 4 and all(
            str(score(number, code)) == f"{bulls}B {cows}C" for code, bulls, cows in clues
        ):
            return number
    raise AssertionError(f"No number fits {clues}")


def play_alone_with_a_hint_and_review(page):
    wait_for_game(page)
    open_options(page)
    page.get_by_label("Scores as").select_option("Bulls / Cows")
    button(page, "Done").click()
    guess(page, "1786")
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text(re.compile("row 1|good guess", re.I))
    button(page, "What is left?").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("numbers left")
    while cells(page)[-1][2] != "4":
        guess(page, fitting_number(page))
    expect(page.locator(".ending")).to_contain_text("with hints")
    expect(page.locator(".comparison")).to_contain_text("not in your average")
    page.get_by_role("link", name="Review this game").click()
    expect(page.locator(".verdicts")).to_contain_text("Numbers left: 4,536 →")
    page.go_back()
    expect(page.get_by_role("heading", name="Digitally correct!")).to_be_visible()


def play_by_other_rules(page):
    open_options(page)
    page.get_by_label("Game", exact=True).select_option("Big pegs (1–8)")
    button(page, "Done").click()
    expect(page.get_by_text("5 digits from 1 to 8; a digit may repeat.", exact=True)).to_be_visible()
    guess(page, "11223")


def solve_a_past_daily_number(page, base):
    go(page, "Daily number")
    open_options(page)
    page.get_by_label("Practise on").fill("2024-02-29")
    button(page, "Go").click()
    expect(page).to_have_url(f"{base}/daily?date=2024-02-29")
    expect(page.get_by_role("heading", level=1)).to_contain_text("2024")
    number = derive(daily.RULES, daily.seed_of(date(2024, 2, 29)))
    guess(page, number)
    expect(page.locator(".day-figures")).to_contain_text(re.compile(r"1 Guess\d Par"))


def answer_a_drill(page):
    go(page, "Learn")
    page.get_by_role("link", name="All or nothing").click()
    expect(page.locator(".question").first).to_be_visible()
    for question in page.locator(".question").all():
        for answer in question.get_by_role("button").all():
            answer.click()
            if not page.get_by_text("Not quite.").count():
                break
    expect(button(page, "Another drill")).to_be_visible()
    page.go_back()
    page.get_by_role("main").get_by_role("link", name="Practice").first.click()
    page.locator(".question button").first.click()
    button(page, "Next").click()
    expect(page.get_by_role("img", name="1 of 5")).to_be_visible()


def solve_a_linked_puzzle_and_go_back(page, base):
    page.goto(base + PUZZLE)
    for answer, said in ("1234", "That breaks row 3"), ("1324", "You found 1324."):
        page.get_by_label("Your answer").fill(answer)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text(said)
    button(page, "New puzzle").click()
    expect(page).not_to_have_url(base + PUZZLE)
    for press in "Hint", "What follows?", "Show the solution":
        button(page, press).click()
    expect(page.get_by_role("heading", name="The answer is")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Link to this puzzle")).to_have_value(base + PUZZLE)


def make_a_worksheet(page, base):
    page.goto(f"{base}/worksheet?name=conventional&digits=3&count=2&seed=tea&parts=puzzles")
    expect(page.get_by_role("table", name=re.compile("^Puzzle"))).to_have_count(2)
    page.get_by_label("Answer key").check()
    answer = re.findall(r"\d{3}", page.locator(".answer-key p").inner_text())[0]
    button(page, "Set as homework").click()
    link = page.get_by_label("Link to send").input_value()
    assert link.startswith(f"{base}/")
    page.get_by_role("link", name="Try it yourself").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="1. Puzzle").click()
    page.get_by_label("Your answer").fill(answer)
    page.keyboard.press("Enter")
    expect(page.locator("main").get_by_text("Digitally correct!")).to_be_visible()


def have_a_number_guessed(page):
    go(page, "I guess your number")
    for turn in range(1, 9):
        expect(page.get_by_role("radio").first).to_be_focused()
        earned = score("1253", page.locator(".score-form .code").inner_text())
        page.keyboard.type(f"{earned.bulls}{earned.cows}\n")
        expect(rows(page)).to_have_count(turn)
        if earned.bulls == 4:
            break
    expect(page.locator("main").get_by_text("Your number is 1253")).to_be_visible()


def check_a_file_from_windows(page):
    go(page, "Check a paper game")
    game = "Загадано: 3760\n1234 0 быков, 1 корова\n7039 1 бык, 2 коровы\n3760 4 быка, 0 коров\n"
    page.get_by_label("Or a file").set_input_files(
        {"name": "игра.txt", "mimeType": "text/plain", "buffer": game.encode("cp1251")}
    )
    button(page, "Check").click()
    expect(page.get_by_text("Row 2 is scored wrongly")).to_contain_text("Against 3760, 7039 earns")
    page.get_by_label("The game").fill("Ana: 1234\nBen: 0B 1C\nAna: 7039\nBen: 1B 3C\nBen: 3760")
    button(page, "Check").click()
    button(page, "The secret").click()
    expect(page.get_by_text("Row 2 is scored wrongly")).to_be_visible()


def duel_the_computer_twice(page):
    go(page, "Play with others")
    page.get_by_role("radio", name="Duel the computer").check()
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name=re.compile("^Hard")).check()
    button(page, "Start").click()
    guess(page, "1234")
    expect(page.locator(".standing")).to_contain_text("Computer (hard): 1 guess")
    give_up(page)
    expect(headline(page)).to_have_text("Computer (hard) wins.")
    assert page.locator(".rival .winning").count() == 1
    button(page, "Rematch").click()
    expect(rows(page)).to_have_count(0)
    guess(page, "5678")
    expect(page.locator(".standing")).to_contain_text("Computer (hard): 1 guess")


def duel_on_one_device(page):
    def sit_down(name, secret, action):
        page.get_by_label("Your name").fill(name)
        page.get_by_label("Your secret number").fill(secret)
        button(page, action).click()

    go(page, "Play with others")
    page.get_by_role("radio", name="Duel on this device").check()
    sit_down("Ann", "2758", "Start")
    button(page, "I am the second player").click()
    sit_down("Bob", "9401", "Join the duel")
    button(page, "Hand over to Ann").click()
    guess(page, "1234")
    button(page, "Hand over to Bob").click()
    expect(entry(page)).to_be_focused()
    assert not re.search("2758|9401", page.locator("main").inner_html())
    guess(page, "2758")
    expect(headline(page)).to_contain_text("Bob wins.")


def look_through_the_history(page):
    go(page, "History")
    expect(page.get_by_text("Practice for 29 February 2024")).to_be_visible()
    expect(page.get_by_text("Reviewing…")).to_have_count(0)
    check_accessibility(page)
    page.get_by_role("link", name="Solved in 1").last.click()
    expect(page.locator(".verdicts")).to_contain_text("Numbers left: 4,536 →")


def return_in_another_language(page, base):
    """Choosing a language loads the document again."""
    page.goto(f"{base}/")
    page.locator("#languages summary").click()
    button(page, "Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator(".guess-table tbody tr")).to_contain_text(["11223"])
    page.locator("input[inputmode]").first.fill("11223")
    page.keyboard.press("Enter")
    expect(page.locator(".problem:not(:empty)")).to_contain_text(re.compile("[а-я]"))
    page.goto(f"{base}/learn")
    expect(page.locator(".lessons a").first).to_contain_text(re.compile("[а-я]"))
