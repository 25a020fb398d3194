"""Prival's commands in forks of one process that has loaded it already: loading is most of a start."""

import multiprocessing
import os
import runpy
import sys
from functools import cache
from importlib import import_module
from multiprocessing import forkserver
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests import originals
from tests.kept import ROOT, share_compiled_templates
from tests.servers import PATIENCE, Site

_CAN_FORK = sys.platform == "linux"  # Windows cannot, and macOS's libraries may not survive it
_LOADED = "tests.loaded"


def _run(command, folder, environment, output, errors):
    with output.open("ab") as out, errors.open("ab") as err:
        os.dup2(out.fileno(), 1)
        os.dup2(err.fileno(), 2)
    os.chdir(folder)
    import_module(_LOADED).settle_in(environment)
    sys.argv = [str(part) for part in command[1:]]
    runpy.run_path(sys.argv[0], run_name="__main__")


@cache
def _start_loading():
    """Returns the data folder of the loaded process, which lasts as long as this one."""
    folder, demo = TemporaryDirectory(prefix="prival-loaded-"), originals.demo_site()
    data = Path(folder.name)
    for name in ("static", "uploads", "secret_key"):
        (data / name).symlink_to(demo.data / name)
    share_compiled_templates(data)
    forkserver.set_forkserver_preload([_LOADED, __name__])
    with patch.dict(
        os.environ, PRIVAL_DATA_DIR=str(data), PRIVAL_ORIGINAL=str(demo.folder), PYTHONPATH=str(ROOT)
    ):
        forkserver.ensure_running()
    return folder


class Fork:
    """As much of `subprocess.Popen` as a site needs."""

    def __init__(self, *arguments):
        _start_loading()
        self._process = multiprocessing.get_context("forkserver").Process(target=_run, args=arguments)
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def send_signal(self, how):
        if self.poll() is None:
            os.kill(self.pid, how)

    def wait(self, patience=PATIENCE):
        self._process.join(patience)
        assert self.poll() is not None, "the process has not ended"
        return self.poll()


class ForkedSite(Site):
    """For a test of what a running site does. One of how it starts or stops takes a plain `Site`."""

    if _CAN_FORK:
        shared = ("static",)

        def launch(self, command, output, errors):
            return Fork(command, self.folder, self.environment, output, errors)
