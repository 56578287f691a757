"""Random legal and illegal moves through every mode, against a model that knows only the written rules."""

import itertools

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from sqlalchemy import select

from bullcow import Refusal, Rules
from bullcow.service.devices import Devices
from bullcow.service.play.matches import Matches
from bullcow.service.together.duels import Duels
from bullcow.service.together.parties import Parties
from bullcow.service.together.seats import Seats
from bullcow.store import schema
from bullcow.store.databases.database import Database
from bullcow.store.index import Entry, entries
from bullcow.store.matches import Store

RULES = Rules("deranged", 3)  # six codes, so that random play often wins
CODES = ["123", "132", "213", "231", "312", "321"]
PEOPLE = ["host", "ann", "bob"]
HOUR = 3600
DAY = 24 * HOUR
people, codes = st.sampled_from(PEOPLE), st.sampled_from(CODES)


class Model:
    def __init__(self, mode, secret):
        self.mode, self.seated, self.removed, self.locked = mode, ["host"], set(), False
        self.wins, self.idle = dict.fromkeys(PEOPLE, 0), 0
        self.deal("host" if mode in ("race", "together") else None, None if mode == "duel" else secret)
        self.offers = {"host": secret} if mode == "duel" else {}

    def deal(self, setter, secret):
        self.setter, self.offers, self.quit, self.ended = setter, {}, set(), False
        self.targets = dict.fromkeys(PEOPLE, secret) if secret else {}
        self.absent = set(self.removed)  # removed, or so when the round ended
        shared = []
        self.guesses = {who: shared if self.mode == "together" else [] for who in PEOPLE}

    def offer(self, who, secret):
        self.offers[who] = secret
        if len(self.offers) == 2:
            (one, ones), (two, twos) = self.offers.items()
            self.wins = self.score
            self.deal(None, None)
            self.targets = {one: twos, two: ones}

    def here(self, who):
        return who in self.seated and who not in self.removed

    @property
    def guessers(self):
        return [who for who in self.seated if self.here(who) and who != self.setter]

    @property
    def competitors(self):
        """An ended round stays as it ended."""
        return [who for who in self.seated if who not in self.absent and who != self.setter]

    def status(self, who):
        if who in self.absent:
            return "playing"
        if who in self.quit:
            return "gave_up"
        return "solved" if self.targets.get(who) in self.guesses[who] else "playing"

    def can_guess(self, who):
        return (
            who in self.guessers and bool(self.targets) and not self.ended and self.status(who) == "playing"
        )

    @property
    def places(self):
        if self.mode == "together" or (self.mode == "duel" and (self.ended or not self.targets)):
            return {}
        count = {who: len(self.guesses[who]) for who in self.seated}
        if self.mode != "duel":
            solved = [who for who in self.competitors if self.status(who) == "solved"]
            return {who: 1 + sum(count[other] < count[who] for other in solved) for who in solved}
        # Certain means the same in every future. Giving up counts as 99 guesses.
        one, two = (
            {"solved": [count[who]], "gave_up": [99], "playing": range(count[who] + 1, 100)}[self.status(who)]
            for who in self.guessers
        )
        results = {(1 + (a > b), 1 + (b > a)) for a in one for b in (two[0], two[-1])}
        return dict(zip(self.guessers, results.pop(), strict=True)) if len(results) == 1 else {}

    @property
    def score(self):
        places = self.places if self.mode == "duel" else {}
        return {
            who: wins + (places.get(who) == 1 and 2 in places.values()) for who, wins in self.wins.items()
        }

    @property
    def stage(self):
        if not (self.targets or self.ended):
            return "waiting"
        over = {
            "solo": self.status("host") != "playing",
            "duel": bool(self.places),
            "race": False,
            "together": self.targets.get("host") in self.guesses["host"],
        }
        return "finished" if self.ended or over[self.mode] else "playing"

    def known_secret(self, who):
        if self.mode in ("race", "together"):
            knows = self.stage == "finished" or self.status(who) == "solved"
        else:
            knows = self.ended or self.status(who) != "playing"
        return self.targets.get(who) if knows and who in self.competitors else None


