"""Writes samples of today's formats from the demo: `python -m tests.archives.make_samples`.

Run it once for a release that changes a format or adds a migration. Released samples are never replaced.
"""

import subprocess
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.servers import MANAGE, clean_environment

HERE = Path(__file__).resolve().parent

if __name__ == "__main__":
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder = HERE / "samples" / version
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data:
        environment = clean_environment(PRIVAL_DATA_DIR=data)
        environment.pop("DATABASE_URL", None)
        for command in (
            ["demo"],
            ["backup", folder / "site.zip"],
            ["export_campaign", "demo-zone", folder / "demo-zone.zip"],
            ["export_campaign", "demo-horror", folder / "demo-horror.zip"],
        ):
            subprocess.run([*MANAGE, *command], env=environment, check=True, stdout=subprocess.DEVNULL)
