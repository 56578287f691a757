"""Setting homework and doing it, through the operations, on every kind of database."""

from contextlib import closing
from dataclasses import replace

import segno

from bullcow import Rules
from bullcow.coach.puzzles.puzzle import new_puzzle
from bullcow.coach.puzzles.puzzle import write_link as puzzle_link
from bullcow.operations import history
from bullcow.operations.bodies import RulesBody
from bullcow.operations.homework import pupils, with_solver
from bullcow.operations.homework.pupils import NewPupil, Pupil, PupilsDrills, PupilsItem
from bullcow.operations.homework.with_solver import NewHomework, PupilsAnswer
from bullcow.operations.host import Host, run_now
from bullcow.operations.links.opening import LinkText
from bullcow.operations.together.invitations import QrRequest, qr_code
from bullcow.records.links.content import Attempt, PuzzleItem
from bullcow.records.links.text import read_link, write_link
from bullcow.service.services import Services
from bullcow.store.databases.database import Database
from bullcow.store.links import LinkQueries
from tests.support.refusals import code_of

PUZZLE = "/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4"  # Its answer is 1324.


def set_homework(host, **choices):
    return run_now(with_solver.set_homework(host, NewHomework(**choices)))


def begin(host, link, name):
    return run_now(pupils.begin(host, NewPupil(link=link, name=name)))


def test_two_pupils_on_one_tablet(database_address, monkeypatch):
    with closing(Services(Database.open(database_address))) as services:
        teacher, tablet = Host(services, "teacher"), Host(services, "tablet")
        link = set_homework(teacher, numbers=1, puzzles=[PUZZLE] * 2, lessons=["out"], title=" Week  1")
        task = read_link(link)
        own, given = (run_now(pupils.open_link(host, LinkText(link=link))) for host in (teacher, tablet))
        assert (own.is_yours, given.is_yours, own.title, own.language) == (True, False, "Week 1", "en")
        assert [item.kind for item in own.items] == ["lesson", "puzzle", "puzzle", "number"]

        services.lessons.reach("tablet", "out", 3)
        ann, bob = begin(tablet, link, "Ann"), begin(tablet, link, "Bob")
        assert begin(tablet, link, " ANN ") == ann != bob

        def answer(index, text):
            return run_now(with_solver.answer(tablet, PupilsAnswer(pupil=ann, index=index, answer=text)))

        def reach(drills):
            return run_now(pupils.drills(tablet, PupilsDrills(pupil=ann, index=0, drills=drills))).drills

        def reply(pupil):
            return read_link(run_now(pupils.hand_in(tablet, Pupil(pupil=pupil))).url)

        assert reply(ann).attempts == (Attempt(),) * 4
        assert [reach(0), reach(2), reach(1)] == [0, 2, 2]
        assert (
            answer(1, "1234").progress
            == answer(1, "1234").progress
            == with_solver.PuzzleProgress(["1234"], None, hinted=False)
        )
        assert answer(1, "1324").progress.ending.solved
        for index in 1, 2:
            run_now(with_solver.solution(tablet, PupilsItem(pupil=ann, index=index)))
        assert not answer(2, "1324").progress.ending.solved
        board = run_now(pupils.board(tablet, PupilsItem(pupil=ann, index=3)))
        secret = task.items[3].secret
        services.matches.guess("tablet", board.id, 1, secret)
        assert run_now(pupils.board(tablet, PupilsItem(pupil=ann, index=3))).you.status == "solved"

        # Another tab saves between this one's reading and its writing.
        def after_another_tab(*arguments):
            monkeypatch.setattr(LinkQueries, "replace", save)
            reach(9)
            return save(*arguments)

        save = LinkQueries.replace
        monkeypatch.setattr(LinkQueries, "replace", after_another_tab)
        answer(1, "4321")

        done = (Attempt(drills=3), Attempt(("1234", "1324")), Attempt(gave_up=True), Attempt((secret,)))
        assert (reply(ann).id, reply(ann).name, reply(ann).attempts) == (ann, "Ann", done)
        assert reply(bob).attempts == (Attempt(),) * 4
        listed = {work.name: [item.outcome for item in work.items] for work in run_now(pupils.begun(tablet))}
        assert listed == {"Ann": ["Passed", "Solved", "Solution seen", "Found in 1 guess"], "Bob": [""] * 4}
        assert code_of(run_now, pupils.hand_in(teacher, Pupil(pupil=ann))) == "unknown_pupil"


def test_deleting_a_history_spares_homework_in_progress():
    host = Host(Services.in_memory(), "tablet")
    link = set_homework(host, numbers=2)
    for name, solved in ("Ann", 2), ("Bob", 1):
        pupil = begin(host, link, name)
        for index, number in enumerate(read_link(link).items[:solved]):
            board = run_now(pupils.board(host, PupilsItem(pupil=pupil, index=index)))
            host.services.matches.guess("tablet", board.id, 1, number.secret)
    run_now(history.forget(host))
    (left,) = run_now(pupils.begun(host))
    assert (left.name, [item.stage for item in left.items]) == ("Bob", ["solved", "new"])


def test_what_is_refused():
    host = Host(Services.in_memory())
    assert code_of(set_homework, host) == code_of(set_homework, host, numbers=31) == "wrong_item_count"
    assert code_of(set_homework, host, numbers=1, title="x" * 41) == "title_too_long"
    assert code_of(set_homework, host, puzzles=[PUZZLE.rpartition(".")[0]]) == "bad_link"
    link = set_homework(host, numbers=3, rules=RulesBody(name="deranged", digits=2))
    task = read_link(link)
    assert {item.secret for item in task.items[:2]} == {"12", "21"}
    assert code_of(begin, host, link, " \u2800") == "no_name"
    ann = begin(host, link, "Ann")
    assert code_of(begin, host, run_now(pupils.hand_in(host, Pupil(pupil=ann))).url, "Bob") == "not_homework"
    assert code_of(run_now, pupils.board(host, PupilsItem(pupil=ann, index=3))) == "unknown_item"

    # This has the id of the teacher's homework, and puzzles with many answers, and with too many numbers.
    puzzles = (PuzzleItem(Rules.named(), "1234", ("5678",)), PuzzleItem(Rules("repeats", 6), "1" * 6, ()))
    forged = write_link(replace(task, items=puzzles))
    opened = run_now(pupils.open_link(host, LinkText(link=forged)))
    assert (opened.is_yours, opened.pupils) == (False, [])
    pupil = begin(host, forged, "Ann")
    for index, code in enumerate(("bad_link", "no_such_puzzle")):
        assert code_of(run_now, with_solver.open_puzzle(host, PupilsItem(pupil=pupil, index=index))) == code


def test_ten_puzzles_with_a_title_make_a_coarse_qr_code():
    host = Host(Services.in_memory())
    puzzle = puzzle_link(new_puzzle(Rules.named(), "easy", "tea"))
    link = set_homework(host, puzzles=[puzzle] * 10, title="Homework for Friday")
    url = f"https://a-teacher.example.org/bullcow/#{link}"
    side = len(run_now(qr_code(host, QrRequest(url=url))))
    assert side <= 53
    assert side < len(segno.make_qr(url).matrix)
