"""Duels and numbers by link, through the operations. Each `Browser` has a database of its own."""

from datetime import date
from functools import cache

import pytest

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.operations.host import Host, run_now
from bullcow.operations.links.games import DuelAnswer, DuelLink, NewChallenge, NumberAnswer, WonGame
from bullcow.operations.links.opening import LinkText
from bullcow.operations.table import OPERATIONS
from bullcow.service.services import Services

PLAYER, TODAY = "someone", "2027-01-01"


class Browser:
    def __init__(self):
        self.services = Services.in_memory()

    def ask(self, route, **arguments):
        return run_now(OPERATIONS[route](Host(self.services, PLAYER), **arguments))

    def challenge(self):
        return self.ask("POST /page/links/duels", body=NewChallenge(name="Ann", secret="2758")).link.url

    def open(self, link, side=None):
        return self.ask("POST /page/links/duels/open", body=DuelLink(link=link, side=side)).duel

    def delete(self, link):
        self.ask("POST /page/links/duels/delete", body=LinkText(link=link))

    def set(self, link, name, secret):
        body = DuelAnswer(link=link, name=name, secret=secret)
        return self.ask("POST /page/links/duels/number", body=body).link.url

    def guess(self, board, *guesses):
        for turn, guess in enumerate(guesses, len(board.you.clues) + 1):
            self.services.matches.guess(PLAYER, board.id, turn, guess)

    def play(self, link, *guesses):
        self.guess(self.open(link).board, *guesses)
        return self.open(link)

    def number(self, link):
        return self.ask("POST /page/links/numbers/open", body=LinkText(link=link)).number

    def games(self):
        return [(g.mode, g.guesses, g.result) for g in self.ask("GET /page/history", today=TODAY).games]

    def moves(self):
        return [(each.opponent, each.turn) for each in self.ask("GET /page/links/duels")]


@pytest.fixture
def browser():
    made = []
    yield lambda: made.append(Browser()) or made[-1]
    for each in made:
        each.services.close()


@pytest.mark.parametrize("is_fresh", [True, False])
def test_a_duel_and_its_rematch(browser, is_fresh):
    ann, bob = (browser if is_fresh else cache(browser) for _ in "ab")
    first = ann().challenge()
    here = bob()
    assert here.play(first, "1234", "2758").sets == "reply"
    reply = here.set(first, "Bob", "9061")

    opened = (here := ann()).open(reply)
    assert (opened.opponent.name, len(opened.opponent.board.clues), opened.result) == ("Bob", 2, None)
    assert "9061" not in repr(opened)
    lost = here.play(reply, "1234", "5678", "9061")
    assert (lost.result, lost.sets, here.games()) == ("lost", "rematch", [("duel", 3, "lost")])
    rematch = here.set(lost.address, "Ann", "4321")
    assert here.set(lost.address, "Ann", "1234") == rematch

    won = (here := bob()).open(rematch, "rival" if is_fresh else None)
    assert (won.result, won.you.wins, here.games()) == ("won", 1, [("duel", 2, "won")])
    assert len(here.ask("GET /page/history/{game}/review", game=won.review).review.rows) == 2
    here.services.matches.give_up(PLAYER, won.board.id)
    second_reply = here.set(rematch, "Bob", "1357")
    result = ann().play(second_reply, "1357").address

    end = (here := bob()).open(result, "rival" if is_fresh else None)
    assert (end.round, end.result, end.you.wins, end.opponent.wins) == (2, "lost", 1, 1)
    assert (end.board, end.sets, end.review, end.you.board.secret) == (None, None, None, "4321")
    assert [here.open(old) for old in (first, reply, rematch, second_reply)] == [end] * 4
    assert here.moves() == [("Ann", "over")]
    assert max(map(len, (first, reply, rematch, second_reply, result))) < 200


