"""What an imported campaign brings besides its game rows."""

import pytest
from django.contrib.auth.models import Group

from archives import bins
from archives.campaign.catalogue import tables_of
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.accounts.curators import set_curator
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent, action
from campaigns.models import Bookmark, Campaign
from campaigns.models.at_hand import serving
from campaigns.viewer import viewer_for
from characters.zone.models import ZoneCreature
from inventory.curators import update_curators
from inventory.selectors import on_offer
from tests.archives.test_campaigns import exported
from tests.factories import ZoneCreatureFactory, ZoneEffectFactory, ZoneItemFactory
from world.models import Currency


@action("tests.use_rows")
def use(act, *, specs):
    keys = [spec["key"] for spec in specs]  # an export takes along a row whose key is anywhere in the game
    Currency.objects.create(campaign=act.campaign, name="Keys", cents=1, places=keys)


@action("tests.bestiary")
def creature_named(act, *, key):
    act.say("Looked")
    return ZoneCreature.objects.get(key=key).spec()


def brought(file, user):
    return viewer_for(user, import_campaign(file, gm=user, limits=IN_THE_BROWSER).slug)


@pytest.fixture
def from_afar(gm):
    """Its creature, with the creature's gear and effect, is unknown here."""
    effect = ZoneEffectFactory(name_en="Itch")
    item = ZoneItemFactory(key="tusk", name_en="Odd tusk", kind="gear")
    creature = ZoneCreatureFactory(key="walrus", name_en="Walrus", gear={"tusk": 2, "gone": 1})
    creature.attack_effects.add(effect)
    use(Intent(gm), specs=[creature.spec()])
    file = exported(gm)
    for row in (effect, item, creature):
        row.delete()
    return file


def test_rows_that_the_site_lacks_are_offered_in_the_imported_campaign_alone(
    from_afar, gm, outsider, client_of, admin_client
):
    first, second = brought(from_afar, outsider), brought(from_afar, outsider)
    third = brought(exported(first), gm.user)
    for viewer, offered in ((first, True), (gm, False), (second, True), (third, True)):
        assert len(on_offer(viewer, "odd tusk")) == offered
        assert ("Walrus" in client_of(viewer).get(f"/c/{viewer.campaign.slug}/fight/join/").text) == offered
    walrus = creature_named(Intent(third), key="walrus").value
    assert (walrus["gear"], walrus["attack_effects"][0]["name_en"]) == ({"tusk": 2}, "Itch")
    assert "Walrus" not in admin_client.get("/admin/characters/zonecreature/?q=walr").text

    ZoneCreatureFactory(key="walrus", name_en="The site's")
    assert creature_named(Intent(first), key="walrus").value["name_en"] == "Walrus"
    Campaign.objects.exclude(pk=gm.campaign.pk).update(deleted="2001-01-01T00:00Z")
    bins.purge()
    assert ZoneCreature._base_manager.get(key="walrus").name_en == "The site's"


def test_a_curator_adds_them_to_the_site(from_afar, outsider):
    Group.objects.all().delete()
    update_curators()
    set_curator(outsider, True)
    brought(from_afar, outsider)
    assert ZoneCreature.objects.get(key="walrus").attack_effects.get().name_en == "Itch"


@pytest.mark.parametrize("system", ["zone", "horror"])
def test_every_kind_of_row_becomes_the_campaigns_own(outsider, system):
    gm = viewer_for(outsider, found_campaign(gm=outsider, name="Far", system=system).slug)
    rows = [model.objects.first() for model in tables_of(system).values() if not model.unique_columns()]
    specs = [row.spec() for row in rows]
    use(Intent(gm), specs=specs)
    file = exported(gm)
    for row in rows:
        row.delete()
    with serving(brought(file, outsider).campaign.pk):
        assert [type(row).objects.get(key=row.key).spec() for row in rows] == specs
    assert not any(type(row).objects.filter(key=row.key) for row in rows)


def test_only_the_exporters_unsent_post_travels(gm, player, outsider):
    for viewer, text in ((gm, "Мой черновик"), (player, "Чужой черновик")):
        Bookmark.objects.create(campaign=gm.campaign, user=viewer.user, draft=text)
    drafts = Bookmark.objects.filter(campaign=brought(exported(gm), outsider).campaign)
    assert [(each.user, each.draft) for each in drafts] == [(outsider, "Мой черновик")]


def test_a_draft_keeps_its_audience_and_speaker(gm, outsider):
    use(Intent(gm), specs=[])
    row = Currency.objects.get().pk  # any row's id is renamed as a character's is
    Bookmark.objects.create(
        campaign=gm.campaign, user=gm.user, draft="!", draft_hidden=True, draft_speaker=row
    )
    copy = brought(exported(gm), outsider).campaign
    draft = Bookmark.objects.get(campaign=copy)
    assert (draft.draft_hidden, draft.draft_speaker) == (True, Currency.objects.get(campaign=copy).pk)
