import io
import json
import tracemalloc
from pathlib import Path

import pytest

from bullcow import Refusal
from bullcow.core.steps import finish
from bullcow.records import json_stream
from bullcow.records.history_file import SERVER_LIMITS, scan_history
from tests.support.history import read_history

EXPORT = (Path(__file__).parents[1] / "fixtures" / "history-1.json").read_text("utf-8")
HEAD = '{"format": "bullcow-history", "version": 1, "games": '


@pytest.fixture(params=[40, json_stream.CHUNK])
def any_chunk(request, monkeypatch):
    """With small chunks, a pause falls within every game."""
    monkeypatch.setattr(json_stream, "CHUNK", request.param)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_any_key_order_spacing_and_encoding_gives_the_same_games(encoding, any_chunk):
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
    ('"version": 1', '"version": ' + "1" * 5000, "not JSON"),
    ('"seed":null', '"seed":"\\udc00"', "damaged"),
    ('"version": 1', '"version": 1e99999999999999999999', "not JSON"),
    ('"version": 1', f'"about": "{"x" * 1_100_000}"', "not JSON"),
    ('"games": [', '"games": [], "games": [', "two lists"),
    ('"games": [', '"other": [', "games are missing"),
    ('"status":"gave_up"', '"status":"paused"', '"status" is missing or unknown'),
    ('"id":"', '"id":"x', "id or the time"),
]


@pytest.mark.parametrize(("old", "new", "why"), BAD_FILES, ids=range(len(BAD_FILES)))
def test_a_bad_file_is_refused_whole_with_its_cause(old, new, why, any_chunk):
    assert old in EXPORT
    with pytest.raises(Refusal, match=why):
        read_history(EXPORT.replace(old, new).encode())


def test_a_history_in_a_legacy_encoding_is_refused_and_not_guessed_at():
    with pytest.raises(Refusal, match="UTF-8"):
        read_history(EXPORT.replace('"seed":null', '"seed":"чай"').encode("cp1251"))


def test_a_letter_may_be_cut_by_the_end_of_the_sample():
    text = EXPORT.replace('"seed":null', '"seed":"чай"', 1)
    padding = " " * (4095 - text.index("чай"))
    assert "чай" in [game.seed for game in read_history((padding + text).encode())]


def test_a_long_value_that_is_ignored_is_read_with_pauses():
    data = f'{HEAD}[], "about": [{"1," * 100_000}"{"x" * 900_000}"]}}'.encode()
    assert len(list(scan_history(io.BytesIO(data), pytest.fail))) >= len(data) // json_stream.CHUNK


@pytest.mark.parametrize(
    ("before", "after"),
    [("[", "]"), (HEAD + "[", "]}"), ('{"games": [', "]}"), (HEAD + '[{"clues": [', "]}]}")],
)
def test_a_large_file_of_nothing_is_refused_in_less_memory_than_its_size(before, after):
    data = f"{before}{'{},' * 2_000_000}{{}}{after}".encode()
    read_history(EXPORT.encode())  # The libraries that this loads are no part of the measure.
    tracemalloc.start()
    try:
        with pytest.raises(Refusal):
            finish(scan_history(io.BytesIO(data), pytest.fail, SERVER_LIMITS))
        assert tracemalloc.get_traced_memory()[1] < len(data)
    finally:
        tracemalloc.stop()


def test_only_a_server_bounds_a_games_rows():
    archive = json.loads(EXPORT)
    archive["games"][4]["clues"] *= SERVER_LIMITS.max_rows + 1
    data = json.dumps(archive).encode()
    assert len(read_history(data)[4].clues) == SERVER_LIMITS.max_rows + 1
    with pytest.raises(Refusal, match="Game 5 of this file has more guesses"):
        finish(scan_history(io.BytesIO(data), [].append, SERVER_LIMITS))
