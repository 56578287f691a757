import json
import re
import shutil
import subprocess

import pytest
from babel.messages import Catalog

from bullcow import Rules, Score
from bullcow.coach.logic.claims import Claim
from bullcow.coach.wording.statements import state
from bullcow.core.message import Message, Number, PluralMessage, any_of
from bullcow.core.score_reader import ScoreReader
from bullcow.core.scoring import in_vocabulary, possible_scores
from bullcow.language import CATALOGUE_FILE, PAGE_FILE, REGIONS_FILE, all_languages, choose_language
from bullcow.language.grammar import JOINERS
from bullcow.records import read_record
from bullcow.terminal.render.vocabulary import named_counts
from tests.support.terminal import Terminal, piped
from tools import catalogue

TAGS = ["es", "ja", "ko", "ru", "zh-CN", "zh-TW"]


@pytest.fixture(scope="module")
def english():
    return catalogue.extract()


def test_each_language_is_whole_and_compiled(english, tmp_path):
    assert [each.tag for each in all_languages()] == ["en", *TAGS]
    for tag in TAGS:
        own = catalogue.read(tag)
        assert list(catalogue.faults(own, english)) == [], "run: python -m tools.catalogue"
        for message in filter(lambda each: each.id, own):
            message.locations = english.get(message.id, message.context).locations
        catalogue.compile_into(tmp_path, own)
        shipped = catalogue.CATALOGUES / tag
        for name in PAGE_FILE, REGIONS_FILE:
            assert json.loads((tmp_path / name).read_bytes()) == json.loads((shipped / name).read_bytes())
        fresh = type(choose_language([tag]).catalogue)(tmp_path / CATALOGUE_FILE, tag, {})
        assert {**fresh._catalog, "": ""} == {**choose_language([tag]).catalogue._catalog, "": ""}


def test_a_missing_or_stale_message_and_another_slot_are_faults(english):
    own = catalogue.read("ru")
    own.delete("Hint")
    own["Give up"].flags.add("fuzzy")
    own["{digit} is {place}."].string = "{digit} {position}"
    own.add("Gone", "Нет")
    kinds = sorted(fault.partition(":")[0] for fault in catalogue.faults(own, english))
    assert kinds == ["missing or stale", "missing or stale", "other slots than the English", "unused"]


@pytest.mark.parametrize(
    ("tag", "english", "forms", "is_fault"),
    [
        ("de", "{count} guesses", ("ein Versuch", "{count} Versuche"), False),
        ("de", "{count} guesses", ("{count} Versuch", "Versuche"), True),
        ("ru", "{count} guesses", ("один ход", "{count} хода", "{count} ходов"), True),  # also for 21
        ("ja", "guesses", ("{count}回",), True),
    ],
)
def test_only_a_form_for_one_number_may_leave_out_the_count(tag, english, forms, is_fault):
    template, own = Catalog(), Catalog(tag)
    template.add(("a guess", english))
    own.add(("a guess", english), forms)
    assert bool(list(catalogue.faults(own, template))) == is_fault


@pytest.mark.parametrize("tag", TAGS)
def test_gettext_accepts_each_catalogue(tag, tmp_path):
    if not shutil.which("msgfmt"):
        pytest.skip("gettext's msgfmt is missing")
    command = ["msgfmt", "--check", "-o", tmp_path / "out.mo", catalogue.CATALOGUES / tag / catalogue.PO_FILE]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("wanted", "written"),
    [
        *((tag, "45,360.5") for tag in ("es-MX", "es_MX.UTF-8", "es-419", "es-Latn-US", "zh-Hant-HK")),
        *((tag, "45\xa0360,5") for tag in ("es", "es-ES", "es-AR", "es-ZZ", "ru-MX")),
    ],
)
def test_numbers_are_written_as_in_the_readers_region(wanted, written):
    language = choose_language([wanted])
    assert language.text(Number(45360.5, 1)) == written
    assert choose_language([language.locale]) is language


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [("zh", "zh-CN"), ("zh-Hant-HK", "zh-TW"), ("zh_HK.UTF-8", "zh-TW"), ("es-419", "es"), ("fr", "en")],
)
def test_a_near_tag_will_do(wanted, tag):
    assert choose_language([wanted]).tag == tag


