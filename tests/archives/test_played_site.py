"""A site that a release stored in mid-fight opens whole, from its backup and from its data folder.

evening.py played it, and `shown.json.xz` is what that release then answered.
"""

import hashlib
import json
import lzma
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from campaigns.actions.approvals import approve
from campaigns.actions.tokens import issue_token
from campaigns.actions.undo import Reach, redo, undo
from campaigns.engine import Intent
from campaigns.models import Campaign, User
from campaigns.viewer import viewer_for
from scenes.models import OpenScene
from tests.helpers import game_state
from tests.shapes import assert_the_journal_fits
from tests.visiting import SECRET
from tests.walking import logged_in

PAGES = ("", "characters/", "map/", "journal/", "world/", "world/notes/", "world/traders/", "rules/")
released = pytest.mark.parametrize(
    "sample", sorted(Path(__file__).parent.glob("samples/*/played")), ids=lambda path: path.parent.name
)


def as_much_as(old, new):
    """`new` without the keys that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "facts" in old:  # an item may tell more of itself
            new = {**new, "facts": [fact for fact in new["facts"] if fact in old["facts"]]}
        return {key: as_much_as(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list):
        if old and isinstance(old[0], dict) and (by := _named_by(old[0])):
            new = [row for row in new if row[by] in {known[by] for known in old}]
        return [*map(as_much_as, old, new), *new[len(old) :]]
    return old if isinstance(old, str) and isinstance(new, str) and _bare(old) == _bare(new) else new


def _named_by(row):
    """For the lists that a release may add to: a sheet's numbers, an action's options, and their choices."""
    if "key" in row:
        return "key"
    return "name" if "choices" in row else "value" if row.keys() == {"value", "label"} else None


def _bare(html):
    """A link's `rel` is no part of what a post says."""
    return html.replace(' rel="noopener noreferrer"', "")


def shown_by(sample):
    return json.loads(lzma.decompress((sample / "shown.json.xz").read_bytes()))


def assert_answers_as_then(sample, about=""):
    for name, answers in shown_by(sample)["api"].items():
        token = issue_token(User.objects.get(username=name), name="test")
        client = Client(headers={"Authorization": f"Bearer {token}", "Accept-Language": "ru"})
        for url, then in answers.items():
            if about in url:
                assert as_much_as(then, client.get(url).json()) == then, (name, url)


def as_of_today(url):
    """A grid's background is the ground of its scene."""
    slug = url.split("/")[2]
    if "/grid/" in url:
        return reverse("scene-source", args=[slug, OpenScene.objects.get(campaign__slug=slug).scene_id])
    return url


def assert_opens_whole(sample):
    assert_answers_as_then(sample)
    gm, player = logged_in("gm"), logged_in("player1")
    for url, digest in shown_by(sample)["pictures"].items():
        assert hashlib.sha256(gm.get(as_of_today(url)).getvalue()).hexdigest() == digest, url
    for campaign in Campaign.objects.all():
        start = campaign.get_absolute_url()
        for page in PAGES:
            assert gm.get(start + page).status_code == 200, page
            seen = player.get(start + page)
            assert seen.status_code == 200 and SECRET not in seen.text, page
        for character in campaign.characters.all():
            assert character.name in gm.get(f"{start}characters/{character.pk}/").text
        journal = player.get(f"{start}journal/").text
        assert "Прикрой меня." in journal and "И оглядывается." in journal
        assert "Недописанный пост" in player.get(f"{start}journal/write/").text
        assert "Прикрой меня." not in gm.get(f"{start}journal/").text


def journals():
    """Each campaign's GM, and the ids of its standing entries in the order that they took effect."""
    for campaign in Campaign.objects.all():
        standing = campaign.entries.filter(applied__isnull=False, undone_by=None).order_by("applied")
        gm = viewer_for(User.objects.get(username="gm"), campaign.slug)
        yield Intent(gm), list(standing.values_list("pk", flat=True))


def assert_nothing_is_left():
    assert {label for label, rows in game_state().items() if rows} == {
        "campaigns.Clock",
        "campaigns.HouseRules",
    }


@released
def test_a_backup_opens_and_its_journal_undoes_entry_by_entry(transactional_db, request, sample):
    if connection.vendor == "sqlite":  # there the next test migrates the same site
        request.getfixturevalue("quick_migrations")
    call_command("restore", sample / "backup.zip", yes=True)
    assert_the_journal_fits()
    assert_opens_whole(sample)
    played, tables = game_state(), list(journals())
    with transaction.atomic():
        for gm, entry_ids in tables:
            for entry_id in reversed(entry_ids):
                undo(gm, entry_id=entry_id)
        assert_nothing_is_left()
        for gm, entry_ids in tables:
            for entry_id in entry_ids:
                redo(gm, entry_id=entry_id)
    assert game_state() == played
    assert_answers_as_then(sample, about="/characters")

    for gm, _entry_ids in tables:
        done = approve(gm, request_id=gm.viewer.campaign.requests.get().pk)
        assert done.entry.kind == f"{gm.viewer.campaign.system}.check"


@released
@pytest.mark.skipif(connection.vendor != "sqlite", reason="the folder holds an SQLite database")
def test_a_data_folder_migrates_and_its_journal_rewinds(transactional_db, settings, tmp_path, sample):
    with tarfile.open(sample / "data.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
        archive.extractall(tmp_path)
    shutil.copytree(tmp_path / "uploads", settings.MEDIA_ROOT, dirs_exist_ok=True)
    connection.ensure_connection()
    with closing(sqlite3.connect(tmp_path / "prival.sqlite3")) as stored:
        stored.backup(connection.connection)
    ContentType.objects.clear_cache()
    call_command("migrate", verbosity=0)
    assert_opens_whole(sample)
    played = game_state()
    rewinds = [(gm, undo(gm, entry_id=ids[0], reach=Reach.EVERYTHING)) for gm, ids in journals()]
    assert_nothing_is_left()
    for gm, rewind in rewinds:
        redo(gm, entry_id=rewind.entry.pk)
    assert game_state() == played
