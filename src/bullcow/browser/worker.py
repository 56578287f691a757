"""The calls that worker.js makes: JSON comes in, an operation runs, and JSON goes out."""

import inspect
import json
import pickle
from collections.abc import Awaitable, Callable
from dataclasses import is_dataclass
from typing import Any, get_args

from dacite import DaciteError, from_dict

from bullcow.browser.bridge import Bridge
from bullcow.browser.host import BrowserHost
from bullcow.browser.saving import SavedGames
from bullcow.core.errors import Refusal
from bullcow.core.match.seats import guest_of
from bullcow.core.message import Message
from bullcow.core.rules import to_json
from bullcow.language import choose_language
from bullcow.operations.answers import Download, problem_of
from bullcow.operations.host import Host
from bullcow.operations.table import OPERATIONS, Operation
from bullcow.service.players import TERMINAL

Request = dict[str, Any]  # Its keys are those of `Request` in static/game/browser/workers.js.


class Worker:
    def __init__(self, path: str, bridge: Bridge, address: str) -> None:
        """`path` is the database's file, and `address` the site's."""
        self._saved, self._bridge, self._address = SavedGames(path, bridge), bridge, address

    async def call(self, request: str, file: bytes | None = None) -> str:
        """Run an operation. The result holds `answer`, `download` or `problem`."""
        asked = json.loads(request)
        operation = OPERATIONS[asked["route"]]
        return await self._answer(asked, lambda host: operation(host, **_arguments(operation, asked, file)))

    async def view(self, request: str) -> str:
        """The view of a match that the page follows. Unlike the operation, it never starts the computer."""
        asked = json.loads(request)

        async def latest(host: Host) -> object:
            view = await host.store(host.services.matches.view, await host.player(), asked["params"]["id"])
            return host.language.translated(view)

        return await self._answer(asked, latest)

    def run_job(self, job: str) -> str:
        """Do solver work for the other worker of this tab."""
        return pickle.dumps(pickle.loads(bytes.fromhex(job))()).hex()

    async def _answer(self, asked: Request, run: Callable[[Host], Awaitable[object]]) -> str:
        language = choose_language([asked["language"]])
        player = guest_of(TERMINAL) if asked.get("isGuest") else TERMINAL
        result: dict[str, object]
        try:
            services = await self._saved.services()
            answer = await run(
                BrowserHost(services, player, language, self._saved, self._bridge, self._address)
            )
        except Refusal as refusal:
            result = {"problem": problem_of(refusal, language)}
        else:
            result = {"download": _as_text(answer)} if isinstance(answer, Download) else {"answer": answer}
        return json.dumps(result, default=to_json)


def _arguments(operation: Operation, asked: Request, file: bytes | None) -> dict[str, object]:
    given = {**asked.get("params", {}), "body": asked.get("body"), "file": file}
    parameters = inspect.signature(operation.function).parameters
    try:
        return {
            name: _read(value, parameters[name].annotation)
            for name, value in given.items()
            if name in parameters and value is not None
        }
    except (DaciteError, ValueError):
        # What the page sends can come from an address that was cut short or edited.
        raise Refusal("invalid_request", Message("Check the link: a part of it may be missing.")) from None


def _read(value: Any, annotation: Any) -> object:
    for kind in annotation, *get_args(annotation):
        if isinstance(kind, type) and is_dataclass(kind):
            return from_dict(kind, value)
    return int(value) if annotation is int else value


def _as_text(file: Download) -> dict[str, object]:
    return {"text": b"".join(file.chunks).decode(), "type": file.media_type, "warnings": file.warnings or []}
