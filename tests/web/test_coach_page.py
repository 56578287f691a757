import pytest
from playwright.sync_api import expect

from bullcow import Rules
from bullcow.coach.reviews.par import solver_guesses
from bullcow.core.drawing import derive
from tests.support.browser import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    WITH_MOTION,
    button,
    check_accessibility,
    check_in_view,
    entry,
    give_up,
    guess,
    rows,
)
from tests.support.server import Player


def test_hints_in_steps_and_then_the_review(play):
    page = play(**PHONE)
    guess(page, "1786", "1346")
    coach = page.get_by_role("region", name="Coach")
    button(page, "Hint").click()
    expect(coach).to_contain_text("Look at row 2.")
    expect(page.locator(".highlighted")).to_contain_text("1346")
    for press, see in (
        ("What follows?", "are out."),
        ("Why?", "no right digit"),
        ("A good guess", "Start from what you know. 1, 3, 4 and 6 are out."),
        ("And then?", "Row 1 (1786) has 2 right digits. That leaves no choice: believe 7 and 8."),
        ("Skip to the guess", "A good guess is 8725."),
    ):
        button(page, press).click()
        expect(coach).to_contain_text(see)
    button(page, "Use 8725").dblclick()
    expect(entry(page)).to_have_value("8725")
    button(page, "Hint").click()
    button(page, "Another hint").click()
    expect(coach).to_contain_text("Look at row 1. Use step 1.")
    button(page, "What is left?").click()
    expect(coach).to_contain_text("numbers left")
    check_accessibility(page)
    button(page, "Keypad").click()
    entry(page).fill("1234")
    button(page, "Hint").click()
    expect(coach).to_contain_text("numbers left")
    button(page, "Check my guess").click()
    expect(coach).to_contain_text("row 1 (1786) would have 1 right digit, but it has 2")
    for press in "Grid", "Digit 3: not marked", "Hint":
        button(page, press).click()
    button(page, "Check my notes").click()
    expect(coach).to_contain_text("by row 2, 3 is out")
    guess(page, "2758")
    expect(page.locator(".ending")).to_contain_text("with hints")
    expect(page.locator(".remark")).to_have_text("With hints, so not in your average.")
    page.get_by_role("link", name="Review this game").click()
    expect(rows(page, "Guess by guess").first).to_contain_text("660")
    expect(page.get_by_role("link", name="Play again")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Numbers left: 4,536 → 660")).to_be_hidden()
    page.get_by_text("Skill and luck, guess by guess").click()
    page.get_by_label("Scores as").select_option("Bulls / Cows")
    expect(page.locator(".verdicts li").first).to_contain_text("1 bull, 1 cow")
    expect(page.get_by_text("Numbers left: 4,536 → 660")).to_be_visible()
    check_accessibility(page)


@pytest.mark.parametrize("phone", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_cited_rows_and_the_way_back_stay_in_view(play, phone):
    page = play(**phone)
    guess(page, "1234", "5678", "9012", "3456", "7890", "1357", "2468", "1470", "2581")

    def check_rows(*cited):
        expect(page.locator(".highlighted th")).to_have_text(cited)
        for part in *page.locator(".highlighted").all(), rows(page).last, button(page, "Keypad"):
            expect(part).to_be_in_viewport(ratio=0.95)

    for press in "Hint", "What follows?", "Why?":
        button(page, press).click()
        check_rows("1", "2")
    entry(page).fill("2785")
    button(page, "Check my guess").click()
    check_rows("2")
    page.get_by_text("Found so far").click()
    page.locator(".found summary", has_text="9 and 0 are out.").click()
    check_rows("1", "2")
    button(page, "Keypad").click()
    expect(rows(page)).to_have_count(9)
    check_in_view(page)


def test_a_win_is_compared_without_waiting_and_nothing_moves(play):
    page, held = play(**PHONE, **WITH_MOTION), []
    page.route("**/par?*", lambda route: held.append(route))
    with page.expect_request("**/par?*"):
        guess(page, "1346", "2758")
    figures = page.locator(".comparison dd")
    expect(figures).to_have_text(["2", "…", "…", "…"])
    before = page.locator(".ending").bounding_box()
    held[0].continue_()
    expect(figures).to_have_text(["2", str(solver_guesses(Rules.named(), "2758")), "2.0", "2"])
    expect(page.locator(".remark")).to_have_text("Your first win with these rules!")
    assert page.locator(".ending").bounding_box() == before
    for part in rows(page).last, button(page, "New game"), button(page, "Share"):
        expect(part).to_be_in_viewport(ratio=0.95)
    check_accessibility(page)

    page.route("**/par?*", lambda route: route.abort())
    page.reload()
    expect(figures).to_have_text(["2", "–", "–", "–"])
    expect(page.locator(".problem:not(:empty), .confetti")).to_have_count(0)


def test_a_win_is_compared_with_the_wins_that_the_history_counts(server, player):
    def win(seed, *misses, digits=4, hinted=False):
        match = player.guess(player.start(seed=seed, digits=digits), *misses)
        path = f"{server.url}/page/matches/{match['id']}"
        if hinted:
            player.post(f"{path}/survey")
        player.guess(match, derive(Rules.named(digits=digits), seed))
        return tuple(player.get(f"{path}/par", params={"round": 1}).json()["own"].values())

    assert win("a", "123", digits=3) == (2, 2, "Your first win with these rules!")
    assert win("a", "1234", hinted=True) == (None, None, "With hints, so not in your average.")
    assert win("b", "1234", "1235") == (3, 3, "You beat the solver!")
    assert win("b", "1234") == (3, 3, "A replay is not in your average.")
    assert win("c", "1234") == (2.5, 2, "Your best yet!")
    assert win("d", *map(str, range(1234, 1240)), "1243") == (4.33, 2, "That makes 3 wins without hints.")
    history = player.get(f"{server.url}/page/history", params={"today": "2027-01-01"}).json()
    assert history["stats"]["by_rules"][0]["unaided"]["mean"] == 4.33


def test_found_steps_are_marked_kept_over_a_reload_and_put_on_the_notepad(play):
    page = play()
    guess(page, "1346", "1279")
    button(page, "Hint").click()
    button(page, "What follows?").click()
    expect(rows(page).first.locator("[data-pointed]")).to_have_count(4)
    page.reload()
    page.locator(".found").get_by_text("1, 3, 4 and 6 are out.").first.click()
    expect(page.locator(".found")).to_contain_text("has no right digit")
    button(page, "Put these on the notepad").click()
    expect(button(page, "Digit 4: out")).to_be_visible()
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Use step 1.")


def test_found_steps_follow_a_change_of_language_even_if_an_earlier_release_stored_them(play):
    page = play()
    guess(page, "1346")
    button(page, "Hint").click()
    button(page, "What follows?").click()
    expect(page.locator(".found")).to_contain_text("are out")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((each) => each.startsWith("bullcow:found:"));
        const steps = JSON.parse(localStorage[key]).map(({ language, counts, ...old }) => old);
        localStorage[key] = JSON.stringify(steps);
        return fetch("/page/language", {
            method: "POST", headers: { "Content-Type": "application/json" }, body: '{"tag": "es"}',
        });
    }""")
    page.reload()
    expect(page.locator(".found .steps summary")).to_contain_text("están fuera")
    expect(page.locator(".found .argument")).to_contain_text("fila 1 (1346)")


def test_a_suppose_comes_a_line_at_a_time(play):
    page = play("12534", "deranged")
    guess(page, "12345", "12453")
    for press in "Hint", "What follows?", "Why?":
        button(page, press).click()
    lines = page.get_by_role("region", name="Coach").locator(".argument li")
    expect(lines).to_have_text(["Suppose 2, not 1, is first."])
    expect(page.locator(".notepad [data-pointed]")).to_have_count(1)
    button(page, "And then?").click()
    expect(lines).to_have_count(2)


def test_strict_play_names_the_row_and_counts_as_help(play):
    page = play()
    guess(page, "1346")
    page.get_by_label("Strict play").check()
    page.keyboard.type("6431\n")
    expect(page.get_by_text("That contradicts row 1.")).to_be_visible()
    expect(page.locator(".highlighted")).to_contain_text("1346")
    guess(page, "2758")
    expect(rows(page)).to_have_count(2)
    expect(page.locator(".ending")).to_contain_text("with hints")


def test_a_game_is_helped_only_once_the_coach_has_told_something(server, player):
    secret = derive(Rules.named(), "tea")

    def is_helped_after(route, **body):
        match = player.guess(player.start(seed="tea"), "1346")
        player.post(f"{server.url}/page/matches/{match['id']}/{route}", json=body)
        return player.view(match)["you"]["hinted"]

    for route in "hint", "notes-check":
        assert not is_helped_after(route, notes=[{"kind": "at", "digit": "1", "position": 9}])
        assert is_helped_after(route)
    assert not is_helped_after("guess-check", guess="12")
    assert is_helped_after("guess-check", guess=secret)
    for guess_text, is_refused in (secret, False), ("1346", False), ("6431", True):
        assert is_helped_after("guess-check", guess=guess_text, strict=True) == is_refused


def test_a_review_leads_with_the_mistake_and_links_to_its_lesson(play):
    page = play()
    guess(page, "1346", "6431")
    give_up(page)
    page.get_by_role("link", name="Review this game").click()
    expect(page.get_by_text("You gave up after 2 guesses. The secret was 2758.")).to_be_visible()
    expect(page.locator(".moments")).to_contain_text("overlooked what row 1 showed: 1, 3, 4 and 6 are out.")
    page.get_by_role("link", name="Practise it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lesson 2: All or nothing")


def test_the_solve_page_takes_the_secret_and_shows_the_slip(open_page):
    page = open_page("/solve")
    expect(page.get_by_text("My guess is")).to_be_visible()
    for row in 1, 2:
        page.keyboard.type("00\n")
        expect(rows(page)).to_have_count(row)
    page.get_by_label("Or tell me your number").fill("5678")
    button(page, "Show the slip").click()
    expect(page.locator(".verdict")).to_contain_text("Row 2 is scored wrongly")


def test_no_help_in_a_match_against_people_nor_a_review_before_the_end(server, player):
    match = player.start("race")
    player.guess(match, "1234")
    for route in "hint", "survey", "notes-check", "guess-check":
        response = player.post(f"{server.url}/page/matches/{match['id']}/{route}", json={"guess": "1234"})
        assert response.json()["code"] == "hints_off"
    review = f"{server.url}/page/matches/{match['id']}/review/1"
    player.act(match, "reveal")
    assert (player.get(review).status_code, Player(server).get(review).status_code) == (200, 404)
    assert player.get(f"{server.url}/page/matches/{player.start()['id']}/review/1").status_code == 409


def test_a_hint_that_comes_after_the_win_is_dropped(play):
    page, held = play(), []
    page.route("**/hint", lambda route: held.append(route))
    with page.expect_request("**/hint"):
        button(page, "Hint").click()
    guess(page, "2758")
    with page.expect_response("**/hint") as answer:
        held[0].fulfill(json={"noted": [], "look": "", "step": None, "advice": {"text": "Too late."}})
    answer.value.finished()
    page.get_by_label("Scores as").select_option("Bulls / Cows")
    expect(page.get_by_text("Too late.")).to_have_count(0)


def test_an_unknown_address_gets_an_html_page(open_page):
    expect(open_page("/no/such/page").get_by_role("heading")).to_have_text("There is no such page")
