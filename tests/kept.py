"""What is slow to build is kept between runs and shared by workers, under a hash of what it is built from."""

import re
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
KEPT = ROOT / ".venv" / "kept-by-tests"
_UNUSED_FOR = 24 * 3600  # seconds, after which a folder is deleted
_IMPORTED = re.compile(r"^\s*(?:from|import) ([\w.]+)", re.MULTILINE)


@cache
def _libraries():
    folders = [path for path in sys.path if path.endswith("-packages")]
    return [sys.version, *sorted(found.name for path in folders for found in Path(path).glob("*.dist-info"))]


def digest(paths, *facts):
    """Of these files and folders, of the facts, and of the versions of Python and every library."""
    hashed = sha256(repr([_libraries(), facts]).encode())
    for file in sorted({file for path in paths for file in (path, *path.rglob("*"))}):
        if file.suffix not in (".pyc", ".mo") and file.is_file():
            hashed.update(file.relative_to(ROOT).as_posix().encode() + sha256(file.read_bytes()).digest())
    return hashed.hexdigest()[:20]


def sources():
    """Everything that a site runs on."""
    packages = [file.parent for file in ROOT.glob("*/__init__.py") if file.parent.name != "tests"]
    return [*packages, ROOT / "templates", ROOT / "static", ROOT / "locale"]


def migrations():
    """The migrations, and the modules that they import."""
    files = list(ROOT.glob("*/migrations/*.py"))
    names = {name.replace(".", "/") for file in files for name in _IMPORTED.findall(file.read_text("utf-8"))}
    return files + [ROOT / f"{name}{suffix}" for name in names for suffix in ("", ".py")]


def kept(name, key, build=lambda folder: None, is_whole=lambda folder: True):
    """A folder that `build(folder)` has filled, in this process or another."""
    KEPT.mkdir(parents=True, exist_ok=True)
    folder = KEPT / f"{name}_{key}"
    used = folder / "used"
    with FileLock(folder.with_suffix(".lock")):
        if not (used.exists() and is_whole(folder)):
            _delete_unused()
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
        used.touch()
    return folder


def _delete_unused():
    with FileLock(KEPT / "deleting.lock"):
        for used in list(KEPT.glob("*/used")):
            if used.stat().st_mtime < time.time() - _UNUSED_FOR:
                used.unlink()
                shutil.rmtree(used.parent, ignore_errors=True)
                used.parent.with_suffix(".lock").unlink(missing_ok=True)


def share_compiled_templates(data, *facts):
    """Spares the site in this data folder compiling each template again. Jinja checks each one's source."""
    compiler = [ROOT / "config" / "templating", ROOT / "tests" / "strict_templates.py"]
    folder = kept("templates", digest(compiler, ROOT, *facts))
    with suppress(OSError):  # Windows may refuse links
        (data / "templates").symlink_to(folder, target_is_directory=True)
