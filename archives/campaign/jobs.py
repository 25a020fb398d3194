"""An import from the browser that is too long for one request. An account has one at a time, in a folder."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from django.core.files import File
from django.utils import translation
from django.utils.translation import gettext as _

from archives import pulse
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.children import start_command
from archives.zips import whole_file
from campaigns.engine import Refusal
from campaigns.files import parts
from campaigns.models import User

_ARCHIVE, _PERCENT, _OUTCOME = "campaign.zip", "percent", "outcome.json"


@dataclass(frozen=True)
class Progress:
    percent: int = 0
    slug: str = ""  # once the campaign is whole
    fault: str = ""

    @property
    def ended(self) -> bool:
        return bool(self.slug or self.fault)


def _folder(user: User) -> Path:
    return parts.incoming() / f"import-{user.pk}"


def progress(user: User) -> Progress | None:
    """Of this account's latest import."""
    folder = _folder(user)
    if pulse.is_alive(folder / _PERCENT):
        with suppress(OSError):
            return Progress(int((folder / _PERCENT).read_text() or 0))
    try:
        return Progress(**json.loads((folder / _OUTCOME).read_bytes()))
    except FileNotFoundError:
        stopped = _("The import stopped: the server ran out of memory or disk space, or restarted.")
        return Progress(fault=stopped) if folder.exists() else None


def start(user: User, file: File) -> None:
    if (earlier := progress(user)) and not earlier.ended:
        raise Refusal(_("Another campaign is being imported. Wait for it to finish."))
    folder = _folder(user)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    parts.move(file, folder / _ARCHIVE)
    (folder / _PERCENT).touch()
    language = translation.get_language()
    child = start_command(
        "import_campaign", str(folder / _ARCHIVE), f"--gm={user.username}", f"--for-browser={language}"
    )
    Thread(target=child.wait, daemon=True).start()


def run(user: User, archive: Path) -> None:
    """The child process's side."""
    percents = [0]
    with pulse.beating(archive.with_name(_PERCENT), lambda: str(percents[-1])):
        try:
            with archive.open("rb") as file:
                campaign = import_campaign(file, gm=user, limits=IN_THE_BROWSER, report=percents.append)
            outcome = {"slug": campaign.slug}
        except Refusal as refusal:
            outcome = {"fault": str(refusal.message)}
        finally:
            archive.unlink(missing_ok=True)
        with whole_file(archive.with_name(_OUTCOME)) as target:
            target.write(json.dumps(outcome).encode())
