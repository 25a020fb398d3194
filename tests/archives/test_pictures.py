"""Pictures travel with what names them, and stay for as long as anything does."""

from datetime import timedelta
from io import BytesIO

from django.core.files.storage import default_storage

from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.characters import bring_character, export_character
from archives.site import sweeping
from campaigns.engine import Intent
from campaigns.pictures.actions import set_campaign_picture
from characters.actions import items
from characters.models import Character
from characters.portraits.actions import set_portrait
from inventory.models import Item
from tests.pictures import picture
from tests.zone import stalker, stock


def dressed(gm, player):
    """Ash, and the pictures: a former portrait, the present one, a knife's and the campaign's."""
    ash, names = stalker(gm, player), [picture(colour) for colour in ("red", "green", "blue", "gold")]
    for name in names[:2]:
        set_portrait(Intent(player), character_id=ash, picture=name)
    stock("t-knife", picture=names[2])
    items.add_item(Intent(gm), character_id=ash, key="t-knife", quantity=1)
    set_campaign_picture(gm, picture=names[3])
    gm.campaign.refresh_from_db()
    return ash, names


def test_a_campaign_brings_its_pictures_and_those_that_undo_needs(gm, player):
    _ash, names = dressed(gm, player)
    export_campaign(gm, file := BytesIO())
    for name in names:
        default_storage.delete(name)
    copy = import_campaign(file, gm=gm.user, limits=IN_THE_BROWSER)
    assert all(map(default_storage.exists, names))
    knife = Item.objects.get(container__campaign=copy)
    assert [copy.characters.get().picture, knife.picture, copy.picture] == names[1:]


def test_a_name_that_comes_without_its_file_opens_no_picture_here(gm, player):
    _ash, names = dressed(gm, player)
    for name in names:
        default_storage.delete(name)
    export_campaign(gm, file := BytesIO())
    copy = import_campaign(file, gm=gm.user, limits=IN_THE_BROWSER)
    knife = Item.objects.get(container__campaign=copy)
    assert [copy.characters.get().picture, knife.picture, copy.picture] == ["", "", ""]


def test_a_character_brings_its_portrait_and_its_things_pictures(gm, player):
    ash, names = dressed(gm, player)
    export_character(player, ash, file := BytesIO())
    for name in names:
        default_storage.delete(name)
    brought = bring_character(Intent(player), file).value
    assert Character.objects.get(pk=brought).picture == names[1]
    assert [default_storage.exists(name) for name in names] == [False, True, True, False]


def test_only_a_picture_that_nothing_names_is_swept(gm, player, monkeypatch):
    _ash, names = dressed(gm, player)
    names.append(stock("t-vest", picture=picture("olive")).picture)
    stray = picture("pink")
    monkeypatch.setattr(sweeping, "GRACE", timedelta(seconds=-60))
    sweeping.sweep()
    assert all(map(default_storage.exists, names))
    assert not default_storage.exists(stray)
