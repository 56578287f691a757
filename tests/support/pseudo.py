"""A pseudo-language in which every message loses its plain letters, so that other text stands out."""

import re
from string import ascii_letters

from tools.catalogue import compile_into, extract

TAG = "en-XA"
RIGHT_TO_LEFT_TAG = "ar-XB"
_HEBREW = str.maketrans(ascii_letters, 2 * "אבגדהוזחטיכלמנסעפצקרשתךםןף")
_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


def pseudo(template, letters=_ACCENTED):
    parts = re.split(r"(\{\w+})", template)
    return "".join(part if index % 2 else part.translate(letters) for index, part in enumerate(parts))


def write_pseudo_language(folder):
    """`folder` is then fit for BULLCOW_CATALOGUES."""
    catalogue = extract("en")
    for tag, letters, direction in (TAG, _ACCENTED, "ltr"), (RIGHT_TO_LEFT_TAG, _HEBREW, "rtl"):
        for message in filter(lambda each: each.id, catalogue):
            forms = [pseudo(form, letters) for form in (message.id if message.pluralizable else [message.id])]
            message.string = tuple(forms) if message.pluralizable else forms[0]
        catalogue.get("ltr", "direction of writing").string = direction
        compile_into(folder / tag, catalogue)
    return folder


def plain_words(text, allowed=()):
    """The words in `text` that came from no message. The `allowed` patterns are passed over."""
    for pattern in allowed:
        text = re.sub(pattern, " ", text)
    return re.findall(r"[A-Za-z]+", text)
