"""Expecting a refusal by its stable code."""

from contextlib import contextmanager

import pytest

from bullcow import Refusal


@contextmanager
def refused(code, kind=Refusal, saying=""):
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code
    assert saying in str(caught.value)


def code_of(call, *arguments, **options):
    """The code with which the call is refused."""
    with pytest.raises(Refusal) as caught:
        call(*arguments, **options)
    return caught.value.code
