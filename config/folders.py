"""The data folder: where it is, whether it can be written, and keeping a second server out of it."""

import os
import secrets
import sys
from contextlib import AbstractContextManager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

# Under %LOCALAPPDATA%. Windows sends there what the Store's Python writes, and deletes it with that Python.
_IN_STORE_PACKAGE = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/prival"


def outside_app_data() -> Path:
    return Path.home() / "prival-data"  # not "prival", which may be the clone


def windows_folder(usual: Path) -> Path:
    """An existing site's folder, whichever Python made it; else one that outlives this Python."""
    packaged = sorted(usual.parent.glob(_IN_STORE_PACKAGE), key=os.path.getmtime, reverse=True)
    for sign in ("prival.sqlite3", "secret_key", "uploads"):
        for folder in (outside_app_data(), usual, *packaged):
            if (folder / sign).exists():
                return folder
    return outside_app_data() if "PythonSoftwareFoundation.Python." in sys.base_prefix else usual


def goes_with_python(folder: Path) -> bool:
    return folder.match(_IN_STORE_PACKAGE)


def data_dir() -> Path:
    if given := os.environ.get("PRIVAL_DATA_DIR"):
        folder = Path(given).expanduser()
    else:
        usual = user_data_path("prival", appauthor=False)
        folder = windows_folder(usual) if sys.platform == "win32" else usual
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        # Not through tempfile, which on Windows takes a refusal for a name in use and tries for hours.
        probe = folder / f"{secrets.token_hex(8)}.probe"
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. Set PRIVAL_DATA_DIR to another one."
        ) from error
    return folder.resolve()


def lock_beside(database: Path) -> AbstractContextManager[object]:
    """Raises filelock.Timeout if it is held. The system lets go of it when the process ends in any way."""
    return FileLock(f"{database.resolve()}.lock").acquire(timeout=0)
