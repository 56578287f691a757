import ast
import pickle
from dataclasses import asdict, dataclass
from string import Formatter

import pytest
from babel.messages import Catalog

from bullcow import Refusal, Rules
from bullcow.core import errors
from bullcow.core.message import (
    ContextMessage,
    Message,
    Number,
    PluralMessage,
    all_of,
    any_of,
    lines,
    sentences,
)
from bullcow.language import ENGLISH, choose_language
from tests.support.pseudo import TAG, plain_words, pseudo
from tools.catalogue import SOURCE, compile_into


@pytest.fixture
def russian(tmp_path, monkeypatch):
    """A few messages, in a language with three plural forms."""
    catalogue, page = Catalog("ru", fuzzy=False), [("page.js", 1)]
    catalogue.add(
        ("{count} guess", "{count} guesses"), ("{count} ход", "{count} хода", "{count} ходов"), page
    )
    catalogue.add("{name} needs {guesses}.", "{guesses}: {name}.")
    catalogue.add("Host", "Ведущий", page, context="player's name")
    catalogue.add(",", " ", context="thousands separator")
    catalogue.add(" and ", " и ", context="before the last item of a list")
    compile_into(tmp_path / "ru", catalogue)
    monkeypatch.setenv("BULLCOW_CATALOGUES", str(tmp_path))
    return choose_language(["ru"])


def guesses(count):
    return PluralMessage("{count} guess", "{count} guesses", count)


def test_a_message_is_its_english():
    assert [guesses(1), guesses(4536), Number(5.125, 1)] == ["1 guess", "4,536 guesses", "5.1"]
    assert guesses(10**400 + 1).endswith(",000,001 guesses")
    assert [all_of([]), all_of([1]), all_of([1, 2, 3]), any_of("12")] == ["", "1", "1, 2 and 3", "1 or 2"]
    assert lines(sentences("A.", None, "B."), "C") == "A. B.\nC"


def test_a_language_fills_the_slots_its_own_way(russian):
    host = ContextMessage("player's name", "Host")
    message = Message("{name} needs {guesses}.", name=all_of([host, "{x}"]), guesses=guesses(1001))
    assert message == "Host and {x} needs 1,001 guesses."
    assert russian.text(pickle.loads(pickle.dumps(message))) == "1 001 ход: Ведущий и {x}."
    assert [russian.text(guesses(count)) for count in (2, 11)] == ["2 хода", "11 ходов"]
    assert russian.text("Host") == "Host"  # someone's own name


def test_the_page_gets_its_part_with_named_plural_forms(russian):
    assert ast.literal_eval(russian.page_messages) == {
        "{count} guess": {
            "one": "{count} ход",
            "few": "{count} хода",
            "many": "{count} ходов",
            "other": "{count} ходов",
        },
        "player's name\x04Host": "Ведущий",
    }


def test_messages_inside_a_value_are_translated(russian):
    @dataclass(frozen=True)
    class Report:
        parts: dict

    report = Report({"rows": [(guesses(5), 5)]})
    assert asdict(russian.translated(report)) == {"parts": {"rows": [("5 ходов", 5)]}}


def test_choosing_a_language(russian):
    assert choose_language(["xx", "RU_ru"]) is russian
    assert [choose_language(tags) for tags in ([], ["en-GB", "ru"], ["../ru"])] == [ENGLISH] * 3


def test_a_refusal_keeps_its_message_across_processes(pseudo_catalogues, monkeypatch):
    monkeypatch.setenv("BULLCOW_CATALOGUES", str(pseudo_catalogues))
    with pytest.raises(Refusal) as caught:
        Rules.named().parse("1123")
    translated = choose_language([TAG]).text(pickle.loads(pickle.dumps(caught.value)).translatable)
    assert translated == pseudo("The digit 1 repeats: all digits must differ.")
    assert plain_words(translated) == []


def calls_to(*names):
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield path.relative_to(SOURCE).as_posix(), node


def test_every_template_is_a_literal_and_is_given_its_slots():
    for path, call in calls_to("Message", "PluralMessage", "ContextMessage"):
        where = f"{path}:{call.lineno}"
        literals = call.args[: 1 if call.func.id == "Message" else 2]
        assert all(isinstance(each, ast.Constant) for each in literals), where
        given = {keyword.arg for keyword in call.keywords}
        slots = [part for each in literals for part in Formatter().parse(each.value) if part[1] is not None]
        assert not any(spec or conversion for _, _, spec, conversion in slots), where
        counted = {"count"} if call.func.id == "PluralMessage" else set()
        assert None in given or {name for _, name, _, _ in slots} | counted == given | counted, where


# What only someone who hosts a server, or studies strategies, reads. It stays English.
FOR_HOSTS = (
    "coach/reviews/batch.py",
    "solver/partitioning.py",
    "terminal/tools/strategy.py",
    "store/databases/address.py",
    "store/databases/backup.py",
    "store/databases/database.py",
    "store/databases/postgres.py",
    "web/server.py",
    "web/http/addresses.py",
    "solver/exact/",
    "solver/strategy.py",
    "solver/tree.py",
)


def test_every_refusal_that_a_player_can_get_is_a_message():
    kinds = [
        name for name, kind in vars(errors).items() if isinstance(kind, type) and issubclass(kind, Refusal)
    ]
    kinds.remove("RepeatedGuess")  # it words itself
    plain = [
        f"{path}:{call.lineno}"
        for path, call in calls_to(*kinds, "problem")
        if not path.startswith(FOR_HOSTS)
        and isinstance(call.args[-1], ast.JoinedStr | ast.Constant | ast.BinOp)
    ]
    assert plain == []
