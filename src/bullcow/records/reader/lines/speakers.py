"""Who says each line. This is settled first, so that no part of a name is taken for a guess or a score."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bullcow.core.notation.counts import NAMED
from bullcow.core.notation.tokenizer import Token, any_means, tokens_of

_MAX_NAME_WORDS = 3
_MAX_NUMBERED_NAMES = 20
_BEFORE_MESSAGE = re.compile(
    r"[\W_]{0,12}?(?:<([^<>]{1,30})>|\[([^\W\d][^\[\]]{0,29}|\+[\d -]{7,20})\]"
    r"|([^:\s][^:\t]{0,39}?) ?(?::|\t))"
)
_AFTER_TIME = re.compile(r"\W{1,12}([^\W\d]\w{0,29}) +(?=\S)")
_BEFORE_DATE = re.compile(r" - |, \[")
_PHONE = re.compile(r"\+\d[\d ()-]{6,20}|\(?\d{3}\)?[ -]\d{3,4}[ -]\d{4}|\d{11,15}")
_WITH_SURNAME = re.compile(r"[^\W\d]+ (?:black|white|green|ball)")  # These are labels of scores too.
_CODE = re.compile(r"\d{3}")
_AROUND_NAME = " \t-,[]<>~*@"
_tokens = lru_cache(maxsize=64)(tokens_of)  # The same few names start every line.


def with_speakers(texts: Sequence[str], timed: Sequence[bool]) -> Iterator[tuple[str | None, str]]:
    """Each line's speaker, and what they say. `timed` marks the lines that had a time, as in a chat."""
    leads = [_lead(text, is_timed) for text, is_timed in zip(texts, timed, strict=True)]
    said = defaultdict[str, list[str]](list)
    for lead, rest, _ in leads:
        said[lead].append(rest)
    members = {lead for lead, rests in said.items() if lead and _is_member(lead, rests)}
    heads = Counter(
        text for text, is_timed, lead in zip(texts, timed, leads, strict=True) if is_timed and not lead[2]
    )
    names = members | {_name_over_message(text, heads[text]) or "" for text in heads}
    numbered = sorted(sorted(filter(_CODE.search, names)), key=len, reverse=True)[:_MAX_NUMBERED_NAMES]
    last = None  # the speaker of the latest timed message
    is_under_name = False
    for text, is_timed, (lead, rest, is_marked) in zip(texts, timed, leads, strict=True):
        if lead in members:
            speaker: str | None = lead
        elif is_under_name and not is_timed and len(said[lead]) == 1:
            speaker, rest = None, text
        elif is_marked:
            speaker, rest = _named_once(lead, rest, text, is_chat=is_timed)
        elif len(said[lead]) > 1 and lead and _tokens(lead)[0].is_unknown:
            speaker = lead
        else:
            speaker, rest = None, text
        if is_timed and not speaker and (speaker := _name_over_message(text, heads[text])):
            rest = ""
        is_under_name = bool(speaker and not rest) if is_timed else is_under_name
        # A chat's message may go on for several lines.
        last = speaker or (None if _AFTER_TIME.match(text) else last) if is_timed else last
        for name in numbered:
            rest = rest.replace(name, " ")
        yield speaker or last, rest


def name_in(tokens: Sequence[Token]) -> str | None:
    """The player that a few words name, as in "Ann guesses", "Player 2" or "My try"."""
    words = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.is_number:
            if before and (before.means("player") or (before.is_unknown and not token.gap)) and token.value:
                words.append(f"{token.gap}{token.text}")
        elif token.means("player") or token.is_unknown:
            words.append(f"{token.gap and ' '}{token.text}")
    if not words and any_means(tokens, "my", "your"):
        return "me" if any_means(tokens, "my") else "you"
    return "".join(words).strip() if 0 < len(words) <= _MAX_NAME_WORDS else None


def _lead(text: str, is_timed: bool) -> tuple[str, str, bool]:
    """What may be a name at the line's start, the rest, and whether a colon or the like sets them apart."""
    if (":" in text or "\t" in text or "<" in text or "[" in text) and (found := _BEFORE_MESSAGE.match(text)):
        return (found[1] or found[2] or found[3]).strip(_AROUND_NAME), text[found.end() :], True
    found = _AFTER_TIME.match(text) if is_timed else None
    if found and (rest := text[found.end() :]).strip(_AROUND_NAME) and not rest.startswith("- "):
        return found[1], rest, False
    return "", text, False


def _is_member(lead: str, said: Sequence[str]) -> bool:
    """Whether the lead is surely a person's name, whatever numbers or words of the game it holds."""
    if _is_handle(lead) or _WITH_SURNAME.fullmatch(lead):
        return True
    if len(said) < 2 or any_means(_tokens(lead), "guess", "secret", "code", "amount"):
        return False
    # A prompt comes before guesses, and a label before counts. Only a person says both.
    says_both = any(rest.strip(" ?!.").isdecimal() and _CODE.search(rest) for rest in said) and not all(
        map(_CODE.search, said)
    )
    return says_both or bool(
        _CODE.search(lead) and any(t.is_unknown or t.means("player") for t in _tokens(lead))
    )


def _is_handle(text: str) -> bool:
    """Whether the text is a phone number, or one word with a long number in it, such as "ana2009"."""
    if _PHONE.fullmatch(text):
        return True
    is_word = _CODE.search(text) and re.fullmatch(r"[a-zа-яà-ÿ_.#\d]+", text)
    return bool(is_word) and any(token.is_unknown and len(token.text) > 1 for token in _tokens(text))


def _name_over_message(text: str, times: int) -> str | None:
    """The name on a line of its own with the time, as in "Ann - Today at 19:04"."""
    head, *date = _BEFORE_DATE.split(text.lstrip(_AROUND_NAME), maxsplit=1)
    name = head.strip(_AROUND_NAME)
    if _is_handle(name) or (date and name[:1].isalpha() and not re.search(r"\d", date[0])):
        return name
    tokens = tokens_of(text)
    # A guess is made once or twice, whereas a name with a number in it heads message after message.
    if times > 2 and tokens and tokens[0].is_unknown and _CODE.search(name):
        return name
    is_play = _CODE.search(text) or any_means(tokens, *NAMED, "nothing", "win", "yes", "right", "game")
    return None if is_play else name_in(tokens) or (name if any_means(tokens, "score") else None)


def _named_once(lead: str, rest: str, text: str, *, is_chat: bool) -> tuple[str | None, str]:
    """The speaker and the message, where only the line itself shows whether its lead is a name."""
    start = _tokens(lead)
    # In "B: 1234" or "B: 1 bull", a letter is a name. In "B: 1, C: 2" it is a label.
    if len(start) == 1 and len(start[0].text) == 1 and not (start[0].is_number or start[0].means("secret")):
        is_label = ":" in rest or re.fullmatch(r"\W*\d\d?\W*", rest)
        return (None, text) if is_label and not _CODE.search(rest) else (start[0].text, rest)
    if (name := _name_in_lead(lead, is_chat)) is None:
        return None, text
    # A row's number may stand before the name.
    return name, f"{start[0].text}) {rest}" if start and start[0].is_number and _CODE.search(rest) else rest


@lru_cache(maxsize=64)
def _name_in_lead(lead: str, is_chat: bool) -> str | None:
    start = _tokens(lead)
    has_clue = any_means(
        start, "bulls", "cows", "digits", "right", "place", "secret", "code", "amount", "win"
    )
    if (has_clue and not is_chat) or _CODE.search(lead):
        return None
    return name_in(start) if start else lead or None
