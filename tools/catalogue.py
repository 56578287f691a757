"""The catalogue of everything that a player reads: extracting it from the source, and compiling a language.

After changing a message or a translation, run: python -m tools.catalogue [NEW_TAG]
It brings each language's messages.po up to date, compiles it, and lists what is left to do.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from babel import Locale, localedata
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from bullcow.language import CATALOGUE_FILE, PAGE_FILE, REGIONS_FILE
from tools.script_messages import Found, messages_in_script

SOURCE = Path(__file__).parents[1] / "src" / "bullcow"
CATALOGUES = SOURCE / "language" / "catalogues"
PO_FILE = "messages.po"
_SLOT = re.compile(r"\{(\w+)}")
_COUNTS = range(200)  # These counts are enough to meet every plural form.
_PLAIN, _PLURAL, _IN_CONTEXT = (1,), (1, 2), ((1, "c"), 2)  # Babel's argument positions; "c" marks a context
_PYTHON_CALLS = {
    "Message": _PLAIN,
    "PluralMessage": _PLURAL,
    "ContextMessage": _IN_CONTEXT,
    "pgettext": _IN_CONTEXT,
}


def extract(locale: str | None = None) -> Catalog:
    """Every message, with no translations. A comment that starts "Translators:" goes with the next one."""
    catalogue = Catalog(locale, project="bullcow", fuzzy=False)
    for path in sorted(SOURCE.rglob("*.*")):
        for line, template, comments, context in _messages_in(path):
            location = path.relative_to(SOURCE).as_posix(), line
            catalogue.add(template, None, [location], auto_comments=comments, context=context)
    return catalogue


def compile_into(folder: Path, catalogue: Catalog) -> None:
    """Write the files that the game reads for one language."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / CATALOGUE_FILE).open("wb") as file:
        write_mo(file, catalogue)
    (folder / PAGE_FILE).write_text(json.dumps(_for_page(catalogue), ensure_ascii=False), "utf-8")
    (folder / REGIONS_FILE).write_text(json.dumps(_regional_marks(catalogue.locale)), "utf-8")


def read(tag: str) -> Catalog:
    with (CATALOGUES / tag / PO_FILE).open("rb") as file:
        return read_po(file)


def write(tag: str, catalogue: Catalog) -> None:
    """Line numbers are left out, since they would change the file with every edit of the source."""
    with (CATALOGUES / tag / PO_FILE).open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)
    compile_into(CATALOGUES / tag, catalogue)


def updated(catalogue: Catalog, template: Catalog) -> Catalog:
    """A translation whose English has changed is kept, and marked as fuzzy. Unused ones are dropped."""
    created = catalogue.creation_date
    catalogue.update(template)
    catalogue.creation_date = created
    catalogue.obsolete.clear()
    return catalogue


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    uses = Counter(map(c2py(catalogue.plural_expr), _COUNTS))  # how many counts take each plural form
    for message in filter(lambda each: each.id, template):
        own = catalogue.get(message.id, message.context)
        if not own or own.id != message.id or own.fuzzy or not all(_forms(own.string) or [""]):
            yield f"missing or stale: {message.id!r}"
        elif own.pluralizable and len(own.string) != catalogue.num_plurals:
            yield f"needs {catalogue.num_plurals} forms: {message.id!r}"
        elif not all(
            _has_the_slots(form, message, needs_count=uses[index] > 1)
            for index, form in enumerate(_forms(own.string))
        ):
            yield f"other slots than the English: {message.id!r}"
    yield from (
        f"unused: {each.id!r}" for each in catalogue if each.id and not template.get(each.id, each.context)
    )


def _has_the_slots(form: str, message: Message, *, needs_count: bool) -> bool:
    """As in `msgfmt --check`, a plural's form may leave out the count only if it serves one count."""
    optional = {"count"} if message.pluralizable and not needs_count else set()
    english, slots = (set(_SLOT.findall(text)) for text in (_forms(message.id)[-1], form))
    return english - optional <= slots <= english and not set("{}") & set(_SLOT.sub("", form))


def _forms(text: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _messages_in(path: Path) -> Iterator[Found]:
    if path.suffix == ".html":
        yield from extract_from_file("jinja2.ext:babel_extract", path, {"_": _PLAIN})
    elif path.suffix == ".js":
        yield from messages_in_script(path.read_text("utf-8"), path.name)
    elif path.suffix == ".py":
        yield from extract_from_file("python", path, _PYTHON_CALLS, ["Translators:"], {"encoding": "utf-8"})


def _regional_marks(own: Locale) -> dict[str, dict[str, str]]:
    """The marks of each region whose decimal point is not its language's, such as Mexico's, from CLDR."""
    names = sorted(name for name in localedata.locale_identifiers() if name.startswith(f"{own.language}_"))
    return {
        locale.territory.lower(): {
            "decimal point": get_decimal_symbol(locale),
            "thousands separator": get_group_symbol(locale),
        }
        for locale in map(Locale.parse, names)
        if locale.territory and get_decimal_symbol(locale) != get_decimal_symbol(own)
    }


def _for_page(catalogue: Catalog) -> dict[str, str | dict[str, str]]:
    """The page's messages. gettext numbers a plural's forms, whereas `Intl.PluralRules` names them."""
    index_of = c2py(catalogue.plural_expr)
    forms = {catalogue.locale.plural_form(count): index_of(count) for count in _COUNTS}

    def translation(message: Message) -> str | dict[str, str]:
        if isinstance(message.string, str):
            return message.string
        return {"other": message.string[-1]} | {name: message.string[index] for name, index in forms.items()}

    def key(message: Message) -> str:
        template = message.id[0] if message.pluralizable else message.id
        return f"{message.context}\x04{template}" if message.context else template

    on_page = (each for each in catalogue if any(file.endswith(".js") for file, _ in each.locations))
    return {key(each): translation(each) for each in on_page if each.string and all(each.string)}


if __name__ == "__main__":
    english = extract()
    for tag in sys.argv[1:]:
        (CATALOGUES / tag).mkdir()
        write(tag, extract(tag.replace("-", "_")))
    found = []
    for tag in sorted(folder.name for folder in CATALOGUES.iterdir()):
        write(tag, catalogue := updated(read(tag), english))
        found += (f"{tag}: {fault}" for fault in faults(catalogue, english))
    sys.exit("\n".join(found) or None)
