"""A GM's own rows: made in the campaign's pages, used in play, and seen nowhere else."""

import pytest
from django.urls import reverse

from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.accounts.curators import set_curator
from campaigns.actions.founding import found_campaign
from campaigns.actions.undo import redo, undo
from campaigns.engine import Intent
from campaigns.models.at_hand import serving
from campaigns.viewer import viewer_for
from campaigns.writing.links import Links
from characters.actions.custom_items import remove_own_item, write_own_item
from characters.game import game_of
from characters.models import Character
from characters.selectors import kept_figure
from characters.zone.models import ZoneCreature
from combat.actions import line_up
from inventory.models import OwnItem
from inventory.models.catalogue import sections_of
from inventory.selectors import on_offer, to_draw_from
from inventory.settling import settle_all
from inventory.zone.models import ZoneEffect, ZoneItem
from tests.archives.test_campaigns import exported
from tests.factories import ZoneCreatureFactory, ZoneEffectFactory, ZoneItemFactory
from tests.helpers import told, undoes_whole

SECTIONS = [(system, section) for system in ("zone", "horror") for section in sections_of(system)]
NEEDED = {"items": {"kind": "misc"}, "anomalies": {"harm": "fire"}, "encounters": {"kind": "message"}}


def at(viewer, route, *arguments):
    return reverse(route, args=[viewer.campaign.slug, *arguments])


def gm_of(user, system="zone"):
    return viewer_for(user, found_campaign(gm=user, name="Other", system=system).slug)


def make(gm, section, **spec):
    return write_own_item(Intent(gm), section=section, spec=spec).value


def read(viewer, table, key):
    with serving(viewer.campaign.pk):
        row = table.objects.filter(key=key).first()
        return row and row.definition()


@pytest.fixture
def walrus(gm):
    """With an own item in its gear and an own effect in its bite."""
    itch, tusk = make(gm, "effects", name_en="Itch"), make(gm, "items", kind="gear", name_en="Odd tusk")
    effects = [read(gm, ZoneEffect, itch)]
    return make(gm, "creatures", name_en="Walrus", attack_damage=9, attack_effects=effects, gear={tusk: 2})


@pytest.mark.parametrize(("system", "section"), SECTIONS)
def test_any_row_is_copied_into_one_campaign_and_undone(outsider, client_of, system, section):
    gm, other, table = gm_of(outsider, system), gm_of(outsider, system), sections_of(system)[section]
    address = at(gm, "copy-row", section, table.objects.first().key)
    assert "(copy)" in client_of(gm).get(address).text
    with undoes_whole(gm):
        client_of(gm).post(address, {"name_en": "Mine <b>", **NEEDED.get(section, {})})
    own = OwnItem.objects.get()
    assert "Mine &lt;b&gt;" in client_of(gm).get(at(gm, "catalogue-section", section)).text
    assert read(gm, table, own.key)["name_en"] == "Mine <b>"
    assert read(other, table, own.key) is None
    assert not table.objects.filter(key=own.key)


def test_a_creature_made_in_the_form_fights_with_its_whole_attack(gm, client_of):
    itch, tusk = make(gm, "effects", name_en="Itch"), make(gm, "items", kind="gear", name_en="Odd tusk")
    sent = {"name_en": "Walrus", "health": 70, "xp": 0, "attack_en": "Bite", "attack_damage": 9}
    sent |= {"attack_radiation": 4, "attack_effects": itch, "gear_what": tusk, "gear_number": 2}
    client = client_of(gm, htmx=True)
    client.get(at(gm, "join-fight"))  # so that the list is remembered without it
    client.post(at(gm, "new-row", "creatures"), sent)
    key = OwnItem.objects.get(section="creatures").key
    client.post(at(gm, "join-fight"), {"creature": key, "count": 1})
    figure = kept_figure(gm, Character.objects.get().pk)
    [bite] = (item.spec for item in figure.items if item.natural)
    assert (figure.health, figure.sheet.xp_reward) == (70, 0)
    assert (bite["damage"], bite["radiation"], bite["effects"][0]["name_en"]) == (9, 4, "Itch")
    assert sum(item.quantity for item in figure.items if item.key == tusk) == 2


def test_a_deleted_effect_comes_back_to_the_creature_with_an_undo(gm, walrus):
    removal = remove_own_item(Intent(gm), own_id=OwnItem.objects.get(section="effects").pk)
    assert "attack_effects" not in read(gm, ZoneCreature, walrus)
    undo(Intent(gm), entry_id=removal.entry.pk)
    assert [effect["name_en"] for effect in read(gm, ZoneCreature, walrus)["attack_effects"]] == ["Itch"]


def test_a_shared_row_changes_for_one_campaign_and_goes_back(gm, client_of):
    effect, other = ZoneEffectFactory(key="t-itch", name_en="Itch", seconds=6), gm_of(gm.user)
    ZoneItemFactory(key="t-nettle", kind="food").effects.add(effect)

    def lasts(viewer):
        return [each["seconds"] for each in on_offer(viewer, key="t-nettle")[0]["effects"]]

    for seconds in (60, 600):
        client_of(gm).post(at(gm, "change-row", "effects", "t-itch"), {"name_en": "Itch", "seconds": seconds})
    assert (lasts(gm), lasts(other)) == ([600], [6])
    remove_own_item(Intent(gm), own_id=OwnItem.objects.get().pk)
    assert lasts(gm) == [6]