class EveryMode(RuleBasedStateMachine):
    @initialize(mode=st.sampled_from(["duel", "duel", "race", "together", "solo"]), secret=codes)
    def start(self, mode, secret):
        self.now, self.database = 1_800_000_000, Database.in_memory()
        self.matches = Matches(Store(self.database, lambda: self.now))
        self.seats, self.duels, self.parties = Seats(self.matches), Duels(self.matches), Parties(self.matches)
        if mode == "solo":
            self.id = self.matches.start_solo("host", RULES, name="host").id
            secret = self.match.setup.secret
        elif mode == "duel":
            self.id = self.duels.start("host", RULES, name="host", secret=secret).id
        else:
            self.id = self.parties.start("host", mode, RULES, name="host", secret=secret).id
        self.model, self.devices = Model(mode, secret), {who: who for who in PEOPLE}
        self.new_devices = (f"device {number}" for number in itertools.count())

    @property
    def match(self):
        return self.matches.store.load(self.id)

    def attempt(self, legal, call, who, *args, **more):
        """Whether the call changed the match. It must, just when the model calls it legal."""
        before = self.match
        try:
            call(self.devices[who], self.id, *args, **more)
        except Refusal:
            assert not legal
        assert (self.match != before) == bool(legal)
        if legal:
            self.model.idle = 0
        return legal

    def hosts(self, who):
        return who == "host" and self.model.mode in ("race", "together")

    def seat(self, who):
        seat = self.match.seat_of(self.matches.store.id_in(self.match, self.devices[who]))
        return seat.number if seat else 99

    @rule(who=people, secret=codes)
    def join(self, who, secret):
        m, duel = self.model, self.model.mode == "duel"
        room = len(m.seated) < 2 if duel else m.mode != "solo" and not m.locked
        legal = who not in m.seated and room and m.stage != "finished"
        if self.attempt(legal, self.seats.join, who, name=who, secret=secret if duel else None):
            m.seated.append(who)
            if duel:
                m.offer(who, secret)

    @rule(
        moves=st.lists(st.tuples(people, st.sampled_from([*CODES, "112"]), st.sampled_from([1, 1, 1, 0, 2])))
    )
    def guess(self, moves):
        m = self.model
        for who, code, step in moves:
            legal = m.can_guess(who) and step == 1 and code in CODES and code not in m.guesses[who]
            if self.attempt(legal, self.matches.guess, who, len(m.guesses[who]) + step, code):
                m.guesses[who].append(code)
                self.agrees()

    @rule(who=people)
    def give_up(self, who):
        if self.attempt(self.model.can_guess(who), self.matches.give_up, who):
            self.model.quit.add(who)

    @rule(who=people, secret=codes)
    def rematch(self, who, secret):
        m = self.model
        legal = (
            m.mode == "duel" and m.here(who) and m.stage == "finished" and m.targets and who not in m.offers
        )
        if self.attempt(legal, self.duels.rematch, who, secret):
            m.offer(who, secret)

    @rule(who=people, wait=st.sampled_from([0, DAY - 1, DAY]))
    def call_off(self, who, wait):
        m = self.model
        self.now, m.idle = self.now + wait, m.idle + wait
        due = m.stage == "waiting" or (m.stage == "playing" and m.idle >= DAY)
        m.ended |= bool(self.attempt(m.mode == "duel" and m.here(who) and due, self.duels.call_off, who))

    @rule(who=people)
    def end_round(self, who):
        m = self.model
        m.ended |= self.attempt(self.hosts(who) and m.stage != "finished", self.parties.end_round, who)

    @rule(who=people, setter=st.none() | people)
    def next_round(self, who, setter):
        m = self.model
        legal = self.hosts(who) and m.stage == "finished" and (setter is None or m.here(setter))
        if self.attempt(legal, self.parties.next_round, who, setter and self.seat(setter)):
            m.deal(setter, None if setter else self.match.round.common_board.secret)

    @rule(who=people, secret=codes)
    def set_secret(self, who, secret):
        m = self.model
        if self.attempt(
            m.here(who) and who == m.setter and m.stage == "waiting", self.parties.set_secret, who, secret
        ):
            m.targets = dict.fromkeys(PEOPLE, secret)

    @rule(who=people, other=people)
    def remove(self, who, other):
        legal = self.hosts(who) and other != "host" and self.model.here(other)
        if self.attempt(legal, self.parties.remove, who, self.seat(other)):
            self.model.removed.add(other)
            self.model.ended |= other == self.model.setter and not self.model.targets
            if self.model.stage != "finished":
                self.model.absent.add(other)

    @rule(who=people, other=people)
    def let_back_in(self, who, other):
        m = self.model
        legal = self.hosts(who) and other in m.removed
        if self.attempt(legal, self.parties.change_seat, who, self.seat(other), removed=False):
            m.removed.remove(other)
            if m.stage != "finished":
                m.absent.remove(other)

    @rule(who=people)
    def lock(self, who):
        self.model.locked ^= self.attempt(
            self.hosts(who), self.parties.set_options, who, locked=not self.model.locked
        )

    @rule(who=people, wait=st.sampled_from([0, HOUR, HOUR + 1]))
    def change_device(self, who, wait):
        m, old = self.model, self.devices[who]
        idle, tickets = m.idle, []
        legal = m.mode != "solo" and m.here(who)
        if self.attempt(legal, lambda *args: tickets.append(self.seats.offer(*args)), who):
            self.now += wait
            self.devices[who] = next(self.new_devices)
            if not self.attempt(wait <= HOUR, self.seats.take, who, tickets[0]):
                self.devices[who] = old
            self.attempt(False, self.seats.take, who, tickets[0])
            m.idle = idle + wait  # changing devices is not play

    @rule(who=people, makes_the_link=st.booleans(), goes_on_there=st.booleans())
    def link_a_device(self, who, makes_the_link, goes_on_there):
        """The match must not notice, whichever device the player goes on with."""
        devices, before, new = Devices(self.matches.store), self.match, next(self.new_devices)
        maker, user = (self.devices[who], new) if makes_the_link else (new, self.devices[who])
        assert devices.use(user, devices.new_key(maker), own_token="token").token
        assert self.match == before
        if goes_on_there:
            self.devices[who] = new

    @invariant()
    def agrees(self):
        m = self.model
        for who in filter(m.here, PEOPLE):
            view = self.matches.view(self.devices[who], self.id)
            assert view.status == m.stage
            assert (view.you.can_guess, view.you.secret) == (m.can_guess(who), m.known_secret(who))
            expected = [(each, m.status(each), m.places.get(each), m.score[each]) for each in m.guessers]
            assert [(seat.name, seat.status, seat.place, seat.wins) for seat in view.seats] == expected

    def teardown(self):
        if hasattr(self, "model"):
            assert Store(self.database).load(self.id) == self.match
            with self.database.connect() as connection:
                rows = connection.execute(select(*(schema.games.c[name] for name in Entry._fields)))
                assert {Entry(*row) for row in rows} == entries(self.match)
            self.database.close()


TestEveryMode = EveryMode.TestCase
TestEveryMode.settings = settings(max_examples=60, stateful_step_count=40)
