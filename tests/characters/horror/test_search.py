import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import loot
from characters.actions.health import change_health
from characters.horror.actions import search
from characters.horror.loot import bodies
from characters.horror.selectors import horror_figure
from inventory.loot import loot_views
from tests.factories import HorrorItemFactory
from tests.helpers import told, undoes_whole
from tests.horror import carry
from tests.horror_fights import BRUTE
from tests.zone import join


@pytest.fixture
def brute(gm, ida):
    [foe] = join(gm, ida, foes=1, faces=(10, 1), creature=BRUTE)
    carry(gm, foe, "t-locket", kind="misc")
    return foe


def fell(gm, foe):
    change_health(Intent(gm), character_id=foe, value=-99)


def test_a_fallen_foe_is_searched_once_and_gives_up_all_but_its_claws(gm, player, ida, brute, client_of):
    with pytest.raises(Refusal, match="Only a fallen NPC"):
        search.search_body(Intent(gm), character_id=brute)
    fell(gm, brute)
    button = reverse("horror-search-body", args=[gm.campaign.slug, brute])
    assert button in client_of(gm).get(gm.campaign.get_absolute_url()).text
    with undoes_whole(gm):
        search.search_body(Intent(gm), character_id=brute)
    assert loot_views(player) == [] and "Body" not in told(player)
    with pytest.raises(Refusal, match="already been searched"):
        search.search_body(Intent(gm), character_id=brute)

    loot.reveal_loot(Intent(gm), loot_id=loot_views(gm)[0].id)
    [find] = loot_views(player)[0].finds
    loot.take_find(Intent(player), character_id=ida, find_id=find.id)
    assert [item.key for item in horror_figure(gm, ida).items] == ["t-locket"]


def test_bodies_that_are_left_are_not_offered_again(gm, brute):
    fell(gm, brute)
    with undoes_whole(gm):
        search.leave_bodies(Intent(gm))
    assert not bodies(gm) and loot_views(gm) == []


def test_the_gm_lays_out_a_find_that_the_players_do_not_see_yet(gm, player, client_of):
    HorrorItemFactory(key="t-key", name_en="Brass key", kind="misc")
    with undoes_whole(gm):
        client_of(gm).post(reverse("horror-new-find", args=[gm.campaign.slug]), {"item": "t-key"})
    [found] = loot_views(gm)
    assert (found.name, [find.item.key for find in found.finds]) == ("A find", ["t-key"])
    assert loot_views(player) == [] and "Brass key" not in told(player)
