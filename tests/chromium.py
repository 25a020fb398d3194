"""Finding the system's Chromium, and the screens that pages are opened on."""

import os
import shutil

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
MISSING = "This needs Chromium: put it on PATH, or set PRIVAL_CHROMIUM to its program."
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


def find_chromium():
    names = [os.environ["PRIVAL_CHROMIUM"]] if os.environ.get("PRIVAL_CHROMIUM") else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)
