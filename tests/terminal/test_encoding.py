import subprocess

import pytest

from tests.support.programs import COMMAND
from tests.support.terminal import environment


@pytest.mark.parametrize(("encoding", "marks"), [("ascii", "*o."), ("cp1252", "*o·"), ("gbk", "●○·")])
def test_a_symbol_that_the_encoding_lacks_gets_its_ascii_form(encoding, marks):
    done = subprocess.run(
        [*COMMAND, "daily", "--date", "2026-01-01"],
        input="1234\n5678\n9012\n3784\n",
        capture_output=True,
        encoding=encoding,
        env=environment(PYTHONIOENCODING=encoding),
        check=True,
    )
    assert set("".join(done.stdout.splitlines()[-4:])) == set(marks)
