"""Drawing a secret at random, or from a seed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.rules import Rules, code_at, variant_of

if TYPE_CHECKING:
    from random import Random

MAX_SEED_LENGTH = 200


def draw(rules: Rules, rng: Random | None = None) -> str:
    """Any legal code, all equally likely. Without `rng`, nobody can predict it."""
    import secrets  # At the top of the file, this would cost the referee's start 5 ms.

    return code_at(rules, rng.randrange(rules.count) if rng else secrets.randbelow(rules.count))


def derive(rules: Rules, seed: str) -> str:
    """The code that `seed` stands for, on every machine and in every release."""
    import hashlib

    # A hash is used because the methods of `random` may change between Python versions.
    text = f"bullcow:{variant_of(rules)}:{rules.digits}:{seed}"
    digest = hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()
    return code_at(rules, int.from_bytes(digest) % rules.count)


def checked_seed(seed: str) -> str:
    if not (0 < len(seed) <= MAX_SEED_LENGTH and seed.isprintable()):
        raise Refusal(
            "bad_seed", Message("A seed is 1 to {length} printable characters.", length=MAX_SEED_LENGTH)
        )
    return seed
