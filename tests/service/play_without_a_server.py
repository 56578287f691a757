"""A program for test_operations.py. It runs alone, since it takes away what other tests need."""

import sys


def refuse_threads_and_processes(event, _):
    if event.startswith(("_thread.start", "os.fork", "os.posix_spawn", "subprocess.")):
        raise RuntimeError(f"A browser cannot do this: {event}")


def play():
    from bullcow import Rules
    from bullcow.core.drawing import derive
    from bullcow.language import choose_language
    from bullcow.operations.host import Host, run_now
    from bullcow.operations.play.matches import NewGuess, NewMatch
    from bullcow.operations.table import OPERATIONS
    from bullcow.service.services import Services

    host = Host(Services.in_memory(), language=choose_language(["es"]))

    def ask(route, **arguments):
        return run_now(OPERATIONS[route](host, **arguments))

    def guess(match, turn, number):
        return ask("POST /api/v1/matches/{id}/guesses", id=match.id, body=NewGuess(turn=turn, guess=number))

    assert ask("GET /page/welcome").computer_levels[0].title == "Fácil"
    solo = ask("POST /api/v1/matches", body=NewMatch(seed="tea"))
    guess(solo, 1, "1023")
    ask("GET /page/history", today="2027-01-01")
    assert "numpy" not in sys.modules

    from bullcow.operations.coach.hints import HintRequest
    from bullcow.operations.coach.puzzles import PuzzleAnswer, PuzzleLink, PuzzleRequest

    assert ask("POST /page/matches/{id}/hint", id=solo.id, body=HintRequest())
    won = guess(solo, 2, derive(Rules.named(), "tea"))
    assert (won.you.status, won.you.hinted) == ("solved", True)
    assert len(ask("GET /page/matches/{id}/review/{round}", id=solo.id, round=1).review.rows) == 2
    assert ask("GET /page/history", today="2027-01-01").games[0].guesses == 2

    link = ask("POST /page/puzzles/new", body=PuzzleRequest(seed="tea")).link
    solution = ask("POST /page/puzzles/solution", body=PuzzleLink(link=link)).solution
    assert ask("POST /page/puzzles/answer", body=PuzzleAnswer(link=link, answer=solution)).broken is None

    duel = ask("POST /api/v1/matches", body=NewMatch(mode="duel", computer="hard", secret="2758"))
    assert guess(duel, 1, "1023").seats[1].guesses == 1
    assert all(operation.function for operation in OPERATIONS.values())
    print("played")


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(["fastapi", "starlette", "pydantic", "multiprocessing"]))
    sys.addaudithook(refuse_threads_and_processes)
    play()
