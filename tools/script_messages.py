"""Finding the messages in the page's scripts.

Babel's own JavaScript extractor misses a message that fills a slot of another.
"""

import json
import re
from collections.abc import Iterator

# The line, the template or a plural's two, comments for translators, and the context.
Found = tuple[int, str | tuple[str, ...], list[str], str | None]

_CALL = re.compile(r"(?<![\w.#])(?<!function )(t|rich|tContext|tPlural|richPlural)\(")
_LITERAL = re.compile(r"""\s*(["'])((?:\\.|(?!\1)[^\\\n])*)\1\s*[,)]""")
_COMMENT = re.compile(r"// (Translators:.*)\n.*\Z")


def messages_in_script(source: str, name: str) -> Iterator[Found]:
    """Raise `ValueError` at a template that is not one literal, since it could never be translated."""
    for call in _CALL.finditer(source):
        before = source[: call.start()]
        line, position, texts = before.count("\n") + 1, call.end(), []
        for _ in range(1 if call[1] in ("t", "rich") else 2):
            if not (literal := _LITERAL.match(source, position)):
                raise ValueError(
                    f"{name}:{line}: write the template of {call[1]}() as one literal in quotes."
                )
            position = literal.end()
            texts.append(_text_of(literal[2]))
        context = texts.pop(0) if call[1] == "tContext" else None
        yield line, tuple(texts) if len(texts) == 2 else texts[0], _COMMENT.findall(before), context


def _text_of(literal: str) -> str:
    """JavaScript's escapes are JSON's, except around quotes."""
    requoted = re.sub(r'\\.|"', lambda found: {"\\'": "'", '"': '\\"'}.get(found[0], found[0]), literal)
    return json.loads(f'"{requoted}"')
