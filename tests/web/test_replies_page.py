"""A teacher reads her class's replies in a browser that never set the homework."""

from playwright.sync_api import expect

from bullcow import Clue, score
from bullcow.coach.reviews.judgement import judge
from bullcow.records.links.text import write_link
from tests.support.browser import USUAL_PHONE, button, cells, check_accessibility, rows
from tests.support.replies import RULES, SECRETS, TASK, chat, class_replies, expected_totals


def expected_slips(reply):
    boards = zip(SECRETS, reply.attempts, strict=False)
    games = ([Clue(guess, score(secret, guess)) for guess in each.guesses] for secret, each in boards)
    return sum(judged.kind == "slip" for clues in games for judged in judge(RULES, clues))


def test_from_a_pasted_chat_to_the_projector(open_page, server):
    ana, *_, cut = sent = class_replies(5)
    page = open_page(f"/#{write_link(ana)}", **USUAL_PHONE)
    expect(page.locator("main")).to_contain_text("This is Ana K.’s reply")
    page.goto(f"{server.url}/homework")
    page.get_by_label("Replies", exact=True).fill(chat(sent))
    button(page, "Read the replies").click()
    report = page.get_by_role("group", name="What was read")
    for told in "4 replies added", cut.name, "kept under Week 2":
        expect(report).to_contain_text(told)
    expect(page.get_by_role("link", name="Practise it:")).to_be_visible()
    check_accessibility(page)

    # She collects this homework now, so opening a reply adds it.
    page.goto(f"{server.url}/#{write_link(cut)}")
    expect(rows(page, "The class")).to_have_count(5)
    table = {name: figures for name, *figures in cells(page, "The class")}
    for each in sent:
        solved, guesses, _ = expected_totals(each)
        assert table[each.name][:3] == [f"{solved} of 10", str(guesses), str(expected_slips(each))]
    expect(page.get_by_label("Link to send").first).to_have_value(f"{server.url}/#{write_link(TASK)}")
    with page.expect_download() as download:
        button(page, "Download as CSV").click()
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 1 + 5 * 10

    page.locator("summary", has_text="1. Number").click()
    page.get_by_role("link", name="Ana K.", exact=True).click()
    expect(page.locator(".review-outcome")).to_contain_text("This is Ana K.’s board")
    page.get_by_role("link", name="Project").click()
    expect(page.locator(".slide")).to_contain_text(f"Guess 1 was {ana.attempts[0].guesses[0]}.")
    expect(page.locator("main")).not_to_contain_text("Ana")
    button(page, "Next").click()
    button(page, "Show the name").click()
    expect(page.locator(".projection")).to_contain_text("Ana K.’s board")
    expect(page.locator(".slide")).to_contain_text("2 of ")
    button(page, "Take it down").click()
    page.get_by_role("link", name="← Back to the results").click()

    button(page, "Delete this homework").click()
    button(page, "Yes, delete it").click()
    expect(page.get_by_role("link", name="Week 2")).to_be_visible()
    expect(page.get_by_role("link", name="Week 3")).to_have_count(0)
