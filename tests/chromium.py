"""Finding the system's Chromium, and the screens that pages are opened on."""

import os
import shutil

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
MISSING = "This needs Chromium: put it on PATH, or set PRIVAL_CHROMIUM to its program."
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
# Each window would load its address bar's pop-ups as two more pages, which costs a second of processor time.
_ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled"
# Chromium heeds only the last such list, so this one repeats what matters of Playwright's.
_PLAYWRIGHTS = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
    "PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,Translate"
)
DISABLED_FEATURES = f"--disable-features={_ADDRESS_BAR},{_PLAYWRIGHTS}"
FLAGS = [DISABLED_FEATURES]


def find_chromium():
    names = [os.environ["PRIVAL_CHROMIUM"]] if os.environ.get("PRIVAL_CHROMIUM") else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)
