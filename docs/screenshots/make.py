"""Takes the README's screenshots: `python -m docs.screenshots.make`."""

from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.chromium import DESKTOP, FLAGS, PHONE, find_chromium
from tests.servers import Site

GAP = 24
THEMES = {"zone": "dark", "horror": "light"}


def capture(browser: Browser, site: Site, slug: str, user: str, **device: Any) -> Image.Image:
    with browser.new_context(**device) as context:
        context.add_cookies([{"name": "sessionid", "value": site.session_of(user), "url": site.url}])
        page = context.new_page()
        page.goto(f"{site.url}/c/{slug}/")
        page.wait_for_selector("#board-plane[style]", state="attached")
        page.wait_for_timeout(5000)  # the ground's tiles are made on first request, and hits are animated
        return Image.open(BytesIO(page.screenshot())).convert("RGB")


def main() -> None:
    with Site() as site, sync_playwright() as playwright:
        site.python("from docs.screenshots.staging import stage; stage()", patience=300)
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        for system, theme in THEMES.items():
            for language in ("en", "ru"):
                slug, look = f"{system}-{language}", {"locale": language, "color_scheme": theme}
                laptop = capture(browser, site, slug, "gm", **DESKTOP, **look)
                phone = capture(browser, site, slug, "player1", **PHONE, **look)
                both = Image.new("RGB", (laptop.width + phone.width + 2 * GAP, laptop.height), "gray")
                both.paste(laptop)
                both.paste(phone, (laptop.width + GAP, (laptop.height - phone.height) // 2))
                both.save(Path(__file__).with_name(f"{slug}.webp"), quality=90)


if __name__ == "__main__":
    main()
