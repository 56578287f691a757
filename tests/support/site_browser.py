"""The static site in Chromium: watching what it does, and reaching what it stores."""

import base64
import sqlite3
import zlib
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

# Python takes seconds to start in a page, and far longer on a busy machine.
PATIENCE_MS = 60_000
SERVER_NOTE = "Playing live across devices needs a server."
BLOCK_BYTES = 16_384
CLIENT = 'await import(`./${JSON.parse(document.getElementById("site").textContent).page}game/client.js`)'

_REPORT_THE_WORD_SERVER = """
    new MutationObserver(() => {
        const texts = document.createTreeWalker(document.body ?? new Text(), NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            if (/server/i.test(texts.currentNode.data)) console.log(`Shown: ${texts.currentNode.data}`);
        }
    }).observe(document, { subtree: true, childList: true, characterData: true });
"""
_OPEN = """
    const done = request => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("state");
        opening.result.createObjectStore("blocks", { keyPath: "number" }).createIndex("version", "version");
    };
    const transaction = (await done(opening)).transaction(["state", "blocks"], "readwrite");
    const [states, store] = [transaction.objectStore("state"), transaction.objectStore("blocks")];
    opening.result.close();
"""
_READ = f"""async name => {{ {_OPEN}
    const [state, blocks] = await Promise.all([done(states.get("file")), done(store.getAll())]);
    for (const each of blocks) each.bytes = btoa(String.fromCharCode(...each.bytes));
    return {{ state, blocks }};
}}"""
_WRITE = f"""async ([name, {{ state, blocks }}]) => {{ {_OPEN}
    store.clear();
    for (const each of blocks) {{
        store.put({{ ...each, bytes: Uint8Array.from(atob(each.bytes), letter => letter.charCodeAt()) }});
    }}
    states.put(state, "file");
    await done(transaction);
}}"""


class Watch:
    """What the tabs of one browser ask for and say. `check` fails on what the site must never do."""

    def __init__(self, context):
        self.requests, self._faults = [], []
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_THE_WORD_SERVER)
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("weberror", lambda error: self._faults.append(error.error))
        context.on("console", lambda log: self._read(log.text))

    def _read(self, text):
        print(text)  # A failed test then shows any traceback of the workers.
        if "Content Security" in text or (text.startswith("Shown: ") and SERVER_NOTE not in text):
            self._faults.append(text)

    def check(self, *addresses):
        assert not self._faults, self._faults
        strays = [each for each in self.requests if not each.startswith((*addresses, "blob:", "data:"))]
        assert self.requests
        assert not strays, strays


@contextmanager
def patience():
    expect.set_options(timeout=PATIENCE_MS)
    try:
        yield
    finally:
        expect.set_options(timeout=15_000)


def wait_until_offline_works(page):
    expect(page.get_by_text("The game works offline.")).to_be_visible()


def ask(page, route, **options):
    """Call an operation as the page would. Wait for a place first, since opening one drops earlier calls."""
    return page.evaluate(f"async call => ({CLIENT}).request(...call)", [route, options])


def storage_name(address):
    return f"bullcow {urlsplit(address).path}"


def read_saved(page, address):
    """What the copy at `address` has in IndexedDB. Each block's bytes are compressed, and in Base64."""
    return _recoded(page.evaluate(_READ, storage_name(address)), zlib.compress)


def write_saved(page, address, saved):
    page.evaluate(_WRITE, [storage_name(address), _recoded(saved, zlib.decompress)])


def _recoded(saved, change):
    blocks = [
        {**each, "bytes": _as_text(change(base64.b64decode(each["bytes"])))} for each in saved["blocks"]
    ]
    return {"state": saved["state"], "blocks": blocks}


def _as_text(content):
    return base64.b64encode(content).decode()


def saved_from(dump):
    """An SQL dump, as the site would have stored its database."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(dump)
        file = database.serialize()
    pieces = (file[start : start + BLOCK_BYTES] for start in range(0, len(file), BLOCK_BYTES))
    return {
        "state": {"id": str(zlib.crc32(file)), "version": 1, "size": len(file)},
        "blocks": [
            {"number": number, "version": 1, "bytes": _as_text(zlib.compress(piece))}
            for number, piece in enumerate(pieces)
        ],
    }


def query(saved, statement):
    """The first column of the answer, once the stored database is known to be sound."""
    file = b"".join(zlib.decompress(base64.b64decode(each["bytes"])) for each in saved["blocks"])
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(file[: saved["state"]["size"]])
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [row[0] for row in database.execute(statement)]