def test_a_rewind_past_two_versions_of_a_shared_row_leaves_the_first(gm):
    ZoneEffectFactory(key="t-itch", seconds=6)
    version = {"section": "effects", "shared_key": "t-itch"}
    write_own_item(Intent(gm), spec={"name_en": "Itch", "seconds": 60}, **version)
    removal = remove_own_item(Intent(gm), own_id=OwnItem.objects.get().pk)
    write_own_item(Intent(gm), spec={"name_en": "Itch", "seconds": 600}, **version)
    rewind = undo(Intent(gm), entry_id=removal.entry.pk, reach="everything")
    assert read(gm, ZoneEffect, "t-itch")["seconds"] == 60
    redo(Intent(gm), entry_id=rewind.entry.pk)
    assert read(gm, ZoneEffect, "t-itch")["seconds"] == 600


def test_players_read_only_what_they_may(gm, player, client_of, walrus):
    write_own_item(Intent(gm), spec={"kind": "misc", "name_en": "Odd key"}, hidden=True)
    make(gm, "items", kind="artefact", name_en="Odd stone")
    make(gm, "perks", name_en="Quaint luck")
    make(gm, "perks", name_en="Quaint gift", granted_only=True)
    client = client_of(player)

    def names(section, word):
        return [
            c.name for c in client.get(at(gm, "catalogue-section", section), {"q": word}).context["cards"]
        ]

    assert (names("items", "odd"), names("perks", "quaint")) == (["Odd tusk"], ["Quaint luck"])
    assert client.get(at(gm, "catalogue-section", "creatures")).status_code == 404
    assert client.get(at(gm, "catalogue-card", "creatures"), {"key": walrus}).status_code == 404
    assert not any(word in told(player) for word in ("Walrus", "Odd"))
    assert "Odd key" not in [spec.get("name_en") for spec in to_draw_from(gm)]
    assert Links(gm).address("Walrus").endswith(walrus) and Links(player).address("Walrus") is None
    for viewer, found in ((gm, True), (player, False)):
        assert bool(client_of(viewer).get(at(gm, "search"), {"find": "walrus"}).context["groups"]) == found


def test_filters_narrow_the_cards_and_odd_values_are_ignored(gm, client_of, walrus):
    make(gm, "creatures", name_en="Crab", kind="animal", threat=5)

    def names(**asked):
        return [c.name for c in client_of(gm).get(at(gm, "catalogue"), {"own": 1, **asked}).context["cards"]]

    assert names(kind="animal") == names(threat=5) == names(q="CRAB") == ["Crab"]
    assert names(threat="x" * 30, page="-1", kind="\0") == ["Crab", "Walrus"]


@pytest.mark.parametrize("system", ["zone", "horror"])
def test_every_foe_is_saved_from_a_fight_as_it_came(outsider, system):
    gm, table = gm_of(outsider, system), sections_of(system)["creatures"]
    for row in table.objects.all():
        line_up.join(Intent(gm), character_ids=[], creatures=[row.spec()])
        figure = kept_figure(gm, Character.objects.get(name=row.name_ru).pk)
        saved = table.of(game_of(gm).as_creature(gm, figure)).values()
        lost = {"id", "key", "folded", "description_ru", "description_en"}
        assert {name for name, value in row.values().items() if saved[name] != value} <= lost, row


def test_own_rows_travel_with_their_links(gm, outsider, walrus):
    copy = viewer_for(outsider, import_campaign(exported(gm), gm=outsider, limits=IN_THE_BROWSER).slug)
    keys = {row.section: row.key for row in OwnItem.objects.filter(campaign=copy.campaign)}
    creature = read(copy, ZoneCreature, keys["creatures"])
    assert (creature["gear"], creature["attack_effects"][0]["key"]) == ({keys["items"]: 2}, keys["effects"])
    assert OwnItem.objects.count() == 6 and len(on_offer(copy, "odd tusk")) == 1


def test_an_earlier_releases_rows_are_settled(gm, walrus):
    ZoneItem._base_manager.exclude(campaign=None).delete()
    ZoneCreatureFactory(key="t-seal", campaign=gm.campaign, xp=0)
    settle_all()
    assert len(on_offer(gm, "odd tusk")) == 1
    assert OwnItem.objects.get(shared_key="t-seal").spec["xp"] == 0


def test_a_curator_takes_only_what_is_offered_with_all_that_it_names(gm, outsider, client_of, client, walrus):
    set_curator(outsider, True)
    client.force_login(outsider)
    own, page = OwnItem.objects.get(section="creatures"), "/admin/characters/zonecreature/offers/"
    client.post(page, {"take": own.pk})
    assert "Walrus" not in client.get(page).text and not ZoneCreature.objects.filter(key=walrus)

    client_of(gm).post(at(gm, "offer-row", own.pk))
    assert page in client.get("/admin/").text and "Odd tusk" in client.get(page).text
    for _twice in range(2):
        client.post(page, {"take": own.pk})
    shared = ZoneCreature.objects.get(key=walrus)
    assert shared.attack_effects.get().name_en == "Itch"
    assert ZoneItem.objects.get(key__in=shared.gear).name_en == "Odd tusk"
    assert len(on_offer(gm, "odd tusk")) == 1
    assert "Taken into the shared tables" in client_of(gm).get(at(gm, "catalogue")).text
