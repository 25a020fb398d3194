"""What to type before a command's name, for the way that this site was started."""

import os
import sys
from pathlib import Path

_CLONE = Path(__file__).resolve().parents[2]


def program() -> str:
    """The login page shows it to anyone, so it holds no path outside the clone."""
    if launcher := os.environ.get("PRIVAL_LAUNCHER"):  # set by run.py
        return launcher
    if Path(sys.argv[0]).name != "manage.py":
        return "prival"
    python = Path(sys.executable)
    return f"{python.relative_to(_CLONE) if python.is_relative_to(_CLONE) else python.name} manage.py"
