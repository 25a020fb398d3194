"""Removing what refused and killed work has left behind."""

from contextlib import suppress
from datetime import timedelta

from django.core.files.storage import default_storage
from django.utils import timezone

from archives import pulse
from archives.campaign.removal import being_imported, remove_killed_imports
from archives.campaign.scope import UPLOAD_NAME, files_named
from archives.site import keeping
from archives.site.backup import stored_files
from archives.tables import snapshot
from archives.zips import remove_drafts
from campaigns.files import parts
from campaigns.models import Campaign, Request

GRACE = timedelta(days=1)  # a file is stored before the action that names it


def _files_in_use() -> set[str]:
    with snapshot():
        asked = " ".join(map(str, Request.objects.values_list("arguments", flat=True)))
        return {*files_named(), *(found[0] for found in UPLOAD_NAME.finditer(asked))}


def _remove_unused_uploads() -> None:
    """Not while rows are on their way in, nor for an empty database, which may be the wrong one."""
    if being_imported().exists() or pulse.is_alive(keeping.restoring_mark()) or not Campaign.objects.exists():
        return
    ours = {name for name in stored_files() if UPLOAD_NAME.fullmatch(name)}
    for name in ours - _files_in_use():
        with suppress(FileNotFoundError):
            if default_storage.get_modified_time(name) < timezone.now() - GRACE:
                default_storage.delete(name)


def sweep() -> None:
    parts.sweep()
    remove_drafts(keeping.folder(), prefix="")
    remove_killed_imports()
    _remove_unused_uploads()
