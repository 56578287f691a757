// Compiles each NAME.py in a folder to NAME.pyc. Only the Python that will run the files can write them.
// A source starts with a line that holds the path to show in tracebacks.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", process.argv[2]);
pyodide.runPython(`
import importlib.util, marshal, pathlib, warnings

warnings.simplefilter("ignore")
# The flags say that there is no source to check the file against.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
for file in sorted(pathlib.Path("/sources").glob("*.py")):
    path, _, source = file.read_bytes().partition(b"\\n")
    code = compile(source, path.decode(), "exec", dont_inherit=True, optimize=2)
    # How objects are shared depends on what ran before. Reading the code back makes it the same each time.
    file.with_suffix(".pyc").write_bytes(header + marshal.dumps(marshal.loads(marshal.dumps(code))))
`);
