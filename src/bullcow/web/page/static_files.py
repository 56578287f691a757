"""Serving the page's files. Scripts and styles go without their comments, which are a third of their size."""

import os
import re
from functools import lru_cache
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

# JSDoc anywhere, other comments that start a line, and indentation. None of the page's strings holds these.
_UNNEEDED = re.compile(r"/\*\*.*?\*/|^ *(?:/\*.*?\*/|//[^\n]*)|^ +", re.DOTALL | re.MULTILINE)


def without_comments(source: str) -> str:
    """Every line keeps its number, so that a browser's error still points into the source."""
    return _UNNEEDED.sub(lambda found: "\n" * found[0].count("\n"), source)


class PageFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if not isinstance(response, FileResponse) or Path(full_path).suffix not in (".js", ".css"):
            return response
        headers = {name: response.headers[name] for name in ("content-type", "etag", "last-modified")}
        return Response(_served(str(full_path), headers["etag"]), status_code, headers)


@lru_cache(maxsize=256)
def _served(path: PathLike, etag: str) -> bytes:
    """The tag changes with the file, so an edit shows at once."""
    return without_comments(Path(path).read_text("utf-8")).encode()
