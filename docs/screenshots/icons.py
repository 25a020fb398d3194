"""Draws the home-screen icons from static/icon.svg: `python -m docs.screenshots.icons`."""

from playwright.sync_api import sync_playwright

from config.home_screen import BACKGROUND, SIZES
from config.paths import RESOURCES
from tests.chromium import FLAGS, find_chromium

MARGIN = 16  # percent: a phone may crop an icon to a circle four fifths as wide


def main() -> None:
    drawing = (RESOURCES / "static/icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS).new_page()
        page.set_content(f'<body style="margin: {MARGIN}vw; background: {BACKGROUND}">{drawing}</body>')
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=RESOURCES / f"static/icon-{size}.png")


if __name__ == "__main__":
    main()
