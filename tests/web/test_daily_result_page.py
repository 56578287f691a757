"""The daily number on a phone: its offer, its result, and sharing it."""

from datetime import date

from playwright.sync_api import expect

from bullcow.coach.reviews.par import solver_guesses
from bullcow.core.drawing import derive
from bullcow.service.play import daily
from tests.support.browser import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    USUAL_PHONE,
    WITH_MOTION,
    button,
    check_accessibility,
    check_in_view,
    check_large_text,
    give_up,
    guess,
    open_options,
    rows,
)

SECRET = derive(daily.RULES, daily.seed_of(date(2027, 3, 13)))
IS_WHOLE = "panel => panel.scrollHeight <= panel.clientHeight"


def test_the_ritual_from_the_offer_to_sharing(open_page, server):
    page = open_page("/healthz", timezone_id="America/New_York", **USUAL_PHONE, **WITH_MOTION)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time("2027-03-13T19:19:00Z")
    held = []
    page.route("**/par?*", lambda route: held.append(route))
    page.goto(server.url)
    offer = page.get_by_role("link", name="Play today’s number")
    offer.tap()
    expect(button(page, "Daily · 13 Mar")).to_be_visible()
    guess(page, "2356")
    assert not held
    with page.expect_request("**/par?*"):
        guess(page, SECRET)

    # The result does not wait for the solver, and par moves nothing when it comes.
    result, share = page.locator(".day-result"), button(page, "Share")
    expect(result).to_be_focused()
    expect(result).to_contain_text("Next number in 9 h 41 min")
    before = result.bounding_box()
    held[0].continue_()
    page.unroute_all()
    par = solver_guesses(daily.RULES, SECRET)
    figures = ["2 Guesses", f"{par} Par (the solver)", "1 Day streak", "Every guess fitted"]
    expect(result.get_by_role("listitem")).to_have_text(figures)
    assert result.bounding_box() == before
    check_accessibility(page)
    check_large_text(page)
    for phone in PHONE, PHONE_ON_ITS_SIDE, USUAL_PHONE:
        page.set_viewport_size(phone["viewport"])
        check_in_view(page)
        assert result.evaluate(IS_WHOLE), phone

    text = "\n".join(["bullcow 2027-03-13: solved in 2 guesses", "⚪\ufe0f" * 4, "🟢" * 4])
    share.tap()
    expect(page.locator(".copied")).to_have_text("Copied. Paste it into a message.")
    assert page.evaluate("navigator.clipboard.readText()") == text
    page.evaluate("() => { navigator.share = async (data) => { window.sent = data; }; }")
    share.dispatch_event("click")
    assert page.evaluate("sent") == {"text": text}

    page.get_by_role("link", name="12 March 2027").tap()
    expect(page.get_by_text("Practice: not counted.")).to_be_visible()
    guess(page, "2356")
    page.get_by_role("link", name="Go to today").tap()
    expect(page.get_by_role("heading", name="Digitally correct!")).to_be_visible()
    open_options(page)
    page.get_by_role("link", name="12 March 2027", exact=True).tap()
    expect(rows(page)).to_have_count(1)
    give_up(page)
    expect(page.get_by_role("link", name="12 March 2027 · You gave up")).to_be_visible()
    expect(result.locator("[aria-busy]")).to_have_count(0)
    expect(page.get_by_text("Every guess fitted")).to_be_hidden()

    page.get_by_role("link", name="bullcow").tap()
    expect(page.get_by_role("heading", name="Bulls and Cows")).to_be_attached()
    expect(offer).to_have_count(0)
    page.clock.set_fixed_time("2027-03-14T05:00:00Z")
    page.reload()
    expect(offer).to_be_visible()
