"""How long a class's replies take to read. Run: python -m benchmarks.replies"""

import tempfile
import time
from pathlib import Path

from bullcow.operations.coach.results import class_slip, homework_results
from bullcow.operations.homework import replies
from bullcow.operations.host import Host, run_now
from bullcow.service.services import Services
from tests.support.replies import chat, class_replies


def timed(label, call):
    start = time.perf_counter()
    answer = run_now(call)
    print(f"{label}: {time.perf_counter() - start:.2f} s")
    return answer


if __name__ == "__main__":
    text = chat(class_replies(31))
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Services.open(str(Path(folder, "games.db"))))
        read = timed("reading and keeping", replies.read(host, replies.PastedText(text=text)))
        results = timed("the table", homework_results(host, read.homeworks[0].key))
        timed("the commonest slip", class_slip(host, results.key))
        print(f"{len(results.totals)} pupils, {len(results.items)} items, {len(text):,} characters")
        host.services.close()
