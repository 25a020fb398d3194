import json
import re
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.utils import timezone
from PIL import Image

from archives import bins
from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.campaign.scope import exported_tables, game_tables, path_to_campaign
from archives.characters import bring_character, export_character
from archives.tables import columns, rows_of
from campaigns.actions.founding import found_campaign
from campaigns.actions.posts import add_post
from campaigns.actions.talk import say
from campaigns.actions.undo import Reach, undo
from campaigns.engine import Intent, Refusal, action, only
from campaigns.engine.lock import next_revision
from campaigns.files.uploads import encoded, keep_upload
from campaigns.models import Campaign, Entry, Invitation, Post, User
from campaigns.viewer import viewer_for
from characters.actions import roster
from characters.models import Character
from tests.helpers import game_state, told, undoes_whole

ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])")
# Not in an export's tables: people are in its manifest, three are worked out again, the rest are not play.
LEFT_OUT = {"membership", "revision", "entry_readers", "passage", "bookmark", "invitation", "request"}
LEFT_OUT |= {"entry_stirred"}  # whose open pages an entry changed
LEFT_OUT |= {"attention"}  # what a member has closed, like their bookmark
LEFT_OUT |= {"channel", "happening"}  # a webhook is a secret, and a chat is linked to one site


@pytest.fixture
def demo_original(django_db_setup, demo_site):
    """The demo as it comes: the walks add a withdrawn post, which no export holds."""
    return demo_site


@action("tests.upload")
def upload(act, *, stored):
    keep_upload(act, stored)
    act.say("Uploaded")


@action("tests.post")
def post(act, *, text, whisper_to):
    act.say("Whisper", only(act.author.pk, whisper_to))
    add_post(act, text)


def seat(name, slug):
    return viewer_for(User.objects.get(username=name), slug)


def exported(viewer):
    export_campaign(viewer, file := BytesIO())
    return file


def contents(file):
    archive = ZipFile(file)
    return {name: archive.read(name) for name in archive.namelist()}


def edited(file, member, change):
    with ZipFile(result := BytesIO(), "w") as archive:
        for name, data in contents(file).items():
            archive.writestr(name, change(data.decode()) if member in name else data)
    return result


def without_ids(text):
    seen = {}
    return ID.sub(lambda found: str(seen.setdefault(found[0], len(seen))), text)


def everything(campaign):
    """Every column of every row, read from the database and not from an export."""
    return without_ids(
        json.dumps(
            [
                {
                    name: "local" if name.endswith("_id") and isinstance(value, int) else value
                    for name, value in row.items()
                }
                for model in game_tables().values()
                for row in rows_of(model, **{path_to_campaign(model): campaign})
            ],
            default=str,
        )
    )


def test_every_model_of_a_campaign_is_exported_or_left_out_on_purpose():
    bound = {model for model in apps.get_models(include_auto_created=True) if path_to_campaign(model)}
    assert set(game_tables().values()) <= bound
    assert {model._meta.model_name for model in bound - set(exported_tables().values())} == LEFT_OUT


@pytest.mark.parametrize("slug", ["demo-zone", "demo-horror"])
def test_a_demo_campaign_moves_whole_and_its_player_comes_back(demo, client_of, slug):
    gm, first, second = (seat(name, slug) for name in ("gm", "player1", "player2"))
    say(Intent(first), text="between us", whisper_to=second.user.pk)
    post(Intent(first), text="between us, at length", whisper_to=second.user.pk)
    say(Intent(first), text="for the GM", whisper_to=gm.user.pk)
    file = exported(gm)
    Post._base_manager.filter(text__startswith="between us").delete()
    next_revision(gm.campaign)
    assert file.getvalue() == exported(gm).getvalue()
    original = contents(file)
    assert not any(b"between us" in data or gm.user.password.encode() in data for data in original.values())
    for label, model in game_tables().items():
        for line in original[f"tables/{label}.jsonl"].splitlines():
            assert set(json.loads(line)) == set(columns(model))

    copy = import_campaign(file, gm=gm.user, limits=IN_THE_BROWSER)
    new_gm, before = seat("gm", copy.slug), everything(gm.campaign)
    assert everything(copy) == before
    again = contents(exported(new_gm))
    again["manifest.json"] = again["manifest.json"].replace(copy.slug.encode(), slug.encode())
    texts = [without_ids(b"".join(each.values()).decode(errors="replace")) for each in (original, again)]
    assert texts[0].splitlines() == texts[1].splitlines()
    assert told(new_gm) == told(gm)

    former = copy.memberships.get(user__first_name=str(first.user)).user
    assert not former.is_active and client_of(first).get(copy.get_absolute_url()).status_code == 404
    client_of(gm).post(f"/c/{copy.slug}/members/{former.pk}/invite-back/")
    link = Invitation.objects.get(stand_in=former).get_absolute_url()
    client_of(first).post(link)
    assert "for the GM" in told(seat("player1", copy.slug))
    assert (
        copy.characters.filter(owner=first.user).count()
        == gm.campaign.characters.filter(owner=first.user).count()
    )
    assert client_of(second).post(link).status_code == 404

    oldest = copy.entries.filter(applied__isnull=False, undone_by=None, for_gm=True).earliest("applied")
    undo(Intent(new_gm), entry_id=oldest.pk, reach=Reach.EVERYTHING)
    assert not copy.characters.exists() and everything(gm.campaign) == before


