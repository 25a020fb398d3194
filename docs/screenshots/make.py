"""Takes the README's screenshots from the demo: `python -m docs.screenshots.make`."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.servers import Site

HEIGHT = 900
GAP = 24


def capture(browser: Browser, site: Site, system: str, language: str, user: str, width: int) -> Image.Image:
    context = browser.new_context(locale=language, viewport={"width": width, "height": HEIGHT})
    context.add_cookies([{"name": "sessionid", "value": site.session_of(user), "url": site.url}])
    page = context.new_page()
    page.goto(f"{site.url}/c/demo-{system}/")
    page.wait_for_timeout(1000)  # the grid draws itself after loading
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def main() -> None:
    with Site("--demo") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for system in ("zone", "horror"):
            for language in ("en", "ru"):
                laptop = capture(browser, site, system, language, "gm", 1440)
                phone = capture(browser, site, system, language, "player2", 390)
                both = Image.new("RGB", (laptop.width + GAP + phone.width, HEIGHT), "gray")
                both.paste(laptop)
                both.paste(phone, (laptop.width + GAP, 0))
                small = both.quantize(256, Image.Quantize.FASTOCTREE)
                small.save(Path(__file__).with_name(f"{system}-{language}.png"), optimize=True)


if __name__ == "__main__":
    main()
