import gzip
import re

import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.models import Character, Status
from characters.zone.actions import creation
from characters.zone.selectors import zone_figure
from rules.dice import RandomDice
from tests.factories import ZoneAnomalyFactory
from tests.helpers import told, undoes_whole
from tests.maps import camp, place, road, where
from tests.walking import Page
from tests.zone import stalker
from world.map import actions, panels
from world.map.selectors import threat_at
from world.map.whereabouts import MapStarts
from world.models import Atlas, Faction, Marker, Place, Territory
from world.zone.models import ZoneAnomaly


def url(viewer, name, *args):
    return reverse(name, args=[viewer.campaign.slug, *args])


@pytest.fixture
def page(client_of):
    return lambda viewer: client_of(viewer).get(url(viewer, "map")).text


def test_a_hidden_place_reaches_a_player_only_once_discovered_and_its_notes_never(gm, player, page):
    with undoes_whole(gm):
        bunker = place(gm, "Bunker", 4321, text="Steel door", notes="Mined", hidden=True)
        road(gm, [4321, 0], [7, 7], name="Smugglers", hidden=True)
    assert not [
        word for word in ("Bunker", "4321", bunker, "Smugglers") if word in page(player) + told(player)
    ]
    actions.discover(Intent(gm), feature_id=bunker)
    assert "Steel door" in page(player)
    assert "Mined" not in page(player)
    assert "Mined" in page(gm)


def test_a_hidden_faction_is_not_named_by_its_territory_or_its_places(gm, player, page):
    values = {"name": "Marsh", "faction": {"name": "Cabal", "hidden": True}}
    actions.add(Intent(gm), kind="territory", points=[[0, 0], [9, 0], [9, 9]], values=values)
    place(gm, "Farm", 5, faction=Faction.objects.get().pk)
    seen = page(player) + told(player) + str(MapStarts().choices(player))
    assert ("Farm" in seen, "Cabal" in seen, "Marsh" in seen) == (True, False, False)


def test_a_private_marker_is_kept_from_other_players_until_it_is_shared(gm, player, teammate, page):
    with undoes_whole(gm):
        pin = actions.add_marker(Intent(player), points=[[5, 5]], values={"name": "My cache"}).value
    assert "My cache" not in page(teammate) + told(teammate)
    actions.edit(Intent(player), feature_id=pin, values={"shared": True})
    assert "My cache" in page(teammate)


def test_a_player_changes_nothing_but_their_own_markers(gm, player, teammate, client_of):
    pin = actions.add_marker(Intent(teammate), points=[[5, 5]], values={"name": "A", "shared": True}).value
    for feature in (pin, place(gm, "Town", 1), road(gm, [0, 0], [1, 1])):
        for name in ("map-edit", "map-reshape", "map-remove"):
            answer = client_of(player).post(url(player, name, feature), {"name": "B", "points": "1,1;2,2"})
            assert answer.status_code == 404
    actions.remove(Intent(teammate), feature_id=pin)
    assert not Marker.objects.exists()


def test_a_new_place_takes_its_radius_in_kilometres_with_a_comma(gm, client_of):
    actions.set_scale(Intent(gm), metres=100_000)
    data = {"points": "10,20", "name": "Bog", "kind": "anomalous", "threat": 4, "reach": "2,5"}
    client_of(gm).post(url(gm, "map-add-place"), data)
    assert Place.objects.values_list("x", "y", "radius", "threat").get() == (10, 20, 250, 4)


@pytest.mark.parametrize(
    ("spoiled", "complaint"),
    [
        ({"points": "1,1;2,2"}, "from 3 to 300 points"),
        ({"points": "1,1;2,2;99999,3"}, "off the map"),
        ({"colour": "red;x"}, "Write a colour"),
        ({"new_faction": ""}, "Choose a faction"),
    ],
)
def test_a_bad_territory_is_refused_with_the_cause(gm, client_of, spoiled, complaint):
    client, data = client_of(gm, htmx=True), {"points": "1,1;2,2;9,3", "name": "A", "new_faction": "B"}
    data["colour"], client.defaults["HTTP_ACCEPT_LANGUAGE"] = "#112233", "en"
    assert complaint in client.post(url(gm, "map-add-territory"), data | spoiled).text
    client.post(url(gm, "map-add-territory"), data)
    assert Territory.objects.get().faction.colour == "#112233"


def test_a_measured_line_sets_the_scale(gm, client_of):
    with undoes_whole(gm):
        client_of(gm).post(url(gm, "map-settings") + "?units=2500", {"units": 2500, "metres": "12"})
    assert Atlas.objects.get().metres == 48_000


def test_characters_move_with_their_place_and_stay_when_it_is_removed(gm, player, client_of):
    ash = stalker(gm, player)
    home = camp(gm, ash)
    assert f"/map/#{home}" in client_of(player).get(url(player, "sheet", ash)).text
    with undoes_whole(gm):
        actions.reshape(Intent(gm), feature_id=home, points=[[70, 80]])
        actions.remove(Intent(gm), feature_id=home)
    assert where(ash) == (70, 80, None)


def test_the_threat_is_the_worst_area_around_or_else_the_nearest_place(gm):
    place(gm, "Bog", 0, threat=4, radius=500)
    place(gm, "Hut", 450, threat=2, radius=10)
    assert [threat_at(gm, (x, 0)) for x in (450, 501)] == [4, 2]


