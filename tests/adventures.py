"""Our own adventures take seconds to build, so most tests share one build of each in each language."""

import pickle
import shutil
from functools import cache
from pathlib import Path

from django.core.files.storage import default_storage
from django.db import connection
from django.test import override_settings
from django.utils.translation import get_language

from archives.adventure.bundled import built
from campaigns.models import Campaign
from tests.kept import digest, kept, sources


@cache
def _key(*facts):
    return digest([*sources(), Path(__file__)], connection.vendor, *facts)


def built_once(bundled, gm):
    """As `built`, for a site whose starter rows are as they came."""

    def build(folder):
        campaigns = Campaign.objects.count()
        with override_settings(MEDIA_ROOT=folder / "uploads"):
            (folder / "adventure.pickle").write_bytes(pickle.dumps(built(bundled, gm)))
        assert Campaign.objects.count() == campaigns, "the campaign that it was built in must not stay"

    folder = kept("adventure", _key(bundled.key, get_language()), build)
    shutil.copytree(folder / "uploads", default_storage.location, dirs_exist_ok=True)
    return pickle.loads((folder / "adventure.pickle").read_bytes())
