"""Running one of our commands in a process of its own, where it does not slow the server's threads."""

import os
import subprocess
import sys
from pathlib import Path


def start_command(*arguments: str) -> subprocess.Popen[bytes]:
    paths = filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")])
    return subprocess.Popen(
        [sys.executable, "-m", "django", *arguments],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
        stdout=subprocess.DEVNULL,
    )
