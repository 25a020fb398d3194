"""A picture reaches those who know what it shows, and to the rest it looks missing."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from campaigns.actions.undo import undo
from campaigns.engine import Intent
from campaigns.models import Entry, Invitation
from campaigns.pictures.selectors import picture_url
from characters.actions import custom_items
from characters.models import Character
from characters.portraits.faces import silhouette_of
from characters.zone.models import ZoneCreature
from inventory.starter import starter_tables
from tests.factories import UserFactory
from tests.pictures import picture, png
from tests.walking import Page
from tests.zone import THUG, item_of, join, stalker
from world.map import actions as atlas
from world.models import Place


@pytest.fixture
def sees(client_of):
    def ask(viewer, name):
        client = client_of(viewer)
        routes = ("picture", "small-picture", "enlarged")
        [status] = {client.get(reverse(route, args=["test", name])).status_code for route in routes}
        return {200: True, 404: False}[status]

    return ask


def test_a_player_sets_their_own_portrait_and_undo_takes_it_back(gm, player, teammate, client_of, sees):
    ash = stalker(gm, player)
    url = reverse("portrait", args=["test", ash])
    assert client_of(teammate).post(url, {"picture": png("red")}).status_code == 404
    assert client_of(player).post(url, {"picture": png("red")}).status_code == 302
    name = Character.objects.get().picture
    for route in ("table", "characters", "screen"):
        assert picture_url("test", name) in client_of(teammate).get(reverse(route, args=["test"])).text
    small, full = (client_of(teammate).get(picture_url("test", name, each)) for each in (False, True))
    assert [Image.open(BytesIO(each.content)).width for each in (small, full)] == [192, 400]
    assert small["Cache-Control"].startswith("private, max-age=604800")
    undo(Intent(gm), entry_id=Entry.objects.latest("number").pk)
    assert not sees(teammate, name)


def test_a_foe_wears_its_creatures_portrait_once_it_is_revealed(gm, player, client_of, sees):
    name = picture("green")
    join(gm, faces=(1,), foes=1, creature={**THUG, "picture": name}, hidden=True)
    assert (sees(gm, name), sees(player, name)) == (True, False)
    assert name not in client_of(player).get(reverse("table", args=["test"])).text
    client_of(gm).post(reverse("reveal", args=["test", Character.objects.get().pk]))
    assert sees(player, name)
    assert name in client_of(player).get(reverse("table", args=["test"])).text


def test_an_unidentified_item_is_not_given_away_by_its_picture(gm, player, teammate, client_of, sees):
    ash, name = stalker(gm, player), picture("orange")
    spec = {"kind": "artefact", "name_ru": "Ember", "picture": name}
    key = custom_items.write_own_item(Intent(gm), spec=spec, character_id=ash).value
    sheet = reverse("sheet", args=["test", ash])
    assert name not in client_of(player).get(sheet).text
    assert (
        name.encode() not in client_of(player).get(reverse("export-character", args=["test", ash])).getvalue()
    )
    assert not sees(player, name)
    custom_items.identify_item(Intent(gm), item_id=item_of(gm, ash, key).pk)
    assert name in client_of(player).get(sheet).text
    assert (sees(player, name), sees(teammate, name)) == (True, False)


def test_a_places_picture_is_seen_once_the_place_is_discovered(gm, player, client_of, sees):
    place = atlas.add(Intent(gm), kind="place", points=[[5, 5]], values={"name": "Dam", "hidden": True}).value
    url = reverse("map-edit", args=["test", place])
    client_of(gm).post(url, Page(client_of(gm, htmx=True).get(url).text).data | {"picture": png("grey")})
    name = Place.objects.get().picture
    assert (sees(gm, name), sees(player, name)) == (True, False)
    atlas.discover(Intent(gm), feature_id=place)
    assert sees(player, name)
    assert name in client_of(player).get(reverse("map", args=["test"])).text


def test_a_campaigns_picture_is_on_the_home_page_and_the_invitation(gm, player, client, client_of, sees):
    client_of(gm).post(reverse("campaign-picture", args=["test"]), {"picture": png("navy")})
    gm.campaign.refresh_from_db()
    assert picture_url("test", gm.campaign.picture) in client_of(player).get("/").text
    assert sees(player, gm.campaign.picture)
    expires = timezone.now() + timedelta(days=1)
    token = Invitation.objects.create(
        campaign=gm.campaign, creator=gm.user, role="player", expires=expires
    ).token
    assert 'src="data:image/webp;base64,' in client.get(reverse("join", args=[token])).text


def test_an_admin_gives_a_creature_a_portrait_and_other_edits_keep_it(db, client):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    wolf = ZoneCreature.objects.get(key="wolf")
    url = reverse("admin:characters_zonecreature_change", args=[wolf.pk])
    data = client.get(url).context["adminform"].form.initial
    data = {name: value for name, value in data.items() if type(value) in (str, int)}
    for change in ({"picture": png("grey")}, {"health": 77}):
        assert client.post(url, data | change).status_code == 302
    wolf.refresh_from_db()
    assert (wolf.health, wolf.spec()["picture"]) == (77, picture("grey"))


def test_an_unpictured_creature_has_the_silhouette_of_its_kind():
    rows = {
        key: row
        for model, table in starter_tables().items()
        if hasattr(model, "gear")
        for key, row in table.items()
    }
    kinds = {"bandit": "person", "wolf": "beast", "leaper": "monster", "turret": "machine"}
    kinds |= {"priest": "person", "hound": "beast", "drowned": "monster"}
    assert {key: silhouette_of(rows[key]) for key in kinds} == kinds
