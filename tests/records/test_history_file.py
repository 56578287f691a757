import io
import json
import tracemalloc
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow import Refusal
from bullcow.core.steps import finish
from bullcow.records import json_stream
from bullcow.records.history_file import SERVER_LIMITS, scan_history
from bullcow.records.json_stream import JsonStream, NotJson
from tests.support.history import read_history

EXPORT = (Path(__file__).parents[1] / "fixtures" / "history-1.json").read_text("utf-8")
HEAD = '{"format": "bullcow-history", "version": 1, "games": '


@pytest.fixture(params=[40, json_stream.WINDOW])
def any_window(request, monkeypatch):
    """With a small window every game is walked through, as a huge one is."""
    monkeypatch.setattr(json_stream, "WINDOW", request.param)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_any_key_order_spacing_and_encoding_gives_the_same_games(encoding, any_window):
    archive = json.loads(EXPORT)
    archive["about"] = archive["games"][0]["extra"] = {"notes": ['é🐄"\\' * 99, list(range(99))]}
    archive["games"][0]["clues"][0]["guess"] = "１７ ８６"
    text = json.dumps(archive, sort_keys=True, indent=50, ensure_ascii=False).replace("\n", "\r\n")
    games = read_history(f" {text} ".encode(encoding))
    assert games == read_history(EXPORT.encode())
    assert [len(game.clues) for game in games] == [2, 1, 1, 1, 1]


# What to replace in a sound file, with what, and the cause that the refusal names.
BAD_FILES = [
    ('"version": 1', '"version": 2', "newer"),
    ('"version": 1, "games": [', '"games": [{}, 1], "version": 2, "more": [', "newer"),
    ('"version": 1, ', "", "version"),
    ("bullcow-history", "other", "not a bullcow history"),
    ("\n]}", "", "cut short"),
    ("\n]}", ",]}", "not JSON"),
    ("\n]}", "]}]", "not JSON"),
    ('"guess":"1786","bulls":1', '"guess":"1786","bulls":0', "in game 1. A score does not fit"),
    ('"guess":"1786","bulls":1', '"guess":"1786"', '"bulls"'),
    ('"guess":"1234","bulls":0', '"guess":"1234","bulls":3', "in game 5. That score is impossible"),
    ('"guess":"1786"', '"guess":"1186"', "digit 1 repeats"),
    ('"hinted":true', '"hinted":"yes"', '"hinted"'),
    ('"status":"gave_up"', '"status":"solved"', "status"),
    ('"daily":"2026-01-01"', '"daily":"2026-13-01"', "date"),
    ('"seed":null', '"seed":"\\u0000"', "seed"),
    ('"games": [', '"games": ' + "[" * 100_000, "not JSON"),
    ('"games": [', '"games": [], "games": [', "two lists"),
    ('"games": [', '"other": [', "games are missing"),
    ('"status":"gave_up"', '"status":"paused"', '"status" is missing or unknown'),
    ('"id":"', '"id":"x', "id or the time"),
]


@pytest.mark.parametrize(("old", "new", "why"), BAD_FILES, ids=range(len(BAD_FILES)))
def test_a_bad_file_is_refused_whole_with_its_cause(old, new, why, any_window):
    assert old in EXPORT
    with pytest.raises(Refusal, match=why):
        read_history(EXPORT.replace(old, new).encode())


@given(st.lists(st.sampled_from([*'[]{},:" \\1', "null", '"a":', '"a long text"', "[1,[2],{}]"]), max_size=9))
def test_the_stream_takes_just_what_json_takes(pieces):
    text = f"[[],{''.join(pieces)}]".encode()
    expected = found = False
    with suppress(ValueError):
        expected = bool(json.loads(text))
    with pytest.MonkeyPatch.context() as patch, suppress(NotJson):
        patch.setattr(json_stream, "WINDOW", 10)
        stream = JsonStream(io.BytesIO(text))
        finish(stream.value())
        stream.require_end()
        found = True
    assert found == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [("[", "]"), (HEAD + "[", "]}"), ('{"games": [', "]}"), (HEAD + '[{"clues": [', "]}]}")],
)
def test_a_large_file_of_nothing_is_refused_in_less_memory_than_its_size(before, after):
    file = io.BytesIO(f"{before}{'{},' * 2_000_000}{{}}{after}".encode())
    tracemalloc.start()
    try:
        with pytest.raises(Refusal):
            finish(scan_history(file, pytest.fail, SERVER_LIMITS))
        assert tracemalloc.get_traced_memory()[1] < len(file.getbuffer())
    finally:
        tracemalloc.stop()


def test_only_a_server_bounds_a_games_rows():
    archive = json.loads(EXPORT)
    archive["games"][4]["clues"] *= SERVER_LIMITS.max_rows + 1
    data = json.dumps(archive).encode()
    assert len(read_history(data)[4].clues) == SERVER_LIMITS.max_rows + 1
    with pytest.raises(Refusal, match="Game 5 of this file has more guesses"):
        finish(scan_history(io.BytesIO(data), [].append, SERVER_LIMITS))
