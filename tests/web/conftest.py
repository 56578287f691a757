import itertools
import json

import pytest

from tests.support.browser import DESKTOP, LESS_WORK, chromium, find_chromium, wait_for_game
from tests.support.programs import COMMAND
from tests.support.secrets import plant
from tests.support.server import Player, running_server
from tests.support.site import built_site, serving
from tests.support.site_browser import Watch, patience


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may stop."""
    with running_server(tmp_path) as server:
        yield server


@pytest.fixture
def unforked_server(tmp_path):
    """A server in a new interpreter, for the tests of how one starts and ends."""
    with running_server(tmp_path, COMMAND) as server:
        yield server


@pytest.fixture
def player(server):
    return Player(server)


@pytest.fixture(scope="session")
def browser():
    """Playwright keeps this thread's event loop, so a test that needs one uses `in_own_thread`."""
    if not find_chromium():
        pytest.skip("Chromium is not on PATH, and BULLCOW_CHROMIUM is not set")
    with chromium(*LESS_WORK) as browser:
        yield browser


@pytest.fixture
def open_page(browser, server):
    """Open a path or a URL in a browser of its own, set up by `prepare`. A script error fails the test."""
    contexts, errors = [], []

    def open_page(where="/", prepare=lambda context: None, **options):
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda log: "Content Security" in log.text and errors.append(log.text))
        prepare(context)
        page = context.new_page()
        page.goto(where if "://" in where else server.url + where)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def play(open_page, server, request):
    """Open the page on a game whose secret the test knows."""
    names = (f"{abs(hash(request.node.name))}x{count}" for count in itertools.count())

    def play(secret="2758", rules="conventional", at=server, **options):
        # The game is planted from a small file of the same origin, so that the page is loaded only once.
        page = open_page(f"{at.url}/static/icon.svg", **options)
        page.evaluate("fetch('/api/v1/players', { method: 'POST' })")
        match = plant(at, page.context.cookies()[0]["value"], next(names), secret, rules)
        page.evaluate("game => localStorage.setItem('bullcow:solo', game)", json.dumps(match))
        with page.expect_navigation():
            page.evaluate("location.replace('/')")
        wait_for_game(page)
        return page

    return play


@pytest.fixture
def site():
    """A host of the static site. Meanwhile `expect` waits as long as Python may take to start."""
    with serving(built_site()) as site, patience():
        yield site


@pytest.fixture
def open_site(open_page, site):
    """Like `open_page`. The site must ask for nothing outside itself, and never speak of a server."""
    watches = []

    def open_site(place="", prepare=lambda context: None, **options):
        def watch(context):
            watches.append(Watch(context))
            prepare(context)

        return open_page(site.url + place, watch, **{"viewport": {"width": 375, "height": 667}, **options})

    yield open_site
    for watch in watches:
        watch.check(site.url)
