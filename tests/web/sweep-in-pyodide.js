// Runs sweep.py on the packs of a built site, and prints the answers as JSON. The argument is the site's folder.

import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { install } from "../../src/bullcow/browser/python.js";

// Node would print the whole of Pyodide's one-line source with an error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const packs = `${process.argv[2]}/packs`;
const pyodide = await loadPyodide({
  env: { PYTHONPATH: "/lib/python3.14" },
  async fsInit(files) {
    for (const name of readdirSync(packs)) install(files, gunzipSync(readFileSync(`${packs}/${name}`)));
  },
});
pyodide.FS.writeFile("sweep.py", readFileSync(new URL("sweep.py", import.meta.url)));
const answers = await pyodide.runPythonAsync(`
import json, sys
from types import SimpleNamespace

# The site has only its own, trimmed standard library.
sys.path = [path for path in sys.path if not path.endswith(".zip")]

import alembic.command
from bullcow.browser.worker import Worker
from bullcow.operations.table import OPERATIONS
from sweep import sweep

async def unchanged():
    return "same"

assert all(operation.function for operation in OPERATIONS.values())
bridge = SimpleNamespace(has_solver=True, lock=unchanged, save=unchanged, unlock=lambda: None)
worker = Worker("games.db", bridge, "")

async def ask(route, body=None, **params):
    result = json.loads(await worker.call(json.dumps(dict(route=route, body=body, params=params, language="es"))))
    assert "answer" in result, (route, result)
    return result["answer"]

json.dumps(await sweep(ask))`);
process.stdout.write(answers);
