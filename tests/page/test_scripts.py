"""Checks of the page's scripts that need no browser."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from bullcow.web.page.templates import STATIC
from tests.support.release import FIXTURES
from tools.catalogue import extract
from tools.page_types import TYPES_FILE, declarations, type_of
from tools.script_messages import messages_in_script

HERE = Path(__file__).parent
TSC = HERE.parents[1] / "node_modules/.bin/tsc"
SCRIPTS = {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in STATIC.rglob("*.js")}

KEY_NAMES = ("Arrow", "ArrowUp", "ArrowDown", "Backspace", "Delete", "Enter", "Escape", "Tab")


def scripts_matching(pattern):
    return {name for name, source in SCRIPTS.items() if re.search(pattern, source)}


def test_the_unit_tests_pass_in_node():
    if not shutil.which("node"):
        pytest.skip("Node.js is not on PATH")
    files = sorted(HERE.glob("*.test.js"))
    done = subprocess.run(["node", "--test", *files], capture_output=True, encoding="utf-8", timeout=120)
    assert files
    assert done.returncode == 0, done.stdout + done.stderr


def test_only_the_client_knows_how_the_game_is_reached():
    transport = r"\bfetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon"
    knowing = scripts_matching(
        rf'{transport}|/api/|/page/|\b(GET|POST|PATCH|DELETE)\b|game/(host|calls)\.js"'
    )
    assert {name.partition("/")[0] for name in knowing} == {"game"}
    assert scripts_matching(r'from "[./]*(server|browser)/') == {"game/host.js"}


def test_one_module_knows_where_the_page_is():
    knowing = scripts_matching(r"\blocation\.\w|\bhistory\.(state|back|\w+State)|[\"`]/static/")
    assert {name for name in knowing if not name.startswith("game/")} == {"ui/navigation.js", "startup.js"}


def test_every_kind_of_key_in_local_storage_is_in_a_fixture():
    keys = (STATIC / "storage-keys.d.ts").read_text("utf-8")
    declared = set(re.findall(r'^  (?:\[\w+: `|")?([\w-]+)', keys, re.MULTILINE))
    saved = [json.loads(file.read_bytes())["storage"] for file in FIXTURES.glob("*/browser.json")]
    saved.append(json.loads((FIXTURES / "release-3/site.json").read_bytes())["localStorage"])
    # The site keeps the language there too. A server has a cookie for it.
    assert {key.split(":")[1] for storage in saved for key in storage} == declared | {"language"}


def test_the_generated_types_are_up_to_date():
    assert TYPES_FILE.read_text("utf-8") == declarations(), "Run: python -m tools.page_types"


def test_no_answer_or_body_is_left_untyped():
    assert scripts_matching(r"@\w+ \{.*\bany\b.*\}") == {"ui/dom.js"}  # a listener's event
    with pytest.raises(ValueError, match="no TypeScript type"):
        type_of({"type": "object", "additionalProperties": True})


def test_extraction_finds_nested_messages_quotes_and_comments():
    source = r"""
        // Translators: a score.
        t("{a}, {b}", { a: tPlural("bull", "bulls", 1), b: `${tContext("verb", 'Say "hi"\n')}` });
    """
    assert list(messages_in_script(source, "page.js")) == [
        (3, "{a}, {b}", ["Translators: a score."], None),
        (3, ("bull", "bulls"), ["Translators: a score."], None),
        (3, 'Say "hi"\n', ["Translators: a score."], "verb"),
    ]


@pytest.mark.parametrize(
    "call", ["t(name)", 't("A " + "B")', "rich(`A`)", 't(a ? "A" : "B")', 'tPlural("A", b, 1)']
)
def test_extraction_refuses_a_template_that_is_not_one_literal(call):
    with pytest.raises(ValueError, match=r"page\.js:1: .* one literal"):
        list(messages_in_script(call, "page.js"))


def test_every_template_is_in_the_catalogue_and_no_sentence_is_outside_one():
    catalogue = extract()
    for name, source in SCRIPTS.items():
        templates = {
            *KEY_NAMES,
            "AbortError",
            "Content-Type",
            "DecompressionStream",
            "WebAssembly",
            "Bullcow-Warnings",
            "Bullcow-Guest",
            "Bullcow-Spectator",
            "Bullcow-Language",
        }
        for line, template, _, context in messages_in_script(source, name):
            # A singular is the catalogue's key, so it cannot have two plurals, or also stand alone.
            assert catalogue.get(template, context).id == template, f"{name}:{line}"
            templates |= {template} if isinstance(template, str) else set(template)
        code = re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*", "", source)
        capitalised = {text for text in re.findall(r'"([^"\n]*)"', code) if re.match("[A-Z][a-z]", text)}
        assert capitalised <= templates, name


def test_the_type_checker_holds_every_call_to_its_slots(tmp_path):
    if not TSC.exists():
        pytest.skip("TypeScript is missing: it needs Node.js, and `npm install`")
    shutil.copytree(STATIC, tmp_path / "src/bullcow/web/static")
    shutil.copy(HERE.parents[1] / "tsconfig.json", tmp_path)
    mistakes = [
        't("Hello, {name}.");',
        't("Hello, {name}.", { nam: "Ann" });',
        't("Hello.", { name: "Ann" });',
        'tPlural("{count} by {name}", "{count} by {name}", 2);',
    ]
    lines = ['import { t, tPlural } from "./text/messages.js";', *mistakes]
    (tmp_path / "src/bullcow/web/static/mistakes.js").write_text("\n".join(lines))
    report = subprocess.run([TSC], cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120).stdout
    faulty = re.findall(r"^\S+/([\w.-]+)\((\d+),", report, re.MULTILINE)
    assert faulty == [("mistakes.js", line) for line in "2345"], report
