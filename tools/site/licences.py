"""The licences of all that the site bundles, as one text."""

import json
from pathlib import Path

from tools.site.libraries import PYODIDE, ROOT, licences

# Pyodide's package holds no licence text, for itself or for what is compiled into it.
_RUNTIME = Path(__file__).with_name("runtime-licences")


def licence_text() -> str:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    texts = {
        "bullcow": (ROOT / "LICENSE").read_text("utf-8"),
        **{
            f"{file.stem}, in Pyodide {version}": file.read_text("utf-8")
            for file in sorted(_RUNTIME.glob("*.txt"))
        },
        **licences(),
    }
    return (
        "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text.strip()}" for name, text in texts.items())
        + "\n"
    )
