import json
import subprocess
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from archives.site import keeping
from campaigns.models import Campaign
from tests.forks import ForkedSite
from tests.servers import MANAGE, clean_environment, listen, next_event

LATER_MIGRATION = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial")]
    operations = [
        migrations.CreateModel(
            "Note", [("id", models.AutoField(primary_key=True)), ("text", models.TextField())]
        ),
        migrations.RunSQL("INSERT INTO later_note (text) SELECT slug FROM campaigns_campaign"),
    ]
"""


def manage(data, *arguments, **environment):
    """On SQLite, whichever database the tests use."""
    environment = clean_environment(PRIVAL_DATA_DIR=str(data), **environment)
    environment.pop("DATABASE_URL", None)
    done = subprocess.run([*MANAGE, *map(str, arguments)], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def contents(path):
    """Databases order a JSON object's keys differently."""
    with ZipFile(path) as archive:
        return {
            name: [*map(json.loads, archive.read(name).splitlines())]
            if name.endswith("jsonl")
            else archive.read(name)
            for name in archive.namelist()
            if name != "manifest.json"
        }


def test_a_running_site_moves_to_a_fresh_folder_and_back_with_every_table_and_column(demo_site, tmp_path):
    first, second, third = (tmp_path / f"{number}.zip" for number in range(3))
    with ForkedSite(copy_of=demo_site) as site:
        (site.data / "uploads").mkdir(exist_ok=True)
        (site.data / "uploads" / "tiles.zip").write_bytes(b"tiles")
        stream = listen(site, "gm")
        site.manage("backup", first)
        manage(tmp_path / "fresh", "restore", first)
        manage(tmp_path / "fresh", "backup", second)
        site.found_campaign("newer", "someone")
        site.manage("restore", second, "--yes")
        while next_event(stream):  # it ends, so the page reconnects
            pass
        site.manage("backup", third)
        assert contents(first) == contents(second) == contents(third)
        with site.request("/campaigns/new/", "name=Next&system=zone", user="gm") as response:
            assert response.status == 302
        [kept] = (site.data / "backups").glob("*before-restore.zip")
        assert "newer" in [row["slug"] for row in contents(kept)["tables/campaigns.campaign.jsonl"]]
    saved = contents(first)
    assert saved["uploads/tiles.zip"] == b"tiles"
    for model in apps.get_models(include_auto_created=True):
        for row in saved[f"tables/{model._meta.label_lower}.jsonl"]:
            assert set(row) == {field.attname for field in model._meta.fields}


@pytest.fixture
def backup(transactional_db, campaign, tmp_path):
    call_command("backup", tmp_path / "site.zip")
    return tmp_path / "site.zip"


def test_a_later_version_migrates_an_old_backup_and_backs_up_before_migrating(backup, tmp_path):
    (tmp_path / "later/migrations").mkdir(parents=True)
    for name, text in {
        "later/__init__.py": "",
        "later/migrations/__init__.py": "",
        "later/migrations/0001_initial.py": LATER_MIGRATION,
        "later_settings.py": "from config.settings import *\nINSTALLED_APPS += ['later']",
    }.items():
        (tmp_path / name).write_text(text)
    later = {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "later_settings"}
    manage(tmp_path / "old", "restore", backup)
    manage(tmp_path / "old", "migrate", **later)
    [kept] = (tmp_path / "old/backups").glob("*before-migration.zip")
    manage(tmp_path / "old", "restore", kept, "--yes", **later)
    manage(tmp_path / "old", "backup", tmp_path / "new.zip", **later)
    assert "tables/later.note.jsonl" not in contents(kept)
    assert contents(tmp_path / "new.zip")["tables/later.note.jsonl"] == [{"id": 1, "text": "test"}]
    with pytest.raises(CommandError, match="newer version"):
        call_command("restore", tmp_path / "new.zip", yes=True)


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(backup, tmp_path):
    Campaign.objects.update(name="Renamed")
    bad, whole = tmp_path / "bad.zip", backup.read_bytes()

    def refused(cause):
        with pytest.raises(CommandError, match=cause):
            call_command("restore", bad, yes=True)
        assert Campaign.objects.get().name == "Renamed"

    bad.write_bytes(whole[:-100])
    refused("cut short")
    bad.write_bytes(whole.replace(b"PK\x03\x04", b"PK\x03\x05", 1))
    refused("checksum")
    bad.write_bytes(whole)
    with ZipFile(bad, "a") as archive:
        archive.writestr("uploads/../secret_key", "x")
    refused("not allowed")
    with ZipFile(backup) as source, ZipFile(bad, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b'"user_id": ', b'"user_id": 99'))
    refused("damaged")


def test_the_daily_backup_is_taken_once_and_old_ones_rotate(campaign, admin_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    keeping.folder().mkdir()
    for day in range(1, 21):
        (keeping.folder() / f"2001-01-{day:02}-000000-daily.zip").touch()
    call_command("daily")
    call_command("daily")
    names = [path.name for path in keeping.kept("daily")]
    assert len(names) == 14 and names[1].startswith("2001-01-20") and names[-1].startswith("2001-01-08")
    assert names[0] in admin_client.get("/admin/backups/").text
    assert admin_client.post("/admin/backups/").getvalue().startswith(b"PK")
