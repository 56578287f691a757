"""The operations need no server: a browser runs them with neither FastAPI, nor threads, nor processes."""

import subprocess
import sys
from pathlib import Path

PROGRAM = Path(__file__).with_name("play_without_a_server.py")


def test_a_game_a_hint_a_review_a_puzzle_and_a_duel_through_the_table():
    done = subprocess.run([sys.executable, PROGRAM], capture_output=True, encoding="utf-8", timeout=120)
    assert (done.stdout, done.returncode) == ("played\n", 0), done.stderr


def test_a_solver_process_starts_without_the_store():
    program = "import sys, bullcow.service.play.computer_turn; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0
