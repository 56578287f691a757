"""Kill a loaded server 200 times, and fail on a lost or doubled guess. Run: python -m benchmarks.kills"""

import tempfile
from pathlib import Path

from tests.support.kills import kill_under_load
from tests.support.programs import COMMAND
from tests.support.server import running_server

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder), COMMAND) as server:
        answered, unheard = kill_under_load(server, 200)
    print(f"200 kills: all {answered:,} answered guesses were kept, and none was doubled.")
    print(f"{unheard} more were saved but not answered; each retry counted once.")
