"""Firefox and WebKit under Selenium."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

ROOT = Path(__file__).resolve().parents[2]
# Naming each driver keeps Selenium Manager, which downloads drivers and sends statistics, from starting.
# Should it start all the same, these forbid both.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_QUIET_FIREFOX = {
    "network.dns.disabled": True,  # the site is at 127.0.0.1, and nothing else can be found
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",  # obeyed with MOZ_REMOTE_SETTINGS_DEVTOOLS
    "media.gmp-manager.updateEnabled": False,
}
_LEAN_FIREFOX = {
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.cache.disk.enable": False,
    "browser.translations.enable": False,
    "browser.ml.enable": False,
    "layout.frame_rate": 10,
}
# WebKit would imitate one, which takes half of its time.
_NO_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
_FAULT = re.compile(r"JavaScript error: http://127")


def _found(what, *candidates):
    path = next(filter(None, map(shutil.which, map(str, candidates))), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This needs {what}: see docs/contributing.md.")
    return path


@contextmanager
def firefox(log):
    options = webdriver.FirefoxOptions()
    options.binary_location = _found("Firefox", "firefox-esr", "firefox")
    program = _found("geckodriver", "geckodriver", ROOT / ".venv/geckodriver/bin/geckodriver")
    options.add_argument("-headless")
    for name, value in (_QUIET_FIREFOX | _LEAN_FIREFOX | {"devtools.console.stdout.content": True}).items():
        options.set_preference(name, value)
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    service = webdriver.FirefoxService(program, log_output=str(log), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def _display():
    command = [_found("Xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(log):
    program = _found("WebKitGTK's driver", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _found("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    with _display() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        environment |= _NO_GRAPHICS_CARD
        service = webdriver.WebKitGTKService(program, log_output=str(log), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def faults_in(log):
    """Script errors, those of a page that is still loading too. Only Firefox logs them."""
    return [line for line in log.read_text("utf-8", errors="replace").splitlines() if _FAULT.search(line)]
