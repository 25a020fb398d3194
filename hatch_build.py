"""Building the wheel: dependencies come from requirements.txt, and the site's files go under config/."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        lines = (Path(self.root) / "requirements.txt").read_text("utf-8").splitlines()
        metadata["dependencies"] = [wanted for line in lines if (wanted := line.partition("#")[0].strip())]


class Resources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        runpy.run_path(str(root / "config" / "catalogues.py"))["compile_if_stale"](root / "locale")
        # Without its .po sources, an installed catalogue is never stale, so nothing writes to site-packages.
        for path in (root / "templates", root / "static", *root.glob("locale/*/LC_MESSAGES/django.mo")):
            build_data["force_include"][str(path)] = f"config/{path.relative_to(root).as_posix()}"
