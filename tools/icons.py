"""Draw the home-screen icons from icon.svg. Run: python -m tools.icons"""

from bullcow.web.page.templates import STATIC
from tests.support.browser import chromium

# A phone cuts these to a shape of its own, so the colour fills the square and the marks are smaller.
_FULL_SQUARE = "rect { rx: 0 } circle { transform: scale(0.8); transform-origin: center }"
ICONS = {"192": (192, ""), "512": (512, ""), "maskable": (512, _FULL_SQUARE), "apple": (180, _FULL_SQUARE)}

if __name__ == "__main__":
    drawing = (STATIC / "icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, (size, style) in ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=STATIC / "icons" / f"{name}.png", omit_background=True)
