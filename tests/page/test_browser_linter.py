"""The linter refuses what the oldest supported browsers lack, and nothing that they have."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ESLINT = ROOT / "node_modules/.bin/eslint"
# For each file, its lines that are allowed, and then those that are refused.
FILES = {
    "apis.js": (
        [
            "export const own = { toSorted() {}, timeout: 1 }; own.toSorted(); own.timeout;",
            "[1].at(-1); [1].findLast(Boolean); Object.hasOwn({}, 'a'); structuredClone(1);",
            "document.createElement('dialog').showModal(); document.body.append(''); navigator.locks;",
            "class Private { #field = 1; static shared = /(?<name>a)/; }",
        ],
        [
            "AbortSignal.timeout(1);",
            "[1].toSorted();",
            "new Uint8Array(1).toReversed();",
            "document.querySelector('p').ariaBusy = 'true';",
            "document.querySelector('p')?.checkVisibility();",
            "document.body.inert = true;",
            "const { userActivation } = navigator;",
            "URL.canParse('');",
            "requestIdleCallback(() => {});",
            "new CompressionStream('gzip');",
            "new Intl.Segmenter();",
            "/(?<!a)b/.test('');",
            "new RegExp('(?<=a)b');",
            "class Block { static {} }",
        ],
    ),
    "syntax.js": ([], ["/[a--b]/v;"]),
    "startup.js": ([], ["var arrow = () => 1;"]),
    "styles.css": (
        [
            "a:is(b):focus-visible { -webkit-user-select: none; user-select: none; cursor: pointer }",
            "@media (min-width: 1em) { a { width: clamp(1em, 2vw, 3em); aspect-ratio: 1 } }",
            "@keyframes fade { from { opacity: 0 } }",
        ],
        [
            "a:has(b) { color: red }",
            "a { user-select: none }",
            "a { & b { color: red } }",
            "a { color: color-mix(in srgb, red, blue) }",
            "a { height: 1dvh }",
            "a { grid-template-columns: subgrid }",
            "a:nth-child(1 of b) { color: red }",
            "@container (min-width: 1em) { a { color: red } }",
            "@media (width > 1em) { a { color: red } }",
        ],
    ),
}


@pytest.mark.slow
def test_newer_syntax_built_ins_web_apis_and_css_are_refused(tmp_path):
    if not ESLINT.exists():
        pytest.skip("ESLint is missing: it needs Node.js, and `npm install`")
    static = tmp_path / "src/bullcow/web/static"
    static.mkdir(parents=True)
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    for name, (allowed, refused) in FILES.items():
        (static / name).write_text("\n".join([*allowed, *refused]))
    command = [ESLINT, "--config", ROOT / "eslint.config.js", "--format", "json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 1, done.stderr
    found = {}
    for file in json.loads(done.stdout):
        path = Path(file["filePath"])
        numbers = sorted({message["line"] for message in file["messages"]})
        found[path.name] = [path.read_text().splitlines()[number - 1] for number in numbers]
    assert found == {name: refused for name, (_, refused) in FILES.items()}
