"""The game in Firefox and WebKit. Starting them is the slow part, so one test does everything."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date

import pytest

from bullcow.core.drawing import derive
from bullcow.service.play import daily
from tests.support.other_browsers import SELENIUM_OFFLINE, firefox, missing_programs, webkit
from tests.support.secrets import secret_of

# Two tasks of one tab take turns just as those of two tabs do.
TAKE_TURNS_WITHOUT_LOCKS = """
    Object.defineProperty(navigator, "locks", { value: undefined });
    const events = [];
    const task = async () => {
        events.push("start");
        await fetch("/healthz");
        events.push("end");
    };
    return import("/static/game/server/identity.js")
        .then(({ oneTabAtATime }) => Promise.all([oneTabAtATime(task), oneTabAtATime(task)]))
        .then(() => events);
"""


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's WebKit driver does that itself
def test_firefox_and_webkit_each_play_alone_and_then_duel(server, site, tmp_path, monkeypatch):
    if missing := missing_programs():
        pytest.skip(f"Not on PATH: {', '.join(missing)}")
    for name, value in SELENIUM_OFFLINE.items():
        monkeypatch.setenv(name, value)

    def start_and_play(browser):
        tab = browsers.enter_context(browser(tmp_path))
        tab.driver.get(server.url)
        if browser is firefox:  # WebKit cannot be told that it has a touch screen
            use_the_keypad(tab)
        play_alone(tab, server)
        assert tab.driver.execute_script(TAKE_TURNS_WITHOUT_LOCKS) == ["start", "end", "start", "end"]
        return tab

    with ExitStack() as browsers:
        with ThreadPoolExecutor() as threads:
            ann, bob = threads.map(start_and_play, [firefox, webkit])
        duel(ann, bob, server)
        for tab in ann, bob:
            play_on_the_site(tab, site)


def use_the_keypad(tab):
    """A phone raises its keyboard for the focused field, unless that field's input mode is "none"."""
    entry = tab.field("Your guess")
    for key, text in [("7", "7"), ("Erase", "")]:
        tab.find(f"//*[@aria-label = 'Keypad']/button[. = '{key}' or @aria-label = '{key}']").click()
        assert tab.driver.switch_to.active_element == entry
        assert (entry.get_property("value"), entry.get_property("inputMode")) == (text, "none")


def play_alone(tab, server):
    tab.field("Your guess")
    match = tab.driver.execute_script("return JSON.parse(localStorage.getItem('bullcow:solo'))")
    secret = secret_of(server, match["id"])
    wrong = secret[0] + secret[2:] + secret[1]
    assert tab.guess(wrong) == ["1", wrong, "4", "1"]  # Digits and Order
    assert tab.guess(secret) == ["2", secret, "4", "4"]
    tab.see("Digitally correct!")


def play_on_the_site(tab, site):
    tab.driver.get(f"{site.url}#/daily?date=2024-02-29")
    secret = derive(daily.RULES, daily.seed_of(date(2024, 2, 29)))
    wrong = secret[0] + secret[2:] + secret[1]
    assert tab.guess(wrong) == ["1", wrong, "1", "3"]  # Bulls and cows
    assert tab.guess(secret) == ["2", secret, "4", "0"]
    tab.find("//a[starts-with(., 'Review')]").click()
    tab.see("Numbers left")  # The coach's worker has read what the other one stored.


def duel(ann, bob, server):
    for tab in ann, bob:
        tab.driver.execute_script("localStorage.setItem('bullcow:vocabulary', JSON.stringify('bulls-cows'))")
    for tab in ann, bob:  # Back must not bring back a typed secret, even one that was shown
        tab.driver.get(f"{server.url}/friends")
        tab.field("Your secret number").send_keys("5390")
        tab.press("Show")
        tab.driver.get(f"{server.url}/healthz")
        tab.driver.back()
        assert tab.field("Your secret number").get_property("value") == ""
    ann.field("Your name").send_keys("Ann")
    ann.field("Your secret number").send_keys("2758")
    ann.press("Start")
    bob.driver.get(ann.field("Invitation link").get_property("value"))
    bob.field("Your name").send_keys("Bob")
    bob.field("Your secret number").send_keys("9401")
    bob.press("Join the duel")
    # Each learns of the other's move through its socket.
    assert bob.guess("1786") == ["1", "1786", "1", "1"]
    assert ann.guess("9401") == ["1", "9401", "4", "0"]
    ann.see("You win!")
    bob.see("Ann wins.")