@pytest.mark.parametrize("slug", ["demo-zone", "demo-horror"])
def test_a_character_travels_without_secrets_and_comes_back_from_the_bin(demo, client_of, slug):
    gm, player = seat("gm", slug), seat("player1", slug)
    other = found_campaign(gm=gm.user, name="Other", system=gm.campaign.system)
    other.memberships.create(user=player.user, role="player")
    new_gm = seat("gm", other.slug)
    for character in Character.objects.filter(campaign=gm.campaign, is_npc=False, status="active"):
        export_character(gm, character.pk, file := BytesIO())
        text = b"".join(contents(file).values()).decode(errors="replace")  # a portrait is no text
        assert "Тайна:" not in text and '"unidentified": ' not in text
        with undoes_whole(new_gm):
            brought = bring_character(Intent(seat("player1", other.slug)), file).value
        roster.approve(Intent(new_gm), character_id=brought)
        assert character.name in client_of(player).get(f"/c/other/characters/{brought}/").text

    before = game_state()
    roster.delete(Intent(new_gm), character_id=brought)
    address = f"/c/other/bin/{brought}/restore/"
    assert address in client_of(gm).get("/c/other/characters/").text
    assert client_of(player).post(address).status_code == 404
    with undoes_whole(new_gm):
        client_of(gm).post(address)
    assert game_state() == before and bins.characters_of(new_gm) == []
    roster.delete(Intent(new_gm), character_id=brought)
    Entry.objects.update(created=timezone.now() - timedelta(days=31))
    assert client_of(gm).post(address).status_code == 404


@pytest.mark.parametrize(
    ("member", "old", "new", "cause"),
    [
        ("manifest", '"format": 1', '"format": 2', "newer version"),
        ("manifest", '"zone"', '"chess"', "manifest.campaign"),
        ("campaigns.change", "campaigns.upload", "campaigns.user", "Change.model"),
        ("campaigns.entry", '"undone_by_id": null', '"undone_by_id": "0123456789abcdef"', "not in the file"),
        ("campaigns.entry", '"actor_id": 1', '"actor_id": 7', "people"),
        ("campaigns.entry", '"tone"', '"tune"', "Entry.lines"),
        ("campaigns.clock", '"shift": 0', '"shift": "soon"', "Clock.shift"),
        ("campaigns.clock", '"shift"', '"drift"', "unknown here"),
    ],
)
def test_a_tampered_export_is_refused_with_its_cause(gm, client_of, member, old, new, cause):
    say(Intent(gm), text="hello")
    upload(Intent(gm), stored=encoded(Image.new("RGB", (2, 2))).store())
    file = edited(exported(gm), member, lambda text: text.replace(old, new))
    file.seek(0)
    response = client_of(gm).post("/campaigns/import/", {"file": file})
    assert response.status_code == 422 and cause in response.text
    assert Campaign.objects.count() == 1


def test_a_campaign_is_not_a_character(gm):
    with pytest.raises(Refusal) as refusal:
        bring_character(Intent(gm), exported(gm))
    assert str(refusal.value.message) == "This file is a campaign, not a character."


def test_a_deleted_campaign_is_missing_until_taken_back_and_is_purged_after_30_days(gm, player, client_of):
    stored = encoded(Image.new("RGB", (3, 3), "red")).store()
    upload(Intent(gm), stored=stored)
    copy = import_campaign(exported(gm), gm=gm.user, limits=IN_THE_BROWSER)
    assert client_of(player).post("/c/test/delete/").status_code == 404
    client_of(gm).post("/c/test/delete/")
    assert [client_of(who).get("/c/test/").status_code for who in (gm, player)] == [404, 404]
    assert "Take out of the bin" in client_of(gm).get("/").text
    assert client_of(player).post("/campaigns/restore/", {"slug": "test"}).status_code == 404
    client_of(gm).post("/campaigns/restore/", {"slug": "test"})
    assert client_of(player).get("/c/test/").status_code == 200

    for campaign, days, left in ((copy, 29, 2), (copy, 31, 1), (gm.campaign, 31, 0)):
        Campaign.objects.filter(pk=campaign.pk).update(deleted=timezone.now() - timedelta(days=days))
        bins.purge()
        assert Campaign.objects.count() == left
        assert default_storage.exists(stored["file"]) == bool(left)
    assert not User.objects.filter(is_active=False).exists()
