"""CPU seconds to evaluate a strategy that is written with `partitions`. Run: python -m benchmarks.kit"""

import time

from bullcow import Rules
from bullcow.solver import evaluate, partitions


def most_groups(rules, clues):
    table = partitions(rules, clues)
    return table.guesses[(2 * (table.sizes > 0).sum(axis=1) + table.sizes[:, -1]).argmax()]


if __name__ == "__main__":
    started = time.process_time()
    total = evaluate(Rules.named(), most_groups).total
    print(f'"most groups", conventional 4: total {total} in {time.process_time() - started:.1f} CPU s')
