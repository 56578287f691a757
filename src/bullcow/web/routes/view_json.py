"""A pushed view as JSON. In a large room nearly all of it is the same for everyone, and is written once."""

from dataclasses import replace

from pydantic import TypeAdapter

from bullcow.core.match.view import Guesser, View
from bullcow.language import Language
from bullcow.service.together.updates import Update

_VIEW, _GUESSER = TypeAdapter(View), TypeAdapter(Guesser)
_MIN_SEATS_TO_SHARE = 8


def view_as_json(update: Update, player: str | None, language: Language) -> str:
    view = update.view_for(player)
    if len(view.seats) < _MIN_SEATS_TO_SHARE:
        return _VIEW.dump_json(language.translated(view)).decode()
    # One update's views share these objects, so they are cached by id. Keeping each stops its id being
    # reused.
    written: dict[int, tuple[Guesser, bytes]] = update.shared.setdefault(("json", language.tag), {})
    for seat in view.seats:
        if id(seat) not in written:
            written[id(seat)] = seat, _GUESSER.dump_json(language.translated(seat))
    seats = b",".join([written[id(seat)][1] for seat in view.seats])
    # Inside a JSON string a quote is escaped, so no name can look like this key.
    rest = _VIEW.dump_json(language.translated(replace(view, seats=())))
    return rest.replace(b'"seats":[]', b'"seats":[%b]' % seats, 1).decode()
