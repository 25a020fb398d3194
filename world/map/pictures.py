"""The map's picture on its way in, and its tiles on their way out.

The picture waits in a folder of the campaign's while a child process cuts it.
None of that is game state: only `set_picture` is.
"""

import hashlib
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

from django.core.files import File
from django.core.files.storage import default_storage
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.files import parts
from campaigns.files.uploads import Stored, refusals
from campaigns.models import Campaign, Upload
from campaigns.words import Text
from world.map import tiling

MOST_MEGABYTES = 200
SILENCE_SECONDS = 45
_PACKAGES = Path(__file__).resolve().parents[2]
_FAULTS: dict[str, Text] = {
    **refusals(tiling.MOST_MEGAPIXELS, tiling.MOST_STRETCH),
    "stopped": _("Cutting the picture stopped: the server ran out of memory or disk space, or restarted."),
}


@dataclass(frozen=True)
class Progress:
    percent: int
    size: tuple[int, int] | None  # once the tiles are ready
    fault: Text

    @property
    def ended(self) -> bool:
        return bool(self.size or self.fault)


def _folder(campaign: Campaign) -> Path:
    return parts.incoming() / f"map-{campaign.pk}"


def progress(campaign: Campaign) -> Progress | None:
    """None unless a whole picture has arrived."""
    try:
        status, silence = tiling.read_status(_folder(campaign))
    except FileNotFoundError:
        return None
    size = status.get("size")
    fault = status.get("fault") or ("stopped" if not size and silence > SILENCE_SECONDS else "")
    return Progress(status["percent"], size and tuple(size), _FAULTS.get(fault, ""))


def receive(campaign: Campaign, file: File) -> None:
    """Start the cutting."""
    folder = _folder(campaign)
    if (earlier := progress(campaign)) and not earlier.ended:
        raise Refusal(_("Another picture is being prepared. Wait for it to finish."))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    parts.move(file, source := folder / "source.picture")
    tiling.write_status(folder, {"percent": 0})
    command = [sys.executable, "-m", tiling.__name__, str(source.resolve())]
    Thread(target=subprocess.Popen(command, cwd=_PACKAGES).wait, daemon=True).start()


def collect(campaign: Campaign) -> Stored:
    """Move the finished tiles into storage, or say why there are none."""
    folder, state = _folder(campaign), progress(campaign)
    if state is None or not state.ended:
        raise Refusal(_("No picture is ready yet."))
    try:
        if not state.size:
            raise Refusal(state.fault)
        with (folder / tiling.TILES).open("rb") as file:
            name = f"{hashlib.file_digest(file, 'sha256').hexdigest()}.zip"
            if not default_storage.exists(name):
                name = default_storage.save(name, File(file))
    except FileNotFoundError:  # another tab has just collected them
        raise Refusal(_("No picture is ready yet.")) from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    return {"file": name, "width": state.size[0], "height": state.size[1]}


def read_tile(tiles: Upload, at: str) -> bytes:
    try:
        with default_storage.open(tiles.file) as file, ZipFile(file) as archive:
            return archive.read(f"{at}.webp")
    except (FileNotFoundError, KeyError):
        raise Http404 from None
