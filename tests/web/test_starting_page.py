"""How the page starts: what it downloads, and what it says when it cannot."""

from playwright.sync_api import expect

from tests.support.browser import entry


def test_the_first_screen_preloads_exactly_the_modules_that_it_runs(open_page, server):
    scripts = set()

    def without_preloads(context):
        def strip(route):
            response = route.fetch()
            route.fulfill(response=response, body=response.text().replace("modulepreload", "not-preloaded"))

        context.route(f"{server.url}/", strip)
        context.on("request", lambda request: request.url.endswith(".js") and scripts.add(request.url))

    page = open_page(prepare=without_preloads)
    expect(entry(page)).to_be_focused()
    named = page.locator("link[rel=not-preloaded], script[src]").evaluate_all(
        "all => all.map(e => e.href ?? e.src)"
    )
    assert sorted(named) == sorted(scripts)
