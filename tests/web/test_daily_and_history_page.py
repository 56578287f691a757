import json
import sqlite3
from contextlib import closing
from datetime import date

from playwright.sync_api import expect

from benchmarks.history import write_export
from bullcow.core.drawing import derive
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service.play import daily
from tests.support.browser import PHONE, button, check_accessibility, entry, guess, rows


def number_for(day):
    return derive(daily.RULES, daily.seed_of(date(2027, 3, day)))


def test_the_daily_follows_the_players_clock_and_moves_with_their_history(open_page, server, tmp_path):
    page = open_page("/healthz", timezone_id="Pacific/Auckland", **PHONE)
    page.clock.install(time="2027-03-13T10:58:00Z")  # two minutes to midnight there
    page.goto(f"{server.url}/daily")
    guess(page, "1234")
    page.clock.fast_forward("05:00")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("13 March 2027")
    guess(page, number_for(13))
    expect(page.locator(".day-figures")).to_contain_text("2 Guesses")
    expect(page.get_by_role("link", name="Play today’s number")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("14 March 2027")
    expect(rows(page)).to_have_count(0)
    guess(page, number_for(14))
    page.reload()
    expect(page.get_by_text("2 Day streak")).to_be_visible()

    page.goto(f"{server.url}/history")
    expect(page.get_by_text("2 games played, 2 solved.")).to_be_visible()
    check_accessibility(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    download.value.save_as(tmp_path / "games.json")
    (tmp_path / "cut.json").write_bytes((tmp_path / "games.json").read_bytes()[:-9])

    # The same instant, where it is still the 13th.
    laptop = open_page("/healthz", timezone_id="America/Los_Angeles")
    laptop.clock.install(time="2027-03-13T11:03:00Z")
    laptop.goto(f"{server.url}/history")
    for file, message in ("cut", "cut short"), ("games", "Imported 2 games"), ("games", "Imported 0 games"):
        laptop.get_by_label("A history to import").set_input_files(tmp_path / f"{file}.json")
        expect(laptop.get_by_text(message)).to_be_visible()
    laptop.get_by_role("link", name="Solved in 2").click()
    laptop.get_by_text("Skill and luck, guess by guess").click()
    expect(laptop.get_by_text("Skill:")).to_be_visible()
    laptop.goto(f"{server.url}/daily")
    expect(laptop.get_by_role("heading", name="Digitally correct!")).to_be_visible()
    expect(rows(laptop).last).to_contain_text(number_for(13))
    laptop.goto(f"{server.url}/history")
    button(laptop, "Delete").dblclick()  # its second half is no answer
    button(laptop, "Yes, delete it").click()
    expect(laptop.get_by_text("No finished games yet.")).to_be_visible()
    laptop.goto(f"{server.url}/daily")
    expect(entry(laptop)).to_be_focused()


def test_a_tab_left_open_overnight_without_a_guess_becomes_practice(open_page, server):
    page = open_page("/healthz", timezone_id="UTC")
    page.clock.install(time="2027-03-13T12:00:00Z")
    page.goto(f"{server.url}/daily")
    expect(entry(page)).to_be_focused()
    with page.expect_response("**/daily/game"):
        page.clock.fast_forward("24:00:00")
    expect(page.get_by_text("Practice: not counted.")).to_be_visible()
    guess(page, number_for(13))
    expect(page.get_by_role("link", name="13 March 2027 · Solved in 1 (practice)")).to_be_visible()


def test_the_menu_opens_the_new_day_and_a_future_day_is_refused(open_page, server):
    page = open_page("/healthz", timezone_id="UTC")
    page.clock.install(time="2027-03-13T12:00:00Z")
    page.goto(f"{server.url}/daily")
    guess(page, number_for(13))
    page.clock.set_system_time("2027-03-14T12:00:00Z")
    page.get_by_role("link", name="Daily number").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("14 March 2027")
    expect(page.get_by_label("Practise on")).to_have_attribute("max", "2027-03-14")
    page.goto(f"{server.url}/daily?date=2027-03-15")
    expect(page.get_by_text("That day has not come yet.")).to_be_visible()
    expect(entry(page)).to_be_hidden()

    page.goto(f"{server.url}/daily?date=2027-03-13")
    page.get_by_role("link", name="Play again, uncounted").dblclick()
    expect(entry(page)).to_be_focused()
    guess(page, "1234")
    page.reload()
    guess(page, number_for(13))
    expect(page.get_by_text("Replay: not counted.")).to_be_visible()
    page.get_by_role("link", name="Your result").click()
    expect(rows(page)).to_have_count(1)
    page.goto(f"{server.url}/daily?date=2027-03-01")
    guess(page, number_for(1))
    page.goto(f"{server.url}/history")
    expect(page.get_by_text("Replay of 13 March 2027: not counted.")).to_be_visible()
    expect(page.get_by_text("Practice for 1 March 2027: not counted in the streak.")).to_be_visible()


def test_the_list_survives_double_clicks_and_a_lost_network(open_page):
    page = open_page("/history")
    archive = json.loads(write_export(45))
    archive["games"][-1]["secret"] = None
    file = {"name": "games.json", "mimeType": "application/json", "buffer": json.dumps(archive).encode()}
    page.get_by_label("A history to import").set_input_files(file)
    games = page.locator(".list li")
    expect(games.first).to_contain_text("Its review comes once its number is known.")
    expect(games.first.get_by_role("link")).to_have_count(0)

    page.context.set_offline(True)
    page.get_by_role("link", name="Export").click()
    expect(page.get_by_text("Cannot reach the server.")).to_be_visible()
    button(page, "Earlier games").click()
    expect(page.get_by_text("Cannot reach the server.")).to_have_count(1)
    page.context.set_offline(False)
    button(page, "Earlier games").evaluate("more => { more.click(); more.click(); }")
    expect(games).to_have_count(40)
    button(page, "Earlier games").click()
    expect(games).to_have_count(45)
    assert len(set(games.locator("a").evaluate_all("links => links.map(link => link.href)"))) == 44


def test_a_history_over_the_servers_limit_is_not_sent(open_page, tmp_path):
    with (tmp_path / "large.json").open("wb") as file:
        file.truncate(SERVER_LIMITS.max_bytes + 1)
    page = open_page("/history")
    page.get_by_label("A history to import").set_input_files(tmp_path / "large.json")
    expect(page.get_by_text("This file is over 40 MB")).to_be_visible()


def test_an_export_shows_its_warning(open_page, own_server):
    page = open_page(f"{own_server.url}/history")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": write_export(2)}
    page.get_by_label("A history to import").set_input_files(file)
    expect(page.get_by_text("Imported 2 games")).to_be_visible()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        database.execute("UPDATE imported SET record = '{' WHERE game = (SELECT min(game) FROM imported)")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    expect(page.get_by_text("1 damaged game was left out.")).to_be_visible()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
