import pickle

import pytest

from bullcow.core import errors
from bullcow.core.message import Message

KINDS = [kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, Exception)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_refusal_crosses_between_processes_whole(kind):
    refusal = kind("1786", 2) if kind is errors.RepeatedGuess else kind("some_code", Message("Some words."))
    copy = pickle.loads(pickle.dumps(refusal))
    assert isinstance(copy, ValueError)
    assert (type(copy), vars(copy), str(copy)) == (kind, vars(refusal), refusal.message)
    assert isinstance(copy.translatable, Message)
