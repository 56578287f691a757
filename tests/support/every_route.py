"""Asking every route that knows of a match or a player, in ways that end no game."""

from datetime import date

TODAY = date.today().isoformat()
API, PAGE = "/api/v1/matches/{id}", "/page/matches/{id}"
# Bodies that fail, as well as bodies that hold one of the tests' secrets.
CALLS = [
    ("GET", API, None),
    ("GET", f"{API}/invitation", None),
    ("POST", f"{API}/guesses", {"turn": 99, "guess": "2758"}),
    ("POST", f"{API}/guesses", {"turn": 0, "guess": "2758"}),
    ("POST", f"{API}/guesses", {"turn": 1, "guess": "2758", "round": 9}),
    ("POST", f"{API}/guesses", {"turn": 1, "guess": "2758x"}),
    ("POST", f"{API}/secret", {"secret": "2758"}),
    ("POST", f"{API}/seats", {"secret": "2758"}),
    ("POST", f"{API}/resignation", {"round": 9}),
    ("POST", f"{API}/reveal", {"round": 9}),
    ("POST", f"{API}/rounds", {"secret": "2758"}),
    ("POST", f"{API}/rematch", {"secret": "27588"}),
    ("POST", f"{API}/call-off", None),
    ("POST", f"{API}/start", None),
    ("GET", f"{API}/results", None),
    ("GET", f"{API}/results.csv", None),
    ("GET", f"{PAGE}/review/{{round}}/{{seat}}", None),
    ("GET", f"{PAGE}/projection", None),
    ("PUT", f"{PAGE}/projection", {"round": 9, "seat": 1}),
    ("DELETE", f"{PAGE}/projection", None),
    ("GET", "/page/rooms", None),
    ("GET", "/page/duels", None),
    ("POST", f"{API}/transfer", {"ticket": "2758"}),
    ("POST", f"{API}/tickets", None),
    ("PATCH", API, {}),
    ("PATCH", f"{API}/seats/{{seat}}", {"name": "2758"}),
    ("DELETE", f"{API}/seats/{{seat}}", None),
    ("GET", "/api/v1/matches", None),
    ("GET", "/api/v1/rooms/{code}", None),
    ("GET", f"{PAGE}/review/{{round}}", None),
    ("GET", f"{PAGE}/par", None),
    ("GET", "/page/unfinished", None),
    ("GET", "/page/history", None),
    ("GET", "/page/history/export", None),
    ("POST", "/page/history/insight", None),
    ("GET", "/page/history/insight", None),
    ("POST", "/page/history/trend", {}),
    ("GET", "/page/history/{game}/review", None),
    ("POST", "/page/daily/standing", {"date": TODAY, "today": TODAY}),
]
HINTS = [
    ("POST", f"{PAGE}/hint", {}),
    ("POST", f"{PAGE}/found", {}),
    ("POST", f"{PAGE}/survey", None),
    ("POST", f"{PAGE}/notes-check", {"notes": [{"kind": "at", "digit": "2", "position": 1}]}),
    ("POST", f"{PAGE}/guess-check", {"guess": "2758"}),
]


def routes_asked():
    return {f"{method} {path}" for method, path, _ in CALLS + HINTS}


def ask_every_route(player, match, hints=True):
    """(route, status, text) for each call, and for the first message of a socket."""

    def ask(method, path, body):
        query = {"today": TODAY, "round": 1}
        return player.request(method, player.base_url.join(path), json=body, params=query)

    games = [game["id"] for game in ask("GET", "/page/history", None).json().get("games", [])]
    known = {"id": match["id"], "seat": 99, "code": (match.get("room") or {}).get("code", "NONE")}
    answers = []
    for method, path, body in CALLS + HINTS * hints:
        each = [{"game": game} for game in games] if "{game}" in path else [{}]
        for more in [{"round": 1}, {"round": 2}] if "{round}" in path else each:
            response = ask(method, path.format(**known, **more), body)
            answers.append((f"{method} {path}", response.status_code, response.text))
    if ask("GET", API.format(**known), None).is_success:
        with player.watch(match) as socket:
            answers.append(("socket", 101, socket.recv(10)))
    return answers