@pytest.mark.parametrize(
    ("tag", "short"), list(zip(TAGS, ["1F 2P", "1H 2B", "1S 2B", "1Б 2К", "1A2B", "1A2B"], strict=True))
)
def test_every_score_that_is_printed_is_read_back(tag, short):
    language, rules = choose_language([tag]), Rules.named()
    assert language.text(in_vocabulary(Score(1, 2), "bulls-cows")) == short
    for score in possible_scores(rules):
        bulls, cows = score
        in_words = Message(
            "{bulls}, {cows}",
            bulls=PluralMessage("{count} bull", "{count} bulls", bulls),
            cows=PluralMessage("{count} cow", "{count} cows", cows),
        )
        printed = [language.text(in_words)]
        for vocabulary in "bulls-cows", "digits-order":
            printed.append(language.text(in_vocabulary(score, vocabulary)))
            printed.append(
                "  ".join(f"{language.text(name)} {n}" for name, n in named_counts(score, vocabulary))
            )
        both = (in_vocabulary(score, vocabulary) for vocabulary in ("bulls-cows", "digits-order"))
        printed.append(language.text(Message("{score} ({same})", score=next(both), same=next(both))))
        for text in printed:
            assert ScoreReader().read(text, rules, "bulls-cows") == score, text
            assert read_record(f"1234 {text}").clues[0].score == score, text


KOREAN = [
    *((digit, "은(는)", "은") for digit in "013678"),
    *((digit, "이(가)", "가") for digit in "2459"),
    *((digit, "(으)로", "으로") for digit in "036"),
    *((digit, "(으)로", "로") for digit in "1245789"),
    ("10", "을(를)", "을"),
    ("첫째", "과(와)", "와"),
    ("서울", "”(으)로", "”로"),
    ("3", "(이)라면", "이라면"),
    ("1S 2B", "이(가)", "가"),
    *((letter, "을(를)", "을") for letter in "LMNRlmnr"),
    *((letter, "(이)나", "나") for letter in "ABCSabcy"),
    ("R", "(으)로", "로"),
    ("n", "”(으)로", "”으로"),
    ("Ann", "은(는)", "은(는)"),
]


def test_korean_particles_follow_the_last_sound():
    assert [JOINERS["ko"](["", value, text]) for value, text, _ in KOREAN] == [
        v + chosen for v, _, chosen in KOREAN
    ]


@pytest.mark.slow
def test_the_page_chooses_the_same_particles():
    module = (catalogue.SOURCE / "web/static/text/korean.js").as_uri()
    script = f"import {{ withParticle }} from '{module}';"
    script += f"console.log(JSON.stringify({json.dumps(KOREAN)}.map(([v, t]) => withParticle(v, t))))"
    done = subprocess.run(["node", "--input-type=module", "-e", script], capture_output=True, check=True)
    assert json.loads(done.stdout) == [chosen for _, _, chosen in KOREAN]


def test_no_korean_particle_after_a_slot_is_fixed():
    texts = [form for each in catalogue.read("ko") if each.id for form in catalogue._forms(each.string)]
    fixed = re.compile(r"\}[”’\"]?(?:[은는이가을를과와]|으?로)(?![(가-힣])")
    assert [text for text in texts if fixed.search(text)] == []


@pytest.mark.parametrize("digit", "0123456789")
def test_statements_about_every_digit_and_position(digit):
    korean, russian = choose_language(["ko"]), choose_language(["ru"])
    ordinals = [
        "первом",
        "втором",
        "третьем",
        "четвёртом",
        "пятом",
        "шестом",
        "седьмом",
        "восьмом",
        "девятом",
        "десятом",
    ]
    for position, ordinal in enumerate(ordinals, 1):
        for kind in "at", "not_at":
            said = state(Claim(kind, digit, position).bit)
            assert f"на {ordinal} месте" in russian.text(said).lower()
            assert re.search(digit + ("[은이]" if digit in "013678" else "[는가]") + " ", korean.text(said))


def test_spanish_changes_or_before_eight():
    assert [choose_language(["es"]).text(any_of(pair)) for pair in ("78", "87")] == ["7 u 8", "8 o 7"]


def test_a_pipe_is_english_unless_a_language_is_named():
    japanese = {"LC_ALL": "ja_JP.UTF-8"}
    assert piped("referee", "2758", lines=["1786"], **japanese).stdout == "1B 1C\n"
    assert piped("referee", "2758", "--lang", "zh-TW", lines=["1786"], **japanese).stdout == "1A1B\n"
    assert piped("referee", "2758", lines=["1786"], BULLCOW_LANG="ru").stdout == "1Б 1К\n"
    assert "Choose from en, es, ja" in piped("--lang", "tlh").stderr


def test_a_person_gets_the_locales_language_but_json_stays_english(tmp_path):
    (tmp_path / "game").write_text("1346 0B 0C")
    with Terminal("check", str(tmp_path / "game"), LC_ALL="ru_RU.UTF-8") as screen:
        screen.see("0Б 0К")
    with Terminal("hint", "--json", str(tmp_path / "game"), columns=400, LC_ALL="ru_RU.UTF-8") as screen:
        screen.see("1 is out.")


@pytest.mark.parametrize(("tag", "typed"), [("ja", "0H 2B"), ("zh", "0A2B"), ("es", "2F 0P")])
def test_in_solve_a_lone_b_means_what_it_does_in_the_language(tag, typed):
    lone, whole = (piped("solve", "--lang", tag, lines=[text]).stdout for text in ("2B", typed))
    assert lone == whole
