"""A pseudo-language in which every message loses its plain letters, so that other text stands out."""

import re
from string import ascii_letters

from tools.catalogue import compile_into, extract

TAG = "en-XA"
_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


def pseudo(template):
    parts = re.split(r"(\{\w+})", template)
    return "".join(part if index % 2 else part.translate(_ACCENTED) for index, part in enumerate(parts))


def write_pseudo_language(folder):
    """`folder` is then fit for BULLCOW_CATALOGUES."""
    catalogue = extract("en")
    for message in catalogue:
        if message.id:
            message.string = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
    compile_into(folder / TAG, catalogue)
    return folder


def plain_words(text, allowed=()):
    """The words in `text` that came from no message. The `allowed` patterns are passed over."""
    for pattern in allowed:
        text = re.sub(pattern, " ", text)
    return re.findall(r"[A-Za-z]+", text)
