"""Files that come in parts, and imports that other tables do not wait for."""

import os
import time
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from PIL import Image

from archives import bins, views
from archives.campaign import jobs, loading
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.zips import Limits
from campaigns.actions.talk import say
from campaigns.actions.undo import undo
from campaigns.engine import Intent
from campaigns.files import parts
from campaigns.files.uploads import encoded
from campaigns.models import Campaign, Entry, User
from campaigns.viewer import viewer_for
from tests.archives.test_campaigns import edited, exported, upload
from tests.helpers import told


@pytest.fixture(autouse=True)
def folders(settings, tmp_path):
    settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path, tmp_path / "uploads"


def send(client, content, offset, total, key=1):
    data = {"key": key, "offset": offset, "total": total, "part": SimpleUploadedFile("a", content)}
    return client.post("/parts/", data)


def ticket_for(client, content):
    answers = [send(client, content[at : at + 1000], at, len(content)) for at in range(0, len(content), 1000)]
    assert not any(answer.text for answer in answers[:-1])
    return answers[-1].text


def test_a_file_sent_in_parts_is_imported_once_and_leaves_nothing(gm, outsider, client_of):
    client = client_of(outsider)
    ticket = ticket_for(client, exported(gm).getvalue())
    assert client.post("/campaigns/import/", {"file": ticket}).url == "/c/test-2/members/"
    assert not list(parts.incoming().iterdir())
    for again in (ticket, "../secret_key"):
        assert "was lost" in client.post("/campaigns/import/", {"file": again}).text


def test_a_part_may_come_twice_but_none_may_be_missing(outsider, client_of, client):
    assert send(client, b"ab", 0, 6).status_code == 302
    client = client_of(outsider)
    for content, offset in ((b"ab", 0), (b"cd", 2), (b"ab", 0)):
        assert send(client, content, offset, 6).text == ""
    assert "was lost" in send(client, b"f", 5, 6).text
    assert "was lost" in send(client, b"efg", 4, 6).text
    with parts.LargeFileField(megabytes=1).clean(send(client, b"ef", 4, 6).text) as file:
        assert file.read() == b"abcdef"


def test_limits_hold_and_abandoned_parts_go(outsider, client_of):
    client = client_of(outsider)
    assert "larger than 2000 MB" in send(client, b"x", 0, 2001 * 2**20).text
    with pytest.raises(Exception, match="larger than 1 MB"):
        parts.LargeFileField(megabytes=1).clean(send(client, b"x" * (2**20 + 1), 0, 2**20 + 1).text)
    for key in range(5):
        send(client, b"x", 0, 9, key)
    old, *fresh = parts.incoming().iterdir()
    os.utime(old, (0, 0))
    parts.sweep()
    assert len(fresh) == 2 and set(parts.incoming().iterdir()) == set(fresh)


def test_the_browser_exports_nothing_that_it_would_not_import(gm, client_of, monkeypatch):
    monkeypatch.setattr(views, "IN_THE_BROWSER", Limits(megabytes=1, members=3))
    assert "too much for a browser" in client_of(gm).get("/c/test/export/").text


@pytest.fixture
def as_job(monkeypatch):
    """The job's command line, for the test to run in its own transaction."""
    started = []

    class Child:
        def __init__(self, *arguments):
            started[:] = arguments

        def wait(self):
            pass

    monkeypatch.setattr(views, "IN_ONE_REQUEST", Limits(megabytes=0, members=0))
    monkeypatch.setattr(jobs, "start_command", Child)
    return started


def test_a_long_import_shows_its_progress_and_then_its_outcome(gm, client_of, as_job):
    client, whole = client_of(gm), exported(gm)

    def start(file):
        return client.post("/campaigns/import/", {"file": ticket_for(client, file.getvalue())}, follow=True)

    assert "<progress" in start(whole).text
    assert "Another campaign" in start(whole).text
    call_command(*as_job)
    assert client.get("/campaigns/import/?progress").url == "/c/test-2/members/"
    start(edited(whole, "campaigns.clock", lambda text: text.replace('"shift": 0', '"shift": "soon"')))
    call_command(*as_job)
    assert "Clock.shift" in client.get("/campaigns/import/?progress").text
    start(whole)
    os.utime(parts.incoming() / f"import-{gm.user.pk}" / "percent", (0, time.time() - 600))
    assert "The import stopped" in client.get("/campaigns/import/?progress").text


@pytest.fixture
def played(transactional_db, gm, player, monkeypatch):
    """An entry that was undone points at a later batch."""
    monkeypatch.setattr(loading, "ROWS_AT_ONCE", 2)
    first = upload(Intent(gm), stored=encoded(Image.new("RGB", (2, 2))).store()).entry
    for number in range(5):
        say(Intent(player), text=f"Line {number}")
    undo(Intent(gm), entry_id=first.pk)
    return exported(gm)


def test_between_batches_an_import_holds_no_lock_and_is_unseen(played, gm, client_of):
    client, percents = client_of(gm), []

    def report(percent):
        percents.append(percent)
        slug = Campaign.objects.latest("pk").slug
        assert not connection.in_atomic_block and not bins.campaigns_of(gm.user)
        assert client.get(f"/c/{slug}/").status_code == 404 and slug not in client.get("/").text

    copy = import_campaign(played, gm=gm.user, limits=IN_THE_BROWSER, report=report)
    assert len(percents) > 4 and percents == sorted(percents) and percents[-1] == 100
    assert told(viewer_for(gm.user, copy.slug)) == told(gm)
    assert copy.entries.exclude(undone_by=None).count() == 1


def test_a_killed_import_is_swept_and_holds_no_address(played, gm):
    def kill(percent):
        if percent > 60:
            raise KeyboardInterrupt

    before = Entry.objects.count(), User.objects.count()
    with pytest.raises(KeyboardInterrupt):
        import_campaign(played, gm=gm.user, limits=IN_THE_BROWSER, report=kill)
    assert not Campaign.objects.filter(slug="test-2")
    call_command("daily")
    assert Entry.objects.count() > before[0]  # it might only be slow
    Campaign.objects.exclude(deleted=None).update(deleted=timezone.now() - timedelta(hours=2))
    call_command("daily")
    assert (Entry.objects.count(), User.objects.count()) == before and Campaign.objects.count() == 1
