"""Every page and state in the pseudo-language, where plain letters show text that bypassed the catalogue."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from benchmarks.history import write_export
from bullcow.core.drawing import derive
from bullcow.service.play import daily
from tests.support.browser import DESKTOP, open_options
from tests.support.pseudo import TAG, plain_words, pseudo
from tests.support.secrets import plant
from tests.support.server import Player, running_server

REPORT_TEXT = Path(__file__).parents[1] / "support" / "report_text.js"
SMALL_WINDOW = {"width": 400, "height": 300}  # less to draw
# People's text needs no entry here: these tests type it in Cyrillic.
ADDRESSES_AND_CODES = [
    r"http://\S+",
    r"\S+/join\b",
    r"bullcow-history\.json",
    r"bullcow serve --host 0\.0\.0\.0",
    r"docs/hosting\.md",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory, pseudo_catalogues):
    env = {"BULLCOW_CATALOGUES": str(pseudo_catalogues)}
    with running_server(tmp_path_factory.mktemp("pseudo"), env=env) as server:
        yield server


class Person:
    """Uses a page by its English words."""

    def __init__(self, page, server, allowed):
        self.page, self.server, self.allowed = page, server, allowed

    def go(self, path):
        self.page.goto(self.server.url + path)

    def press(self, *names):
        for name in names:
            # Quicker than a real click, which other tests cover.
            self.page.get_by_role("button", name=pseudo(name), exact=True).last.dispatch_event("click")

    def field(self, label):
        return self.page.get_by_label(pseudo(label), exact=True)

    def see(self, text):
        self.page.get_by_text(pseudo(text)).locator("visible=true").first.wait_for()

    def enter(self, text, see, label="Your guess"):
        self.field(label).fill(text)
        self.field(label).press("Enter")
        self.see(see)

    def upload(self, label, data, see, press=()):
        self.field(label).set_input_files({"name": "файл", "mimeType": "text/plain", "buffer": data})
        self.press(*press)
        self.see(see)

    def start(self, kind, name="Аня"):
        if not self.page.url.endswith("/friends"):
            self.go("/friends")
        self.page.get_by_role("radio", name=re.compile(f"^{pseudo(kind)}")).dispatch_event("click")
        self.field("Your name").fill(name)
        self.field("Your secret number").fill("2758")
        self.press("Show", "Start")
        self.page.wait_for_url("**/m/*")
        match = {"id": self.page.url.rpartition("/")[2]}
        if room := Player(self.server, token=False).view(match)["room"]:
            self.allowed.append(room["code"])
        return match


@pytest.fixture
def shown():
    """Each text with plain letters that a page has shown."""
    return []


@pytest.fixture
def person(open_page, server, shown):
    """Opens a browser. The test fails if any of them shows text that is no message."""
    allowed, pages = list(ADDRESSES_AND_CODES), []

    def prepare(context):
        context.add_init_script(path=REPORT_TEXT)
        context.on("console", lambda log: log.type == "debug" and shown.append(log.text))

    def person(path="/friends"):
        pages.append(open_page(path, prepare, locale=TAG, timezone_id="UTC", viewport=SMALL_WINDOW))
        return Person(pages[-1], server, allowed)

    yield person
    for page in pages:
        page.evaluate("0")  # lets the last reports arrive
    assert [text for text in shown if plain_words(text, allowed)] == []


def test_errors_and_the_check_itself(person, shown):
    ann = person("/no/such/page")
    ann.see("There is no such page")
    html = '<p title="A title">Text<i lang="en">Exempt</i></p>'
    ann.page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", html)
    ann.go("/m/nothing")
    ann.see("That did not open")
    assert shown == ["A title", "Text"]
    shown.clear()
    ann.go("/")
    ann.enter("12", see="The number needs 4 digits")
    ann.page.context.set_offline(True)
    ann.press("Hint")
    ann.see("Cannot reach the server.")
    ann.press("How to play")
    ann.enter("1234", see="Cannot reach the server.")


def test_solo_with_the_coach_and_the_review(person, server):
    ann = person("/")
    ann.press("How to play", "Close", "Give up", "Yes, give up")
    ann.see("You gave up after 0 guesses.")
    match = plant(server, ann.page.context.cookies()[0]["value"], "pseudo", "2758", "conventional")
    ann.page.evaluate("game => localStorage.setItem('bullcow:solo', game)", json.dumps(match))
    ann.go("/")
    ann.enter("1786", see="Guess 1,")
    ann.page.set_viewport_size(DESKTOP["viewport"])  # A wide screen has every control in sight.
    ann.field("Scores as").select_option("bulls-cows")
    ann.enter("1346", see="Guess 2,")
    ann.press("Hint", "What follows?", "Why?", "A good guess", "What is left?")
    ann.see("numbers left")
    ann.press("Check my guess")
    ann.enter("1346", see="see row 2")
    ann.press("Check my guess")
    ann.see("It cannot be the number")
    ann.press("Digit 3: not marked", "Check my notes")
    ann.see("Your notes say")
    ann.press("Digit 3: in", "New game", "Start a new game", "Conventional, 4 digits")
    ann.enter("2785", see="Guess 3,")
    ann.enter("7285", see="Guess 4,")
    ann.press("Clear notes", "Undo clearing", "Put these on the notepad")
    ann.enter("2758", see="with hints")
    ann.press("Share", "Copy", "Close")
    ann.page.get_by_text(pseudo("Review this game")).click()
    ann.see("The number could be known")


def test_a_duel_by_link(person):
    def send(sender, name):
        sender.field("Your name").fill(name)
        sender.field("Your number").fill("2758")
        sender.press("Make the link")
        return sender.field("Link to send").input_value()

    ann = person("/send")
    bob = person(send(ann, "Аня"))
    bob.enter("2758", see="Digitally correct!")
    ann.page.goto(send(bob, "Боря"))
    ann.enter("2758", see="It is a draw.")
    ann.go("/friends")
    ann.see("Earlier duels")


def test_a_live_duel_and_moving_a_seat(person):
    ann = person()
    path = f"/m/{ann.start('Live duel')['id']}"
    ann.press("Copy", "Call off this duel", "Keep waiting")
    bob = person(path)
    bob.enter("9401", see="Fewer guesses wins.", label="Your secret number")  # nameless: "Player 2"
    ann.enter("9401", see="Waiting for")
    bob.see("found yours")
    bob.enter("1786", see="You can still finish your board.")
    ann.press("Rematch")
    bob.see("offers a rematch")
    bob.go("/friends")
    bob.see("Your unfinished matches")
    open_options(ann.page)
    ann.press("Move to another device")
    ticket = ann.field("Private link").input_value().partition("#")[2]
    phone = person(f"{path}#{ticket}")
    phone.press("Take my seat")
    phone.see("You have offered a rematch.")
    phone.go("/history")
    phone.see("Duel won")


def test_duels_on_one_device_and_against_the_computer(person):
    ann = person()
    ann.start("Duel on this device")
    ann.press("I am the second player")
    ann.field("Your name").fill("Боб")
    ann.enter("9401", see="This is Боб’s board.", label="Your secret number")
    ann.press("Hand over to Аня")
    ann.enter("9401", see="Hand over to Боб")
    ann.press("Hand over to Боб")
    ann.enter("2758", see="It is a draw.")
    ann.start("Duel the computer")
    ann.press("Give up", "Yes, give up")
    ann.see("Computer (easy) wins.")
    ann.start("Live duel")
    ann.press("Call off this duel", "Call it off")
    ann.see("This duel was called off.")


@pytest.mark.parametrize("kind", ["Race", "All together"])
def test_a_party_as_host_guesser_and_projector(person, server, kind):
    host, guesser = person(), person("/join")
    match = host.start(kind, name="")
    projector = person(f"/m/{match['id']}/watch")
    projector.see("Waiting for the host")
    host.press("Start the round")
    guesser.enter("БББ", see="room code", label="Room code")
    guesser.enter(host.allowed[-1], see="has set a number", label="Room code")
    guesser.enter("Боб", see="Give up", label="Your name")
    quitter = Player(server)
    quitters_name = quitter.act(match, "seats").json()["seats"][-1]["name"]
    quitter.act(match, "resignation")
    host.press("Lock the room")
    projector.see("The room is locked.")
    guesser.enter("2758", see="Digitally correct!")
    if kind == "All together":
        projector.see("Solved in 1 guess!")
        return  # later rounds go as in a race
    host.press("Hide the ranking", "End the round", "Yes, end it")
    projector.see("The number was 2758.")
    host.go(f"/results/{match['id']}")
    host.see("Slips")
    host.page.get_by_text(pseudo("Project"), exact=True).dispatch_event("click")
    projector.see("Guess 1 was")
    host.press("Take it down")
    host.field("Who sets the next number").select_option("Боб")
    host.press("Start the next round")
    guesser.press("Set the number")
    host.see("Боб has set a number.")
    host.press("Give up", "Yes, give up")
    host.see("You will see the secret when the round ends.")
    host.go("/friends")
    host.see("in room")
    host.go(f"/m/{match['id']}")
    host.press("Players", quitters_name, "Remove", "Yes, remove")


def test_the_daily_number_and_the_history(person):
    today = datetime.now(UTC).date()
    ann = person("/daily?date=2024-01-02")
    ann.enter("1234", see="Guess 1,")
    ann.go(f"/daily?date={today}")
    ann.enter(derive(daily.RULES, daily.seed_of(today)), see="Every guess fitted")
    ann.page.reload()
    ann.see("Play again, uncounted")
    ann.go("/daily?date=2999-01-01")
    ann.see("That day has not come yet.")
    ann.go("/history")
    ann.upload("A history to import", write_export(3)[:-9], see="cut short")
    ann.upload("A history to import", write_export(25), see="Imported 25 games")
    ann.see("Are you improving?")
    ann.page.get_by_text(pseudo("Export"), exact=True).click()
    ann.see("Your history is exported")
    ann.press("Earlier games", "Delete", "Yes, delete it")
    ann.see("No finished games yet.")


def test_puzzles_and_the_worksheet(person):
    ann = person("/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4")
    ann.enter("1234", see="That breaks row 3", label="Your answer")
    ann.enter("1324", see="That number fits every row.", label="Your answer")
    ann.press("New puzzle")
    ann.see("A new puzzle.")
    ann.press("Hint", "What follows?", "Why?", "Show the solution")
    ann.see("The answer is")
    ann.page.locator(".game-name").click()
    ann.press("Print a sheet of puzzles")
    ann.see("Puzzle 6")
    ann.field("Solutions").check()
    ann.field("Answer key").check()
    ann.go("/worksheet?name=deranged&clues=3412-0-4.2143-0-4.4132-0-4")
    ann.field("Your answer").last.fill("1234")
    ann.press("Check")
    ann.page.locator(".answer [role=status]:not(:empty)").wait_for()
    ann.go("/puzzle/deranged/34")
    ann.see("That link was cut off")


def test_setting_and_doing_homework(person):
    ann = person("/homework")
    ann.press("Make the link")
    ann.see("Try it yourself")
    bob = person(ann.field("Link to send").input_value())
    bob.press("Start")
    bob.see("Type your name, so that your teacher knows whose work it is.")
    bob.enter("Боря", see="I am someone else", label="Your name")
    bob.page.locator(".checklist a").first.dispatch_event("click")
    bob.press("Hint", "Yes, show it", "Show the solution", "Yes, show it")
    bob.see("Back to the list")
    bob.page.go_back()
    bob.see("Solution seen")
    bob.page.get_by_role("link", name=pseudo("Hand in")).dispatch_event("click")
    bob.see("Link to send")
    bob.go("/homework")
    bob.see("Your homework")


def test_devices(person):
    ann = person("/devices")
    ann.press("Make a private link")
    ann.page.goto(ann.field("Private link").input_value())
    ann.press("Yes, this link is mine")
    ann.see("that player already")


def test_the_lessons(person):
    ann = person("/learn")
    ann.see("0 of 3")
    ann.go("/learn/suppose")
    ann.press("Show me", "And then?", "Can’t tell yet", "In", "Out")
    ann.page.locator(".coach .argument li").first.wait_for()
    ann.go("/practice")
    for onward in "Next", "Next", "Next", "Next", "Finish":
        ann.page.locator(".question button").first.click()
        ann.press(onward)
    ann.see("Another round")


def test_a_paper_game(person):
    ann = person("/paper")
    for game, see in (
        ("1234 1B\n5678 2B", "Is this what it says?"),
        ("Аня: 1234\nБоря: 0 1\nАня: 567\nБоря: 1 1\nАня: 7039\nБоря: 1 3\nБоря: 3760", "Leave it out"),
        ("1786 2 1\n1346 0 0\n2785 4 2", "The scores agree"),
        ("Secret: 3760\n1234 0B 1C\n7039 1B 2C", "Something is off"),
        ("1" * 1_000_001, "too large for a game"),
    ):
        ann.upload("Or a file", game.encode(), see, press=["Check"])


def test_the_computer_guesses(person):
    ann = person("/solve")
    ann.press("Score")
    ann.see("Choose a number")
    ann.page.get_by_role("radio").first.focus()
    for keys, see in ("00", "Guess 2:"), ("00", "Something is off"):
        ann.page.keyboard.type(f"{keys}\n")
        ann.see(see)
    ann.enter("5678", see="Row 2 is scored wrongly", label="Or tell me your number")
    ann.press("New game", "Keep playing", "Change row 1")
    ann.page.keyboard.type("40\n")
    ann.see("Got it!")
