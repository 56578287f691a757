"""Playing by link on the page."""

from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    button,
    check_accessibility,
    check_in_view,
    entry,
    guess,
    rows,
)


def link_on(page):
    return page.get_by_label("Link to send", exact=True).input_value()


def set_number(page, name, number):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your number").fill(number)
    button(page, "Make the link").click()
    expect(page.get_by_label("Your number")).to_have_count(0)
    return link_on(page)


def after_hash(link):
    return link[link.index("#") :]


def test_a_duel_with_a_rematch_between_the_site_and_a_server(open_page, open_site):
    """Each link opens in a fresh browser. Bob is on the site, whose Python is slow to start."""
    ann = open_page("/friends", **PHONE)
    ann.get_by_role("link", name="Challenge a friend").click()
    challenge = set_number(ann, "<b>Ann", "2758")
    ann.reload()
    expect(ann.get_by_text("This is your own link.")).to_be_visible()
    ann.go_back()
    expect(ann.get_by_role("link", name="Your challenge")).to_be_visible()
    button(ann, "Delete").click()
    button(ann, "Yes, delete it").click()
    expect(ann.get_by_role("link", name="Your challenge")).to_have_count(0)

    bob = open_site(after_hash(challenge), service_workers="block")  # Saving the offline copy takes time.
    expect(bob.get_by_text("<b>Ann has set a number.")).to_be_visible()
    expect(button(bob, "Hint")).to_be_hidden()
    guess(bob, "1234", "2758")
    reply = set_number(bob, "Bob", "9061")

    ann = open_page(f"/daily{after_hash(reply)}).", **PHONE)
    expect(ann.get_by_text("Bob found yours in 2 guesses.")).to_be_visible()
    guess(ann, "1234", "5678")
    check_in_view(ann)
    guess(ann, "9061")
    expect(ann.get_by_role("heading", name="Bob wins.")).to_be_visible()
    expect(rows(ann, "Bob")).to_have_count(2)
    check_accessibility(ann)
    rematch = set_number(ann, "Ann", "4321")

    bob = open_site(after_hash(rematch), service_workers="block")
    button(bob, "I am Bob").click()
    expect(bob.get_by_role("heading", name="You win!")).to_be_visible()
    bob.get_by_role("link", name="Play the rematch").click()
    guess(bob, "1234", "4321")
    reply = set_number(bob, "Bob", "1357")

    ann = open_page(f"/{after_hash(reply)}")
    guess(ann, "1357")
    expect(ann.get_by_text("Ann 1 : 1 Bob")).to_be_visible()

    result = link_on(ann)
    ann = open_page(result, **PHONE)
    expect(ann.get_by_role("heading", name="Ann wins.")).to_be_visible()
    check_accessibility(ann)
    button(ann, "I am Ann").click()
    expect(ann.get_by_role("heading", name="You win!")).to_be_visible()

    bob = open_page(result)
    button(bob, "I am Bob").click()
    expect(bob.get_by_text("The result comes from Ann.")).to_be_visible()
    expect(bob.get_by_role("heading", name="Ann wins.")).to_be_visible()
    bob.get_by_role("link", name="Review this game").click()
    expect(bob.get_by_text("You found 4321 in 2 guesses.")).to_be_visible()
    bob.get_by_role("link", name="Back to the game").click()
    expect(bob.get_by_text("Bob 1 : 1 Ann")).to_be_visible()


def test_a_won_number_reaches_a_friend_even_after_being_cut_short(play, open_page):
    ann = play("2758")
    guess(ann, "1234", "2758")
    ann.get_by_role("link", name="Send this number").click()
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Make the link").click()
    link = link_on(ann)

    bob = open_page(link[:-3], **PHONE)
    expect(bob.get_by_text("cut short or altered")).to_be_visible()
    bob.get_by_label("Paste a link").fill(f"Try this: {link[:-9]}\n{link[-9:]}.")
    button(bob, "Open the link").click()
    expect(bob.get_by_text("Ann found it in 2 guesses.")).to_be_visible()
    guess(bob, "2758")
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Make the link").click()

    ann.goto(link_on(bob))
    expect(ann.get_by_role("heading", name="Bob wins.")).to_be_visible()
    expect(entry(ann)).to_have_count(0)
