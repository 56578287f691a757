"""Builds the site into the folder that is named, or into site/."""

import sys
from pathlib import Path

from tools.site.build import build_site

folder = Path(sys.argv[1] if len(sys.argv) > 1 else "site")
build_site(folder)
print(f"The site is in {folder}/. To try it: python3 -m http.server --directory {folder}")
