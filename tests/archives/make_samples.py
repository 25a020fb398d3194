"""Writes samples of today's formats from the demo: `python -m tests.archives.make_samples`.

Run it once for a release that changes a format or adds a migration. Released samples are never replaced.
"""

import lzma
import shutil
import subprocess
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.servers import MANAGE, ROOT, clean_environment

HERE = Path(__file__).resolve().parent


def manage(data, *command):
    environment = clean_environment(PRIVAL_DATA_DIR=str(data))
    done = subprocess.run([*MANAGE, *command], env=environment, cwd=ROOT, check=True, stdout=subprocess.PIPE)
    return done.stdout


def write_played_site(data, folder):
    """The site after an evening of play: what it showed, its backup, and its data folder."""
    folder.mkdir()
    shown = manage(data, "shell", "--no-imports", "-c", "from tests.archives.evening import main; main()")
    (folder / "shown.json.xz").write_bytes(lzma.compress(shown))
    manage(data, "backup", folder / "backup.zip")
    (data / "secret_key").unlink()
    shutil.make_archive(folder / "data", "xztar", data)


if __name__ == "__main__":
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder = HERE / "samples" / version
    folder.mkdir(parents=True)
    with TemporaryDirectory() as data:
        manage(data, "demo")
        manage(data, "backup", folder / "site.zip")
        for slug in ("demo-zone", "demo-horror"):
            manage(data, "export_campaign", slug, folder / f"{slug}.zip")
        write_played_site(Path(data), folder / "played")