def test_no_second_try_and_several_answers(browser):
    ann, bob, cat = browser(), browser(), browser()
    first = ann.challenge()
    own = ann.open(first)
    assert (own.is_sender, own.board, ann.moves()) == (True, None, [(None, "theirs")])
    assert "2758" not in repr(own)

    board = bob.play(first, "1234").board
    assert bob.open(f"(https://elsewhere.example/#{first}).").board == board
    assert bob.moves() == [("Ann", "yours")]
    assert bob.ask("GET /api/v1/matches").matches == bob.ask("GET /page/unfinished") == []
    assert bob.services.matches.resume_solo(PLAYER, Rules.named()) is None
    with pytest.raises(Refusal, match="came by link"):
        bob.services.matches.take_hint(PLAYER, board.id)
    with pytest.raises(Refusal, match="not your turn"):
        bob.set(first, "Bob", "9061")
    bob.guess(board, "2758")
    with pytest.raises(Refusal):
        bob.set(first, "Bob", "9961")
    reply = bob.set(first, "Bob", "9061")
    assert bob.set(first, "Bob", "1234") == bob.open(first).address == reply
    assert (bob.open(reply).board, bob.moves()) == (None, [("Ann", "theirs")])

    cat.play(first, "2758")
    assert ann.play(cat.set(first, "", "9061"), "9061").result == "drawn"
    assert ann.open(reply).board.you.clues == ()
    assert ann.moves() == [("Bob", "yours"), (None, "theirs"), ("Player 2", "over")]
    assert len(ann.open(first).answers) == 2
    ann.ask("DELETE /page/history")
    assert ann.moves() == [("Bob", "yours"), (None, "theirs")]

    # Ann looks at her own challenge in another browser, where Bob's reply then arrives.
    elsewhere = browser()
    elsewhere.open(first)
    assert elsewhere.open(reply).you.name == "Ann"
    assert elsewhere.open(first).is_sender


def test_a_result_is_filed_only_once_the_player_is_known(browser):
    ann, bob = browser(), browser()
    first = ann.challenge()
    bob.play(first, "2758")
    reply = bob.set(first, "Bob", "9061")
    result = ann.play(reply, "1234", "9061").address
    assert not bob.open(result, "starter").is_sender

    elsewhere = browser()
    assert elsewhere.open(result).asks_side
    assert elsewhere.games() == elsewhere.moves() == []
    elsewhere.open(reply)
    assert elsewhere.open(result).asks_side
    own = elsewhere.open(result, "starter")
    assert (own.you.name, own.asks_side, own.sets) == ("Ann", False, "rematch")
    assert elsewhere.open(result) == own
    assert elsewhere.games() == ann.games() == [("duel", 2, "lost")]


def test_a_deleted_duel_leaves_the_list_and_gives_no_second_try(browser):
    ann, bob, cat = browser(), browser(), browser()
    first = ann.challenge()
    board = bob.play(first, "1234").board
    bob.delete(first)
    bob.delete(first)
    assert bob.moves() == []
    assert bob.open(first).board == board

    replies = []
    for each, name in (bob, "Bob"), (cat, "Cat"):
        each.play(first, "2758")
        replies.append(ann.open(each.set(first, name, "9061")).address)
    bob.delete(replies[0])
    ann.delete(replies[0])
    assert (bob.moves(), ann.moves()) == ([], [("Cat", "yours"), (None, "theirs")])
    ann.delete(replies[1])
    assert ann.moves() == []


def test_deleting_a_history_keeps_only_duels_that_are_not_over(browser):
    ann, bob = browser(), browser()
    first = ann.challenge()
    bob.play(first, "2758")
    assert "1 duel by link is not over" in bob.ask("DELETE /page/history").message
    assert bob.open(first).sets == "reply"
    bob.open(ann.play(bob.set(first, "Bob", "9061"), "9061").address)
    for each in ann, bob:
        assert "by link" not in each.ask("DELETE /page/history").message
        assert each.moves() == each.games() == []


def test_a_won_number_goes_to_friends(browser):
    ann, bob = browser(), browser()

    def send(view):
        return ann.ask("POST /page/links/numbers", body=WonGame(id=view.id, round=1, name="Ann")).address

    def secret_of(view):
        return ann.services.matches.store.load(view.id).setup.secret

    solo = ann.services.matches.start_solo(PLAYER, Rules.named(), seed="tea")
    with pytest.raises(Refusal, match="found it yourself"):
        send(solo)
    ann.guess(solo, "1023", secret_of(solo))
    link = send(solo)
    assert (send(solo), ann.number(link).board, len(ann.number(link).finders)) == (link, None, 1)

    opened = bob.number(link)
    assert [(each.name, each.guesses) for each in opened.finders] == [("Ann", 2)]
    assert secret_of(solo) not in repr(opened)
    answer = NumberAnswer(link=link, name="Bob")
    with pytest.raises(Refusal, match="Finish"):
        bob.ask("POST /page/links/numbers/answer", body=answer)
    bob.guess(opened.board, secret_of(solo))
    back = bob.ask("POST /page/links/numbers/answer", body=answer).link.url
    for each, is_bob in (ann, False), (bob, True), (ann, False):
        places = [(one.name, one.place, one.is_you) for one in each.number(back).finders]
        assert places == [("Bob", 1, is_bob), ("Ann", 2, not is_bob)]
    with pytest.raises(Refusal, match="something else"):
        bob.open(link)

    daily = ann.services.daily.open(PLAYER, date.fromisoformat(TODAY), date.fromisoformat(TODAY))
    ann.guess(daily, secret_of(daily))
    assert send(daily) == f"/daily?date={TODAY}"
