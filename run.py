#!/usr/bin/env python3
"""Start Prival from a fresh clone, with nothing but Python.

python3 run.py [--host H] [--port P] [--demo]    install into .venv, then serve
python3 run.py COMMAND [options]                 install, then run a command such as backup or restore
python3 run.py help                              list the commands
python3 run.py test [pytest's arguments]         install the development tools too, then test
"""

import os
import shutil
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

# Everything in this file must at least parse on an old Python, or nobody would see this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Prival needs Python 3.11 or newer, and this is %d.%d. " % sys.version_info[:2]
        + "Get it from https://www.python.org/downloads/"
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INTERRUPTED = 130


def venv_says(*arguments: str) -> bytes:
    """What the environment's Python prints; nothing if it is missing or broken."""
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""


def fingerprint(requirements: list[str]) -> str:
    contents = b"".join((ROOT / name).read_bytes() for name in requirements)
    return sha256(venv_says("--version") + contents).hexdigest()


def install(requirements: list[str]) -> None:
    """Install the last of these files, which includes the others, unless none has changed."""
    stamp = VENV / (requirements[-1] + ".installed")
    if stamp.exists() and stamp.read_text() == fingerprint(requirements):
        return
    if not venv_says("-m", "pip", "--version"):
        print("Creating .venv ...", file=sys.stderr)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Could not create .venv. On Debian and Ubuntu, install the package python3-venv first.")
    print("Installing what Prival needs. This takes a minute, once ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", ROOT / requirements[-1]], stdout=sys.stderr):
        sys.exit(
            "The installation failed; the cause is above. It needs the internet. Run this again to retry."
        )
    if os.name == "nt":  # only PostgreSQL needs it, and only some kinds of Windows have a wheel
        venv_says("-m", "pip", "install", "--only-binary", ":all:", "psycopg[binary]")
    stamp.write_text(fingerprint(requirements))


def hand_over(*arguments: str) -> int:
    command = [str(PYTHON), *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches the child too: wait while it stops.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


def launcher() -> str:
    """How this file is run here, for the pages and messages that name a command."""
    usual = ["py", "python"] if os.name == "nt" else [Path(sys.executable).name, "python3"]
    return next(filter(shutil.which, usual), usual[-1]) + " run.py"


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        install(["requirements.txt", "requirements-dev.txt"])
        os.chdir(ROOT)
        # A file's tests stay on one worker, because they share a server and a browser.
        sharing = ["-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]  # tests/order.py has the order
        return hand_over("-m", "pytest", *sharing, *arguments[1:])
    install(["requirements.txt"])
    os.environ["PRIVAL_LAUNCHER"] = launcher()
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    return hand_over(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