@pytest.mark.parametrize(
    ("kind", "answers"), [("hot-spot", {"amount": "77"}), ("anomaly", {"anomaly": "unnamed:fire"})]
)
def test_a_hazard_on_the_map_opens_its_dialog_filled_in_for_the_nearest_group(
    gm, client_of, page, kind, answers
):
    ash, _far_away = stalker(gm), stalker(gm, name="Birch")
    camp(gm, ash)
    data = {"points": "5,5", "name": "Trap", "threat": 1, **answers}
    client_of(gm).post(url(gm, "map-add-place") + f"?hazard={kind}", data)
    cards = [client_of(gm).get(link).text for link in Page(page(gm)).links if link.endswith("/buttons/")]
    [apply] = [link for card in cards for link in Page(card).links if "/hazards/" in link]
    form = client_of(gm).get(apply).context["form"]
    assert {name: form[name].value() for name in answers} == answers
    assert form["character_ids"].value() == [ash]


@pytest.fixture
def draft(player):
    intent = Intent(player, dice=RandomDice(1))
    pk = creation.begin(intent, name="Novice").value
    creation.describe(intent, character_id=pk, step=2, values={})
    creation.roll_stats(intent, character_id=pk)
    creation.choose_focus(intent, character_id=pk, focus=["medicine", "blades"])
    creation.choose_traits(intent, character_id=pk, keys=[])
    creation.roll_budget(intent, character_id=pk)
    return pk


def test_starting_points_follow_organisation_and_danger(gm, player, draft, client_of):
    village = place(gm, "Village", 1, threat=2)
    base = place(gm, "Base", 2, threat=5, faction={"name": "Щит"})
    closed = [place(gm, "Ruin", 3, threat=3), place(gm, "Secret", 4, hidden=True)]
    assert {pk for pk, _label in MapStarts().choices(player)} == {village, base}
    assert [pk for pk, _label in MapStarts().choices(player, organised=False)] == [village]
    for start in (base, *closed):
        with pytest.raises((Refusal, Http404)):
            creation.submit(
                Intent(player), character_id=draft, values={"start": start, "organisation": "none"}
            )
    client_of(player).post(
        url(player, "zone-creation-step", draft, 7), {"start": base, "organisation": "щит"}
    )
    assert Character.objects.get().status == Status.SUBMITTED
    assert (where(draft), zone_figure(gm, draft).details["location"]) == ((2, 0, base), "Base")


def anomaly_dialog(gm, client, pin):
    [apply] = [
        link for link in Page(client.get(url(gm, "place-more", pin)).text).links if "/hazards/" in link
    ]
    return apply, client.get(apply)


@pytest.mark.parametrize("deleted", [True, False])
def test_a_pin_keeps_its_anomaly_whatever_happens_to_the_table(gm, client_of, deleted):
    ash, client = stalker(gm), client_of(gm)
    row = ZoneAnomalyFactory(key="t-mist", name_en="Mist", harm=ZoneAnomaly.objects.first().harm)
    data = {"points": "5,5", "name": "Trap", "threat": 1, "anomaly": "t-mist"}
    client.post(url(gm, "map-add-place") + "?hazard=anomaly", data)
    row.name_en = "Furnace"
    (row.delete if deleted else row.save)()
    pin = Place.objects.get().pk
    shown = client.get(url(gm, "map-edit", pin)).context["form"]["anomaly"].value()
    client.post(url(gm, "map-edit", pin), data | {"anomaly": shown, "name": "Snare"})
    apply, dialog = anomaly_dialog(gm, client, pin)
    chosen = dialog.context["form"]["anomaly"].value()
    client.post(apply, {"character_ids": ash, "anomaly": chosen, "difficulty": "normal"})
    assert "Snare" in told(gm) and "Anomaly “Mist”" in told(gm)


def test_a_pin_with_no_copy_and_no_row_asks_for_another_anomaly(gm, client_of):
    pin = place(gm, "Trap", 5, hazard={"type": "anomaly", "answers": {"anomaly": "gone", "category": ""}})
    assert 'value="gone" selected>No longer available' in anomaly_dialog(gm, client_of(gm), pin)[1].text


def test_the_gm_is_told_what_lies_off_the_picture(gm, player, page):
    far, near = place(gm, "Far", 5, 7001), place(gm, "Near", 5, 7000)
    assert f'href="#{far}"' in page(gm) and f'href="#{near}"' not in page(gm)
    assert "off-the-map" not in page(player)


def test_many_places_come_apart_from_the_page_and_keep_their_secrets(gm, player, client_of, monkeypatch):
    monkeypatch.setattr(panels, "MOST_IN_THE_PAGE", 1)

    def address(viewer):
        page = client_of(viewer).get(url(viewer, "map")).text
        assert "Mill" not in page
        return re.search(r'id="many-places" data-url="([^"]+)"', page)[1]

    for name in ("Mill", "Ford"):
        place(gm, name, 1, notes="A trapdoor")
    before = address(gm), address(player)
    place(gm, "Bunker", 2, hidden=True)
    assert address(gm) != before[0] and address(player) == before[1]

    packed = client_of(gm).get(address(gm), headers={"Accept-Encoding": "gzip"})
    in_full, known = gzip.decompress(packed.content).decode(), client_of(player).get(address(player)).text
    assert all(word in in_full for word in ("Mill", "Bunker", "trapdoor"))
    assert "Mill" in known and "Bunker" not in known and "trapdoor" not in known
