"""What backups store, what is swept, and what a restore says and tolerates."""

import json
import os
import shutil
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client
from PIL import Image

from archives.site import keeping, sweeping
from archives.site.restore import Backup
from campaigns.actions.undo import undo
from campaigns.engine import Intent
from campaigns.files.uploads import encoded
from campaigns.models import Campaign, Request
from tests.archives.test_campaigns import contents, upload


@pytest.fixture(autouse=True)
def folders(settings, tmp_path):
    settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path, tmp_path / "uploads"


def picture(colour):
    return encoded(Image.new("RGB", (4, 4), colour)).store()


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def age(*folders):
    for folder in folders:
        for path in folder.iterdir():
            os.utime(path, (0, 0))


def test_only_files_that_nothing_can_bring_back_are_swept(gm, tmp_path):
    live, undone, asked, _refused = map(picture, ("red", "green", "blue", "white"))
    upload(Intent(gm), stored=live)
    undo(Intent(gm), entry_id=upload(Intent(gm), stored=undone).entry.pk)
    Request.objects.create(campaign=gm.campaign, user=gm.user, arguments={"a": asked}, dice=[], lines=[])
    (tmp_path / "uploads" / "readme.txt").touch()
    keeping.folder().mkdir()
    (keeping.folder() / "tmpkilled.part").touch()
    age(tmp_path / "uploads", keeping.folder())
    (keeping.folder() / "prival-running.part").touch()
    on_its_way = picture("black")
    sweeping.sweep()
    kept = {each["file"] for each in (live, undone, asked, on_its_way)}
    assert names_in(tmp_path / "uploads") == sorted([*kept, "readme.txt"])
    assert names_in(keeping.folder()) == ["prival-running.part"]


def test_automatic_backups_share_their_uploads_and_each_restores_whole(
    transactional_db, gm, admin_client, tmp_path
):
    name = picture("red")["file"]
    content = (tmp_path / "uploads" / name).read_bytes()
    first, second = keeping.keep("daily"), keeping.keep("daily")
    assert names_in(keeping.folder() / "uploads") == [name]
    assert not any(content in path.read_bytes() for path in (first, second))
    downloaded = admin_client.get("/admin/backups/", {"file": first.name}).getvalue()
    assert Backup(BytesIO(downloaded)).reader.upload(name).read() == content
    call_command("backup", tmp_path / "site.zip")
    assert contents(tmp_path / "site.zip")[f"uploads/{name}"] == content

    default_storage.delete(name)
    call_command("restore", shutil.copy(first, tmp_path / "uploads"), yes=True, stderr=(said := StringIO()))
    assert "Uploads missing: 1" in said.getvalue()
    call_command("restore", first, yes=True)
    assert (tmp_path / "uploads" / name).read_bytes() == content


def test_a_shared_upload_goes_with_the_last_backup_that_needs_it(campaign, monkeypatch):
    monkeypatch.setitem(keeping.KEPT, "daily", 2)
    name = picture("red")["file"]
    keeping.keep("daily")
    default_storage.delete(name)
    age(keeping.folder() / "uploads")
    for left in ([name], []):
        keeping.keep("daily")
        assert names_in(keeping.folder() / "uploads") == left


def test_other_versions_of_django_and_its_add_ons_decide_nothing(transactional_db, campaign, tmp_path):
    MigrationRecorder(connection).record_applied("axes", "0099_later")
    connection.cursor().execute("CREATE TABLE axes_later (id integer)")
    call_command("backup", tmp_path / "site.zip")
    members = contents(tmp_path / "site.zip")
    manifest = json.loads(members["manifest.json"])
    manifest["migrations"] += [["axes", "0099_later"], ["contenttypes", "0099_later"]]
    manifest["tables"] |= {"axes.later": 1, "axes.accessattempt": 1}
    members["tables/axes.later.jsonl"] = members["tables/axes.accessattempt.jsonl"] = b'{"later": 1}\n'
    types = "tables/contenttypes.contenttype.jsonl"
    members[types] = members[types].replace(b'{"id"', b'{"later": 1, "id"')
    with ZipFile(tmp_path / "later.zip", "w") as archive:
        for name, data in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, data)
    Campaign.objects.update(name="Renamed")
    call_command("restore", tmp_path / "later.zip", yes=True)
    tables = connection.introspection.table_names()
    assert Campaign.objects.get().name == "Test"
    assert "axes_accessattempt" in tables and "axes_later" not in tables


def test_a_restore_says_that_it_is_restoring(transactional_db, campaign, tmp_path, monkeypatch):
    call_command("backup", tmp_path / "site.zip")
    answers, load = [], Backup._load

    def loading(backup):
        answers.append(Client().get("/accounts/login/"))
        load(backup)

    monkeypatch.setattr(Backup, "_load", loading)
    call_command("restore", tmp_path / "site.zip", yes=True)
    assert answers[0].status_code == 503 and "being restored" in answers[0].text
    assert Client().get("/accounts/login/").status_code == 200
    keeping.restoring_mark().touch()
    os.utime(keeping.restoring_mark(), (0, 0))  # as a killed one leaves it
    assert Client().get("/accounts/login/").status_code == 200
